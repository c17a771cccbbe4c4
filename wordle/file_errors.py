"""Why a word file is refused. The error's own text is for the host; `wordle.render.wordfile` words it for an admin."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from wordle.errors import BadFile


class Skip(StrEnum):
    """Why an entry of a word file was left out. The values are the host's English."""

    TITLE = "in a title line"
    PHRASE = "of more than one word"
    APOSTROPHE = "with an apostrophe"
    MARKS = "with vowel signs or other marks that fit no tile"
    NOT_LETTERS = "not all letters"
    NAME = "capitalised like a name"
    LENGTH = "of another length"
    NUMERAL = "in Roman numerals"
    REPEAT = "repeated"


class FileProblem(Enum):
    NOT_TEXT = auto()
    TOO_LARGE = auto()
    TOO_MANY_LINES = auto()
    TOO_MANY_WORDS = auto()
    TOO_MANY_LETTERS = auto()
    TOO_MANY_MARKS = auto()
    BROKEN_SYNTAX = auto()
    WHICH_COLUMN = auto()
    NO_WORDS = auto()


@dataclass(eq=False)
class BadWordFile(BadFile):
    problem: FileProblem
    number: int = 0  # the limit that was passed, or the line whose syntax is broken
    columns: tuple[str, ...] = ()  # to choose from. They are the file's own text, so escape them
    skipped: tuple[tuple[Skip, int], ...] = ()  # why there are no words
