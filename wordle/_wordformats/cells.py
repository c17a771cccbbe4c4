"""What every parser gives: columns of cells. And what a cell may hold."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

WORD_HEADINGS = {
    *[
        "word",
        "words",
        "wordle",
        "wordlist",
        "answer",
        "answers",
        "guesses",
        "solution",
        "solutions",
        "palabra",
        "palabras",
        "palavra",
        "palavras",
    ],
    *[
        "parola",
        "mots",
        "wort",
        "wörter",
        "woord",
        "woorden",
        "słowo",
        "słowa",
        "kelime",
        "kelimeler",
        "слово",
        "слова",
    ],
}
MEANING_HEADINGS = {
    *[
        "definition",
        "definitions",
        "meaning",
        "meanings",
        "hint",
        "hints",
        "clue",
        "clues",
        "description",
        "translation",
    ]
}
HEADINGS = (
    WORD_HEADINGS
    | MEANING_HEADINGS
    | {*["name", "names", "term", "terms", "vocabulary", "english", "spanish", "french"]}
)
NUMBER = re.compile(r"\W*+\d[\W\d]*+(?:[eE][+-]?\d++)?")
ARTICLE = re.compile(
    r"(?:(?:to|an?|the|el|l[aeo]s?|un[aeo]?|der|die|das|eine?|[oa]s?|uma?|il|gli|de|het|een|en|ett|att) |l['’])"
    r"(?=\w++$)",
    re.IGNORECASE,
)
_T = TypeVar("_T")


@dataclass(frozen=True)
class Top:
    """The top of a list or table: any titles, and then the first line, which may be a heading."""

    titles: tuple[str, ...]
    line: str
    row: int
    is_heading: bool
    is_doubtful: bool


@dataclass
class Cells:
    name: str  # its key, or its cell in the first line
    cells: list[tuple[int, str]] = field(default_factory=list)  # by row. A word's meaning has the same row
    top: Top | None = None
    is_spare: bool = False  # holds the words only if no other column does, or a person says so
    is_all: bool = False  # every cell of a table that may be one list
    sheet: str = ""  # in a workbook that has several


def shown(text: str, limit: int = 100) -> str:
    """On one line, and cut short. Normalising a long run of accents would take quadratic time."""
    text = " ".join(text.split())
    text = text if len(text) <= limit else text[: limit - 1] + "…"
    return unicodedata.normalize("NFC", text if text.isprintable() else "".join(filter(str.isprintable, text)))


def bare(cell: str) -> str:
    """Without its quotes, emphasis or full stop."""
    if cell.isalpha():
        return cell[:100]
    text = shown(cell).strip('"“”„«»`[](){}.*_ ')
    return text.strip("'‘’") if text.startswith(("'", "‘")) else text


def without_article(text: str) -> str:
    return text[found.end() :] if (found := ARTICLE.match(text)) else text


def is_phrase(cell: str) -> bool:
    return " " in without_article(bare(cell))


def most(items: Sequence[_T], test: Callable[[_T], object]) -> bool:
    return 2 * sum(bool(test(item)) for item in items) > len(items)
