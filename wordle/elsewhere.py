"""Games played somewhere else, whose answer need not be in our list."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from wordle.errors import IllegalGuess, NothingFits, NotLetters, UnknownWord, WrongLength
from wordle.feedback import Row, score
from wordle.game import Difficulty, Game, Position, Rules
from wordle.hinting import barred_word_fits, words_left
from wordle.lexicon import Lexicon
from wordle.pasted import Fault, read_guesses, read_rows, unusable

Lists = Callable[[int], Lexicon]
"""Gives the lists for a length of word, which is not known until the text has been read."""


@dataclass(frozen=True)
class Fitting:
    """The words that fit a position, commonest first."""

    position: Position
    lexicon: Lexicon  # the one to search for a best move: every accepted word, if no answer fits
    words: tuple[str, ...]  # in the answer list
    others: tuple[str, ...]  # accepted, but not in the answer list
    dead_end: NothingFits | None = None  # the first row that leaves no answer, if one does
    withheld: bool = False  # a word that is never suggested fits too
    unknown: tuple[str, ...] = ()  # guesses that are not accepted words, and may be mistyped


@dataclass(eq=False)
class NothingToSuggest(NothingFits):
    """No word that may be suggested fits. The fields are those of `Fitting`."""

    withheld: bool
    unknown: tuple[str, ...]
    language: str


def read_position(
    typed: str, lists: Lists, difficulty: Difficulty = Difficulty.NORMAL, language: str = "en"
) -> tuple[Position, Lexicon]:
    """The position that some pasted rows show, with the lists for its length, or a `BadRow`.

    The words need not be in the lists, nor obey the difficulty: another game has accepted them.
    """
    lexicon = lists(len(read_rows(typed, language=language)[0].word))
    rules = Rules(difficulty, lexicon.length, language=language)
    # Read again, because the lists say which accents make a letter.
    rows = _as_listed(read_rows(typed, lexicon.alphabet, language), lexicon)
    _check_order([row.word for row in rows], [row.solved for row in rows], rules)
    return Position(rules, (rows,)), lexicon


def fitting_words(position: Position, lexicon: Lexicon) -> Fitting:
    """Raises `NothingFits` only if no word that may be suggested fits."""
    if position.won:  # whether or not our lists know the word
        return Fitting(position, lexicon, position.guesses[-1:], ())
    rows = position.boards[0]
    withheld = barred_word_fits(rows, lexicon)
    unknown = tuple(word for word in dict.fromkeys(position.guesses) if not lexicon.accepts(word))
    try:
        accepted = lexicon.commonest_first(words_left(rows, lexicon.widened))
    except NothingFits as end:
        index = end.index
        while index < len(rows) - 1 and barred_word_fits(rows[: index + 1], lexicon):
            index += 1  # that row is not to blame
        raise NothingToSuggest(index, *rows[index], withheld, unknown, lexicon.language.code) from None
    try:
        answers = set(words_left(rows, lexicon))
    except NothingFits as dead_end:
        return Fitting(position, lexicon.widened, (), tuple(accepted), dead_end, withheld, unknown)
    words = tuple(word for word in accepted if word in answers)
    others = tuple(word for word in accepted if word not in answers)
    return Fitting(position, lexicon, words, others, None, withheld, unknown)


def read_game(
    typed: str, answer: str | None, lists: Lists, difficulty: Difficulty = Difficulty.NORMAL, language: str = "en"
) -> tuple[Game, Lexicon]:
    """The game in which these words were played, and lists that hold its answer, which by default is the last word.

    Raises a `BadRow`, or `UnknownWord` for the answer. A guess need not be in the lists. Any colours must be right.
    """
    lexicon = lists(len(read_guesses(typed, language=language)[0].word))
    rules = Rules(difficulty, lexicon.length, language=language)
    rows = _as_listed(read_guesses(typed, lexicon.alphabet, language), lexicon)
    words = tuple(row.word for row in rows)
    _check_order(words, [row.solved for row in rows], rules)
    if not answer and rows[-1].colours and not rows[-1].solved:
        raise unusable(typed, Fault.NO_ANSWER)
    try:
        secret = lexicon.read(answer or words[-1])
    except (NotLetters, WrongLength):
        raise unusable(answer or "", Fault.BAD_ANSWER) from None
    _check_order(words, [word == secret for word in words], rules)
    for turn, (word, colours) in enumerate(rows):
        if colours and colours != score(word, secret):
            raise unusable(word, Fault.WRONG_COLOURS, number=turn + 1)
        try:
            if word not in words[:turn]:  # other games let a word be played twice
                Game(rules, (secret,), words[:turn]).position.check(word)
        except IllegalGuess:
            raise unusable(word, Fault.BREAKS_RULES, number=turn + 1) from None
    return Game(rules, (secret,), words), lexicon.including([secret])


def may_be_lost(game: Game, typed: str, answer: str | None) -> bool:
    """Whether `read_game` took the last word of a full board as the answer, with no green row to say so."""
    return not (answer or game.position.turns_left or read_guesses(typed, language=game.rules.language)[-1].solved)


def _as_listed(rows: Sequence[Row], lexicon: Lexicon) -> tuple[Row, ...]:
    """With any accents that were left off."""

    def listed(word: str) -> str:
        with suppress(UnknownWord, WrongLength):
            return lexicon.read(word)
        return word

    return tuple(Row(listed(word), colours) for word, colours in rows)


def _check_order(words: Sequence[str], won: Sequence[bool], rules: Rules) -> None:
    if len(words) > rules.turns:
        raise unusable(words[rules.turns], Fault.TOO_MANY)
    for index, word in enumerate(words):
        if len(word) != rules.length:
            raise unusable(word, Fault.UNLIKE_FIRST, number=index + 1)
        if any(won[:index]):
            raise unusable(word, Fault.AFTER_THE_WIN, number=index + 1)
