"""Games played somewhere else, whose answer need not be in our list."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from wordle.errors import IllegalGuess, NothingFits, NotLetters, UnknownWord, WrongLength
from wordle.game import Difficulty, Game, Position, Rules
from wordle.hinting import words_left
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


def read_position(
    typed: str, lists: Lists, difficulty: Difficulty = Difficulty.NORMAL, language: str = "en"
) -> tuple[Position, Lexicon]:
    """The position that some pasted rows show, with the lists for its length, or a `BadRow`.

    The words need not be in the lists, nor obey the difficulty: another game has accepted them.
    """
    if not (rows := read_rows(typed, language=language)):
        raise unusable(typed, Fault.NO_COLOURS, number=1)
    lexicon = lists(len(rows[0].word))
    rules = Rules(difficulty, lexicon.length, language=language)
    rows = read_rows(typed, lexicon.alphabet, language)  # the lists say which accents make a letter
    rows = tuple(row._replace(word=_as_listed(row.word, lexicon)) for row in rows)
    _check_order([row.word for row in rows], [row.solved for row in rows], rules)
    return Position(rules, (rows,)), lexicon


def fitting_words(position: Position, lexicon: Lexicon) -> Fitting:
    """Raises `NothingFits` only if no accepted word fits."""
    if position.won:  # whether or not our lists know the word
        return Fitting(position, lexicon, position.guesses[-1:], ())
    rows = position.boards[0]
    accepted = lexicon.commonest_first(words_left(rows, lexicon.widened))
    try:
        answers = set(words_left(rows, lexicon))
    except NothingFits as dead_end:
        return Fitting(position, lexicon.widened, (), tuple(accepted), dead_end)
    words = tuple(word for word in accepted if word in answers)
    return Fitting(position, lexicon, words, tuple(word for word in accepted if word not in answers))


def read_game(
    typed: str, answer: str | None, lists: Lists, difficulty: Difficulty = Difficulty.NORMAL, language: str = "en"
) -> tuple[Game, Lexicon]:
    """The game in which these words were played, and lists that hold its answer, which by default is the last word.

    Raises a `BadRow`, or `UnknownWord` for the answer. A guess need not be in the lists.
    """
    if not (words := read_guesses(typed, language=language)):
        raise unusable(typed, Fault.NO_WORDS)
    lexicon = lists(len(words[0]))
    rules = Rules(difficulty, lexicon.length, language=language)
    words = tuple(_as_listed(word, lexicon) for word in read_guesses(typed, lexicon.alphabet, language))
    _check_order(words, [False] * len(words), rules)
    try:
        secret = lexicon.read(answer or words[-1])
    except (NotLetters, WrongLength):
        raise unusable(answer or "", Fault.BAD_ANSWER) from None
    _check_order(words, [word == secret for word in words], rules)
    for turn, word in enumerate(words):
        try:
            if word not in words[:turn]:  # other games let a word be played twice
                Game(rules, (secret,), words[:turn]).position.check(word)
        except IllegalGuess:
            raise unusable(word, Fault.BREAKS_RULES, number=turn + 1) from None
    return Game(rules, (secret,), words), lexicon.including([secret])


def _as_listed(word: str, lexicon: Lexicon) -> str:
    """With any accents that were left off."""
    with suppress(UnknownWord, WrongLength):
        return lexicon.read(word)
    return word


def _check_order(words: Sequence[str], won: Sequence[bool], rules: Rules) -> None:
    if len(words) > rules.turns:
        raise unusable(words[rules.turns], Fault.TOO_MANY)
    for index, word in enumerate(words):
        if len(word) != rules.length:
            raise unusable(word, Fault.UNLIKE_FIRST, number=index + 1)
        if any(won[:index]):
            raise unusable(word, Fault.AFTER_THE_WIN, number=index + 1)
