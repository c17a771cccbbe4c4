"""What the parsers share: their result, cleaning an entry, and choosing a column."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from wordle.file_errors import BadWordFile, FileProblem

MOST_TITLE_LINES = 5
SAMPLE = 50  # lines that show a file's layout
ALWAYS_HEADINGS = {"word", "words", "wordle", "wordlist"}
HEADINGS = {*ALWAYS_HEADINGS, "answer", "answers", "guesses", "solution", "solutions"}
COMMENT = re.compile(r"(?:#|//).*")
SEPARATOR = re.compile(r"[,;|\t\u200b\ufeff，；、]")
NUMBER = re.compile(r"[\W\d]*+|[\d.+-]++[eE][+-]?\d++")

_WRAPPING = '"“”‘`[](){}.:*•-'
_COUNT_SUFFIX = re.compile(r"[:=][\d.]++$")
_COLUMNS_SHOWN = 20
_LONGEST_NAME_SHOWN = 30
_T = TypeVar("_T")


@dataclass(frozen=True)
class Entries:
    found: list[str]  # as they are written. A phrase is one entry
    in_titles: int = 0


def choose_columns(names: Sequence[str], column: str | None, obvious: list[int], path: Path) -> list[int]:
    """The places of the columns that were asked for, or else of the obvious one. Otherwise a refusal lists them."""
    if column:
        places = {str(place + 1): place for place in range(len(names))}
        places |= {name.casefold(): place for place, name in reversed(list(enumerate(names)))}
        for asked in ([column], column.split(",")):
            keys = [name.strip().casefold() for name in asked]
            if all(key in places for key in keys):
                return [places[key] for key in keys]
    elif len(obvious) == 1:
        return obvious
    shown = tuple(
        "".join(filter(str.isprintable, name[:_LONGEST_NAME_SHOWN])) or str(place)
        for place, name in enumerate(names[:_COLUMNS_SHOWN], 1)
    )
    raise BadWordFile(path, FileProblem.WHICH_COLUMN, columns=shown, missing_column=column)


def cell_text(text: str) -> str:
    if text.isalpha():
        return text
    text = COMMENT.sub("", text).strip() or text.strip()
    return text if NUMBER.fullmatch(text) else " ".join(words_in(text))


def has_count(line: str) -> bool:
    return any(NUMBER.fullmatch(token) and any(map(str.isdigit, token)) for token in _pieces(line))


def is_alphabetical(words: Sequence[str]) -> bool:
    """Fewer than six words are too often in order by chance."""
    return len(words) >= 6 and list(words) == sorted(words, key=str.casefold)


def most(items: Sequence[_T], test: Callable[[_T], bool]) -> bool:
    return 2 * sum(map(test, items)) > len(items)


def _pieces(text: str) -> list[str]:
    return SEPARATOR.sub(" ", text).split()


def words_in(text: str) -> list[str]:
    """The words of some text, without the quotes or bullets around them and the counts beside them."""
    words = (piece if piece.isalpha() else _unwrapped(piece) for piece in _pieces(text))
    return [word for word in words if word]


def _unwrapped(piece: str) -> str:
    core = _COUNT_SUFFIX.sub("", piece).strip(_WRAPPING)
    if piece.lstrip("[({").startswith(("'", "‘")):
        core = core.strip("'’")
    return "" if NUMBER.fullmatch(core) else core
