"""One class for each way that input can be wrong. They carry data; `wordle.render.refusals` words them."""

from dataclasses import dataclass
from pathlib import Path


class WordleError(Exception):
    """Input that the game refuses. Nothing has changed."""

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        # Errors cross process boundaries, and the default forgets fields given by keyword.
        return type(self), tuple(value for name, value in vars(self).items() if not name.startswith("_"))


class IllegalGuess(WordleError):
    """A guess that cannot be played. It costs no turn."""


class GameOver(IllegalGuess):
    pass


class NotLetters(IllegalGuess):
    pass


class ApostropheOrHyphen(NotLetters):
    """It may well be a word, as м'ясо is, but no tile holds that mark."""


@dataclass(eq=False)
class WrongLength(IllegalGuess):
    found: int
    needed: int


@dataclass(eq=False)
class UnknownWord(IllegalGuess):
    word: str


@dataclass(eq=False)
class NearlyAWord(UnknownWord):
    """One accepted word differs from it only in its special letters, as ÇİÇEK does from CICEK."""

    meant: str


@dataclass(eq=False)
class AmbiguousWord(UnknownWord):
    """Typed without accents, it could be any of several words."""

    choices: tuple[str, ...]


@dataclass(eq=False)
class WrongAlphabet(UnknownWord):
    """It has letters of a script that the lists do not use, such as Latin among Russian words."""

    first_letters: str  # of the right alphabet


@dataclass(eq=False)
class AlreadyPlayed(IllegalGuess):
    word: str


@dataclass(eq=False)
class GreenMoved(IllegalGuess):
    """`place` counts from 0."""

    letter: str
    place: int
    ultra: bool = False  # demanded by ultra mode, not by hard


@dataclass(eq=False)
class LetterMissing(IllegalGuess):
    letter: str
    needed: int
    ultra: bool = False


@dataclass(eq=False)
class LetterRuledOut(IllegalGuess):
    """The word holds at most `allowed` copies of this letter."""

    letter: str
    allowed: int


@dataclass(eq=False)
class PlaceRuledOut(IllegalGuess):
    """`place` counts from 0."""

    letter: str
    place: int


class BadRules(WordleError):
    """Rules that make no game."""


@dataclass(eq=False)
class NoSuchVariant(BadRules):
    option: str
    offered: tuple[int, ...]


@dataclass(eq=False)
class UnknownLanguage(BadRules):
    offered: tuple[str, ...]


@dataclass(eq=False)
class LanguageLacksLength(BadRules):
    language: str
    length: int
    offered: tuple[int, ...]


class StrictWithSeveralBoards(BadRules):
    pass


class AdversaryWithSeveralBoards(BadRules):
    pass


@dataclass(eq=False)
class TooFewAnswers(WordleError):
    length: int
    needed: int


@dataclass(eq=False)
class NothingFits(WordleError):
    """`index` counts from 0, and names the first row that leaves no word."""

    index: int
    word: str
    colours: str


@dataclass(eq=False)
class BadFile(WordleError):
    """`wordle.file_errors` has its kinds."""

    path: Path


@dataclass(eq=False)
class BadRow(WordleError):
    typed: str
    cause: str

    def __str__(self) -> str:
        return self.cause
