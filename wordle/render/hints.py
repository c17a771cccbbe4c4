"""The wording of hints, for the terminal and Discord alike. They are given a position, never a secret."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from wordle.advice import Advice
from wordle.catalogue import Catalogue
from wordle.feedback import Row
from wordle.game import Position, Rules
from wordle.hinting import telling_letters, words_left, worth_trying
from wordle.lexicon import Lexicon
from wordle.nudges import Feature, Nudge, Shape, nudge
from wordle.render._clues import place_name
from wordle.render.advice import outlook, prospects, reason, stopped_early

Mark = Callable[[str], str]
"""Given a word in capitals, it returns the word as it is to be shown, such as behind a spoiler bar."""

Escape = Callable[[str], str]
"""Keeps a meaning as text where it is shown, since a user may have written it."""

_MOST_LETTERS = 5
_NEGLIGIBLE_GUESSES = 0.1
_NEGLIGIBLE_CHANCE = 0.01


@dataclass(frozen=True)
class HintText:
    paragraphs: tuple[str, ...]
    tells_nothing: bool = False  # nothing that the player can use, so it should cost nothing
    cut_short: bool = False  # asking again may give a better hint


def nudge_hint(position: Position, lexicon: Lexicon, say: Catalogue, *, escape: Escape = str) -> HintText:
    """For each open board, how many words fit and a clue that names none. Raises `NothingFits`."""
    if not position.guesses:  # a clue would be about the whole list, and the same in every game
        start = say("Make a guess first, then ask for a clue. A word with common letters is a good start.")
        return HintText((f"{_how_many(len(lexicon.answers), say)} {start}",), tells_nothing=True)

    def tell(rows: Sequence[Row]) -> tuple[str, bool]:
        found = nudge(rows, lexicon)
        return _nudge(found, position.rules, say, escape), bool(found.feature or found.meaning)

    return _each_board(position, tell, say)


def words_hint(
    position: Position,
    lexicon: Lexicon,
    say: Catalogue,
    mark: Mark = str,
    *,
    most: int = 10,
    nudged: bool = False,
    escape: Escape = str,
) -> HintText:
    """For each open board, up to `most` words that fit, under the nudge if `nudged`. Raises `NothingFits`."""

    def tell(rows: Sequence[Row]) -> tuple[str, bool]:
        words = words_left(rows, lexicon)
        shown = spaced(worth_trying(words, lexicon, most), position.rules, mark)
        if len(words) <= most and not nudged:
            return all_that_fit(len(words), shown, say), True
        if len(words) > most:
            shown = say("Good ones to try: {words}", words=shown)
        if nudged and rows:
            return f"{_nudge(nudge(rows, lexicon), position.rules, say, escape)}\n{shown}", True
        return f"{_how_many(len(words), say)}\n{shown}", True

    return _each_board(position, tell, say)


def letters_hint(position: Position, lexicon: Lexicon, say: Catalogue) -> HintText:
    """For each open board, the untried letters that are most worth testing. Raises `NothingFits`."""

    def tell(rows: Sequence[Row]) -> tuple[str, bool]:
        words = words_left(rows, lexicon)
        if len(words) == 1:
            return say("Only one word fits, so no letter needs testing."), False
        # A letter that every candidate has tells none apart, and would spell out the answer.
        useful = [item for item in telling_letters(position, words) if item[1] < len(words)][:_MOST_LETTERS]
        if not useful:
            return say("No new letter would help. Try the letters that you have in other places."), False
        lines = [_some_have(Feature(Shape.LETTER, letter), count, position.rules, say) for letter, count in useful]
        lead = say("These letters are worth testing.")
        return "\n".join([lead, _how_many(len(words), say), *lines]), True

    return _each_board(position, tell, say)


def best_hint(
    advice: Advice, position: Position, say: Catalogue, mark: Mark = str, *, others_fit: bool = False
) -> HintText:
    """The solver's move, why it is good, and an everyday word in place of an obscure one.

    If `others_fit`, the answer may be a word that the search left out, so none is called the only one.
    """
    word = mark(position.rules.capitals(advice.word))
    move = say("Best move: {word}.", word=word) if advice.proven else say("Best move found: {word}.", word=word)
    paragraphs = [move if others_fit and advice.candidates == 1 else f"{move} {reason(advice, position, say)}"]
    if advice.candidates > 1:
        paragraphs.append(outlook(advice, position, say))
    if (everyday := advice.everyday) and advice.candidates > 1:  # with one word left, no other is worth playing
        offer = say("For a more common word, play {word}.", word=mark(position.rules.capitals(everyday.word)))
        paragraphs.append(f"{offer} {_drawback(everyday, advice, position, say)}".rstrip())
    if advice.cut_short:
        paragraphs.append(stopped_early(say))
    return HintText(tuple(paragraphs), advice.proven and advice.win_chance == 0, advice.cut_short)


def on_board(board: int, text: str, rules: Rules, say: Catalogue) -> str:
    """Text that names its board, counted from 0, if there are several."""
    return say("Board {number}: {text}", number=board + 1, text=text) if rules.boards > 1 else text


def _each_board(position: Position, tell: Callable[[Sequence[Row]], tuple[str, bool]], say: Catalogue) -> HintText:
    """A hint for all open boards. `tell` gives one board's text, and whether it is of any use."""
    told = {board: tell(position.boards[board]) for board in position.unsolved}
    return HintText(
        tuple(on_board(board, text, position.rules, say) for board, (text, _) in told.items()),
        tells_nothing=not any(helps for _, helps in told.values()),
    )


def spaced(words: Iterable[str], rules: Rules, mark: Mark) -> str:
    return " ".join(mark(rules.capitals(word)) for word in words)


def _how_many(words: int, say: Catalogue) -> str:
    return say.plural("{count} word fits.", "{count} words fit.", words)


def all_that_fit(count: int, words: str, say: Catalogue) -> str:
    return say.plural("{count} word fits: {words}", "{count} words fit: {words}", count, words=words)


def _nudge(found: Nudge, rules: Rules, say: Catalogue, escape: Escape) -> str:
    told = [_how_many(found.words, say)]
    if found.feature and found.feature.decoys:
        told.append(_among_decoys(found.feature, rules, say))
    elif found.feature and found.sharing == found.words:
        told.append(_all_have(found.feature, rules, say))
    elif found.feature:
        told.append(_some_have(found.feature, found.sharing, rules, say))
    if found.meaning and found.words > 1:
        # Translators: one of the words that still fit.
        told.append(say("One of the words means: {meaning}", meaning=escape(found.meaning)))
    elif found.meaning:
        told.append(say("It means: {meaning}", meaning=escape(found.meaning)))
    elif not found.feature:
        told.append(say("Your clues already spell it out."))
    return " ".join(told)


def _among_decoys(feature: Feature, rules: Rules, say: Catalogue) -> str:
    # Translators: {place} is one of "1st" to "12th". {letters} is a choice such as "B, K or W".
    return say.plural(
        "For the {place} letter, think of {letters}. Only {count} of these makes a word that fits.",
        "For the {place} letter, think of {letters}. Only {count} of these make a word that fits.",
        len(feature.letters) - feature.decoys,
        place=place_name(feature.place, say),
        letters=_letters(feature, rules, say),
    )


def _letters(feature: Feature, rules: Rules, say: Catalogue) -> str:
    if feature.shape == Shape.ENDING:
        return rules.capitals(feature.letters)
    return say.one_of(map(rules.capitals, feature.letters))


def _all_have(feature: Feature, rules: Rules, say: Catalogue) -> str:
    letters = _letters(feature, rules, say)
    match feature.shape:
        case Shape.ENDING:
            return say("The word ends in {letters}.", letters=letters)
        case Shape.LETTER:
            # Translators: {letter} is a letter, or a choice such as "I or U".
            return say("The word has the letter {letter}.", letter=letters)
        case Shape.REPEAT:
            return say("The word has a repeated letter.")
        case Shape.PLACE | Shape.CHOICE:
            # Translators: {place} is one of "1st" to "12th". {letter} is a letter, or a choice such as "B, K or W".
            return say("The {place} letter is {letter}.", place=place_name(feature.place, say), letter=letters)


def _some_have(feature: Feature, count: int, rules: Rules, say: Catalogue) -> str:
    letters = _letters(feature, rules, say)
    match feature.shape:
        case Shape.ENDING:
            # Translators: here and below, "them" is the words that fit.
            return say.plural(
                "{count} of them ends in {letters}.", "{count} of them end in {letters}.", count, letters=letters
            )
        case Shape.LETTER:
            return say.plural(
                "{count} of them has the letter {letter}.",
                "{count} of them have the letter {letter}.",
                count,
                letter=letters,
            )
        case Shape.REPEAT:
            return say.plural(
                "{count} of them has a repeated letter.", "{count} of them have a repeated letter.", count
            )
        case Shape.PLACE | Shape.CHOICE:
            # Translators: {place} is one of "1st" to "12th".
            return say.plural(
                "In {count} of them, the {place} letter is {letter}.",
                "In {count} of them, the {place} letter is {letter}.",
                count,
                place=place_name(feature.place, say),
                letter=letters,
            )


def _drawback(everyday: Advice, best: Advice, position: Position, say: Catalogue) -> str:
    """How much worse the everyday word is than the best. Empty if either is only estimated, which could mislead."""
    if everyday.win_chance is None or best.win_chance is None:
        return ""
    if best.win_chance - everyday.win_chance >= _NEGLIGIBLE_CHANCE or everyday.win_chance < best.win_chance == 1:
        return prospects(everyday, position, say)
    if best.win_chance == 1 and (everyday.expected or 0) - (best.expected or 0) >= _NEGLIGIBLE_GUESSES:
        return say("Winning may then take longer.")
    return say("It looks almost as good.")
