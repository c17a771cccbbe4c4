"""Boards and charts in short sentences, for a screen reader.

`say` is the reader's language. The words' language is that of the position, or else is given as `language`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence

from wordle.advice import TurnReview
from wordle.catalogue import ENGLISH, Catalogue
from wordle.feedback import GREEN, GREY, YELLOW, Row
from wordle.game import Position
from wordle.knowledge import Clue, gather
from wordle.language import LANGUAGES
from wordle.render._clues import no_more_than, place_name

_LONGEST_ALT = 1024  # Discord's limit

_Clues = Mapping[str, Clue]  # by capital letter, in alphabetical order
_Telling = Callable[[_Clues, Catalogue], list[str]]


def any_letters_note(say: Catalogue) -> str:
    return say("There is no dictionary for this game, so any letters count as a guess.")


def describe_row(row: Row, say: Catalogue = ENGLISH, *, language: str = "en") -> str:
    """Such as "CRANE: E is 5th. A is in the word, not 3rd. No C, N or R."."""
    clues = say("Correct!") if row.solved else _joined(_in_full(_gathered([row], language), say))
    return f"{LANGUAGES[language].capitals(row.word)}: {clues}"


def summarise_board(rows: Sequence[Row], say: Catalogue = ENGLISH, *, language: str = "en", brief: bool = False) -> str:
    """All that one board's rows reveal, merged. A `brief` one leaves out where a letter is not."""
    return _summary(rows, _in_brief if brief else _in_full, say, language)


def describe_letters(position: Position, alphabet: str, board: int | None = None, say: Catalogue = ENGLISH) -> str:
    """The keyboard: of one board, or by default of all the unsolved ones."""
    keys = position.keyboard(board)
    if not keys:
        return say("No letters tried yet.")
    lang = LANGUAGES[position.rules.language]
    letters = lang.sorted({*alphabet, *keys})
    placed, found, absent, untried = (
        say.all_of(lang.capitals(letter) for letter in letters if keys.get(letter) == colour)
        for colour in (GREEN, YELLOW, GREY, None)
    )
    sentences = []
    if placed:
        # Translators: the letters whose place in the word is known.
        sentences.append(say("Placed: {letters}.", letters=placed))
    if found and board is None and position.rules.boards > 1:
        # Translators: the letters that are in at least one of several secret words.
        sentences.append(say("In a word: {letters}.", letters=found))
    elif found:
        sentences.append(say("In the word: {letters}.", letters=found))
    if absent:
        sentences.append(say("Ruled out: {letters}.", letters=absent))
    sentences.append(say("Not tried: {letters}.", letters=untried) if untried else say("Every letter has been tried."))
    return _joined(sentences)


def alt_text(position: Position, say: Catalogue = ENGLISH) -> str:
    """The board, in as much detail as fits Discord's limit on alt text."""
    rules = position.rules
    heading = [_size(position, say), _progress(position, say)]
    if not position.guesses:
        return _joined(heading)
    if rules.boards == 1:
        row_by_row = _joined(
            [*heading, *(describe_row(row, say, language=rules.language) for row in position.boards[0])]
        )
        if len(row_by_row) <= _LONGEST_ALT:
            return row_by_row
    played = say("Played: {words}.", words=say.all_of(map(rules.capitals, position.guesses)))
    for tell in (_in_full, _in_brief, _found_only):
        boards = [_summary(rows, tell, say, rules.language) for rows in position.boards]
        if len(boards) > 1:
            boards = [
                # Translators: {clues} is one or more whole sentences.
                say("Board {number}: {clues}", number=number, clues=clues)
                for number, clues in enumerate(boards, start=1)
            ]
        if len(_joined([*heading, played, *boards])) <= _LONGEST_ALT:
            break
    return _fitted([*heading, played, *boards])


def distribution_alt(
    series: Mapping[str, Sequence[int]], say: Catalogue = ENGLISH, *, skills: Sequence[int] = ()
) -> str:
    """Describes the chart of how many guesses each win took, and of any skills above it."""
    wins = [say("Bar chart of wins by number of guesses."), *(_wins(*panel, say) for panel in series.items())]
    return _fitted([skills_in_words(skills, say), *wins] if skills else wins)


def skills_in_words(skills: Sequence[int], say: Catalogue = ENGLISH) -> str:
    return say("Skill in each daily, out of 100, oldest first: {skills}.", skills=", ".join(map(str, skills)))


def review_alt(turns: Sequence[TurnReview], say: Catalogue = ENGLISH, *, language: str = "en") -> str:
    """Describes the chart of skill and luck."""
    ratings = (_rating(LANGUAGES[language].capitals(turn.word), turn, say) for turn in turns)
    return _fitted([say("Bar chart of each guess's skill and luck, out of 100."), *ratings])


def _size(position: Position, say: Catalogue) -> str:
    rules = position.rules
    if rules.boards == 1:
        return say.plural("Wordle board of {count} letter.", "Wordle board of {count} letters.", rules.length)
    # Translators: {boards} is 2 or 4.
    return say.plural(
        "Wordle game, {boards} boards of {count} letter.",
        "Wordle game, {boards} boards of {count} letters.",
        rules.length,
        boards=rules.boards,
    )


def _progress(position: Position, say: Catalogue) -> str:
    played, turns = len(position.guesses), position.rules.turns
    if position.won:
        return say.plural("Won in {count} guess.", "Won in {count} guesses.", played)
    if position.over:
        return say.plural("Lost after {count} guess.", "Lost after {count} guesses.", played)
    return say.plural("{played} of {count} guess used.", "{played} of {count} guesses used.", turns, played=played)


def _summary(rows: Sequence[Row], tell: _Telling, say: Catalogue, language: str) -> str:
    if not rows:
        return say("No guesses yet.")
    if rows[-1].solved:
        word = LANGUAGES[language].capitals(rows[-1].word)
        return say.plural(
            "Solved in {count} guess: {word}.", "Solved in {count} guesses: {word}.", len(rows), word=word
        )
    return _joined(tell(_gathered(rows, language), say))


def _gathered(rows: Sequence[Row], language: str) -> _Clues:
    lang, clues = LANGUAGES[language], gather(rows)
    return {lang.capitals(letter): clues[letter] for letter in lang.sorted(clues)}


def _in_full(clues: _Clues, say: Catalogue) -> list[str]:
    limits = [_further_copies(letter, clue, say) for letter, clue in clues.items() if clue.at and not clue.unplaced]
    to_place = [_elsewhere(letter, clue, say) for letter, clue in clues.items() if clue.unplaced]
    return [*_placed(clues, say), *limits, *to_place, _absent(clues, say)]


def _in_brief(clues: _Clues, say: Catalogue) -> list[str]:
    return [*_placed(clues, say), *_unplaced(clues, say), _absent(clues, say)]


def _found_only(clues: _Clues, say: Catalogue) -> list[str]:
    return [*_placed(clues, say), *_unplaced(clues, say)] or [say("No letters found.")]


def _placed(clues: _Clues, say: Catalogue) -> list[str]:
    in_order = sorted((sorted(clue.at), letter) for letter, clue in clues.items() if clue.at)
    return [
        # Translators: such as "E is 3rd" or "E is 3rd and 4th".
        say("{letter} is {places}.", letter=letter, places=say.all_of(place_name(place, say) for place in places))
        for places, letter in in_order
    ]


def _further_copies(letter: str, clue: Clue, say: Catalogue) -> str:
    """What is known about further copies of a letter, once its known copies are all placed."""
    return no_more_than(clue.copies, letter, say) if clue.exact else _not_at(letter, clue, say)


def _elsewhere(letter: str, clue: Clue, say: Catalogue) -> str:
    if clue.exact:
        amount = no_more_than(clue.copies, letter, say)
    elif clue.copies == 2:
        amount = say("{letter} is in the word at least twice.", letter=letter)
    elif clue.copies > 2:
        amount = say.plural(
            "{letter} is in the word at least {count} time.",
            "{letter} is in the word at least {count} times.",
            clue.copies,
            letter=letter,
        )
    elif clue.not_at:
        # Translators: such as "A is in the word, not 3rd or 4th".
        return say("{letter} is in the word, not {places}.", letter=letter, places=_none_of(clue.not_at, say))
    else:
        return say("{letter} is in the word.", letter=letter)
    return _joined([amount, _not_at(letter, clue, say)])


def _not_at(letter: str, clue: Clue, say: Catalogue) -> str:
    if not clue.not_at:
        return ""
    # Translators: such as "A is not 3rd or 4th".
    return say("{letter} is not {places}.", letter=letter, places=_none_of(clue.not_at, say))


def _none_of(places: Iterable[int], say: Catalogue) -> str:
    return say.none_of(place_name(place, say) for place in sorted(places))


def _unplaced(clues: _Clues, say: Catalogue) -> list[str]:
    first = [letter for letter, clue in clues.items() if clue.unplaced and not clue.at]
    again = [letter for letter, clue in clues.items() if clue.unplaced and clue.at]
    # Translators: the letters that are in the word, in places not yet known.
    sentences = [say("To place: {letters}.", letters=say.all_of(first))] if first else []
    return sentences + [say("There is another {letter}.", letter=letter) for letter in again]


def _absent(clues: _Clues, say: Catalogue) -> str:
    letters = [letter for letter, clue in clues.items() if not clue.copies]
    # Translators: the letters that the word lacks, such as "No C, N or R".
    return say("No {letters}.", letters=say.none_of(letters)) if letters else ""


def _wins(title: str, wins: Sequence[int], say: Catalogue) -> str:
    bars = [
        say.plural("Wins in {count} guess: {wins}.", "Wins in {count} guesses: {wins}.", guesses, wins=games)
        for guesses, games in enumerate(wins, 1)
        if games
    ]
    return f"{title}. {_joined(bars)}" if bars else say("{title}: no wins yet.", title=title)


def _rating(word: str, turn: TurnReview, say: Catalogue) -> str:
    if turn.luck is None:
        return say("{word}: skill {skill}, no luck involved.", word=word, skill=turn.skill)
    return say("{word}: skill {skill}, luck {luck}.", word=word, skill=turn.skill, luck=turn.luck)


def _joined(sentences: Iterable[str]) -> str:
    return " ".join(filter(None, sentences))


def _fitted(sentences: list[str]) -> str:
    """As many whole sentences as alt text can hold."""
    while len(_joined(sentences)) > _LONGEST_ALT:
        sentences = sentences[:-1]
    return _joined(sentences)
