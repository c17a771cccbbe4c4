"""What every parser gives, which is columns of cells, and what a cell may hold."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from wordle._user_text import shown

WORD_HEADING = re.compile(
    "(?i)word(s|le|list)?|answers?|guesses|solutions?|pala[bv]ras?|parola|mots|wort|wörter|woord(en)?|słow[oa]"
    "|kelime(ler)?|слов[оа]"
)
MEANING_HEADING = re.compile("(?i)(?:definition|meaning|hint|clue|description|translation)s?")
HEADING = re.compile(rf"{WORD_HEADING.pattern}|{MEANING_HEADING.pattern[4:]}|names?|terms?|vocabulary|english")
NUMBER = re.compile(r"\W*+\d[\W\d]*+(?:[eE][+-]?\d++)?")
ARTICLE = re.compile(
    r"(?i)^((to|an?|the|el|l[aeo]s?|un[aeo]?|der|die|das|eine?|[oa]s?|uma?|il|gli|de|het|een|en|[ae]tt) |l['’])(?=\w+$)"
)
_PICTURES = "[ \u200d\ufe0f\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]"
_EXTRAS = re.compile(rf"^{_PICTURES}+|{_PICTURES}+$| [(\[][^()\[\]]*$|(?<=[\u0400-\u04ff])\u0301")


@dataclass
class Cells:
    name: str  # its key, or its cell in the first line
    cells: list[tuple[int, str]] = field(default_factory=list)  # with their rows. A meaning has its word's row
    titles: tuple[str, ...] = ()  # above the first line
    first_line: str | None = None
    first_row: int = 0  # of that line. Each sheet's rows follow the last one's
    has_heading: bool | None = False  # None if that is in doubt
    is_spare: bool = False  # holds the words only if no other column does, or a person says so
    is_all: bool = False  # it gathers the words of other columns, which may be one list
    sheet: str = ""  # in a workbook that has several

    @property
    def heading(self) -> str:
        return "" if self.has_heading is False and self.first_line and not self.is_all else bare(self.name)

    def body(self) -> list[tuple[int, str]]:
        return self.cells if self.has_heading is False else [cell for cell in self.cells if cell[0] > self.first_row]

    def above_body(self) -> tuple[str, ...]:
        return (*self.titles, self.first_line) if self.first_line and self.has_heading is not False else self.titles


def bare(cell: str) -> str:
    """Without its number, quotes, emphasis or full stop."""
    text = cell[:100] if cell.isalpha() else re.sub(r"^\d+[.)] (?=\D)", "", shown(cell)).strip('"“”„«»`[](){}.*_ ')
    return text.strip("'‘’") if text.startswith(("'", "‘")) else text


def headword(cell: str) -> str:
    """Also without emoji, stress marks, or a last note in brackets such as (adj.)."""
    return cell[:100] if cell.isalpha() else bare(_EXTRAS.sub("", bare(cell)))


def is_phrase(cell: str) -> bool:
    return " " in ARTICLE.sub("", bare(cell))


def most(items: Sequence[Any], test: Callable[[Any], object]) -> bool:
    return 2 * sum(bool(test(item)) for item in items) > len(items)
