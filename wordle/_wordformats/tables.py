"""Words in a column of a table."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from wordle._wordformats.entries import (
    HEADINGS,
    MOST_TITLE_LINES,
    NUMBER,
    SAMPLE,
    Entries,
    cell_text,
    choose_columns,
    has_count,
    is_alphabetical,
    most,
    words_in,
)
from wordle.file_errors import BadWordFile, FileProblem
from wordle.lexicon import LENGTHS

MOST_COLUMNS = 100

_WIDE = 8  # a line of this many words is part of a list: a table of translations has fewer columns
_DELIMITERS = ("\t", ";", "|", ",", ":", " - ", " – ", " — ", " = ")  # the first wins a tie
_NO_VALUE = {"", "-", "?", "na", "n/a", "#n/a", "nan", "null"}
_COMMENT_LINE = re.compile(r"\s*(?:#(?![,;\t]\S)|//)")  # a table's first column may be headed "#"
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")


def read_table(lines: list[str], path: Path, column: str | None) -> Entries | None:
    sample = list(islice(filter(_has_content, lines), SAMPLE))
    delimiter = max(_DELIMITERS, key=lambda mark: sum(mark in line for line in sample))
    if not most(sample, lambda line: delimiter in line) and _is_spaced_table(lines, sample):
        delimiter = " "
    try:
        top = _first_row([next(_rows([line], delimiter, strict=False)) for line in sample], column)
    except csv.Error:  # a line too long to be a row
        return None
    if top is None:
        return None
    start = lines.index(sample[top])
    rows: list[list[str]] = []
    try:
        rows.extend(_rows(lines[start:], delimiter, strict=True))
    except csv.Error:
        raise BadWordFile(path, FileProblem.BROKEN_SYNTAX, start + len(rows) + 1) from None
    table = table_entries([row for row in rows if _LETTER_OR_DIGIT.search("".join(row))], path, column)
    return Entries(table.found, table.in_titles + sum(len(words_in(line)) for line in sample[:top]))


def _has_content(line: str) -> bool:
    return bool(_LETTER_OR_DIGIT.search(line)) and not _COMMENT_LINE.match(line)


def _is_spaced_table(lines: list[str], sample: list[str]) -> bool:
    """Spaces also make phrases, so they mark columns only in rows of one width that have numbers."""
    width = len(sample[0].split()) if sample else 0
    if width < 3 or not most(sample, has_count):
        return False
    return all(len(line.split()) == width for line in filter(_has_content, lines))


def _rows(lines: list[str], delimiter: str, *, strict: bool) -> Iterator[list[str]]:
    """A row for each line, which is empty for a comment."""
    kept = ("" if _COMMENT_LINE.match(line) else line for line in lines)
    if delimiter in (",", ";"):
        return csv.reader((f"{line}\n" for line in kept), delimiter=delimiter, skipinitialspace=True, strict=strict)
    return (line.split(delimiter if delimiter != " " else None) for line in kept)


def _first_row(rows: list[list[str]], column: str | None) -> int | None:
    """Where a table starts, below any titles. None if the rows are no table."""
    width = Counter(map(len, reversed(rows))).most_common(1)[0][0] if rows else 0
    if not 1 < width <= MOST_COLUMNS:
        return None
    starts = list(enumerate(rows[: MOST_TITLE_LINES + 1]))
    for top, row in starts:
        names = [cell_text(cell) for cell in row]
        if len(row) > 1 and _is_name(column) and str(column).casefold() in map(str.casefold, names):
            return top
        fits = len(row) >= width or (len(row) > 1 and " " not in "".join(names))
        if fits and _names_the_words(names) and not (len(row) > 2 and _is_one_list(rows[top:])):
            return top
        if len(row) == width and sum(map(bool, names)) > 1 and "".join(names).islower():
            break  # this is data, so an ANSWER further down is a word and no heading
    for top, row in starts:
        is_title = sum(map(bool, row)) == 1 and " " in "".join(row).strip()  # a spreadsheet pads it with commas
        if len(row) == width and not is_title:
            return top if is_table(rows[top:]) else None
    return None


def is_table(rows: list[list[str]]) -> bool:
    """Rows of one width are a table, unless they are plainly one list with several words to a line."""
    width = len(rows[0])
    if len(rows) < 2 or not 1 < width <= MOST_COLUMNS or not most(rows, lambda row: len(row) == width):
        return False
    return any(sum(map(bool, row)) > 1 for row in rows) and not _is_one_list(rows)


def _is_one_list(rows: list[list[str]]) -> bool:
    """Whether 90% of the cells are words, unrepeated in their column, of one length unless the lines run on."""
    distinct = dict.fromkeys(map(tuple, rows))
    cells = [(place, cell_text(cell)) for row in distinct for place, cell in enumerate(row) if cell.strip()]
    words = {(place, word) for place, word in cells if word.isalpha()}
    if not _runs_on(rows, [word for _, word in cells]):
        lengths = {len(cell_text(cell)) for cell in rows[0] if cell.strip()}
        words = {(place, word) for place, word in words if lengths == {len(word)}}
    return len(words) >= 0.9 * len(cells)


def _runs_on(rows: list[list[str]], words: list[str]) -> bool:
    """Whether each line carries on from the one before. If not, `name,kind` above `zubat,poison` may be a table."""
    first = rows[0]
    if not first[-1].strip():
        return len(set(map(len, rows))) > 1 or is_alphabetical(words)
    if len(first) < 3 or _names_the_words(first) or any(map(has_count, words)):
        return False
    return len(first) >= _WIDE or len(rows[-1]) < len(first) or is_alphabetical(words)


def spread(rows: list[Any]) -> list[Any]:
    """A sample from the whole table, since the top of a sorted one may hold only short words."""
    return rows[:SAMPLE] + rows[SAMPLE :: len(rows) // SAMPLE + 1]


def table_entries(rows: list[list[str]], path: Path, column: str | None) -> Entries:
    names = [cell_text(cell) for cell in rows[0]]
    sample = [[cell_text(cell) for cell in (row + [""] * len(names))[: len(names)]] for row in spread(rows[1:])]
    chosen = choose_columns(names, column, word_columns(names, sample), path)
    has_header = _is_name(column) or _is_header(names, sample, chosen)
    cells = (cell_text(row[place]) for row in rows[has_header:] for place in chosen if place < len(row))
    return Entries([cell for cell in cells if cell], sum(map(bool, names)) if has_header else 0)


def _is_name(column: str | None) -> bool:
    """Whether a column was chosen by its heading, and not by its number."""
    return any(map(str.isalpha, column or ""))


def word_columns(names: list[str], rows: list[list[str]]) -> list[int]:
    """The columns that could be meant: those headed like a word list, or else those that hold playable words."""
    playable = [place for place in range(len(names)) if any("word" in map(_kind, row[place].split()) for row in rows)]
    headed = [
        place
        for place, name in enumerate(names)
        if name.lower() in HEADINGS and not most([row[place] for row in rows], lambda cell: _kind(cell) == "number")
    ]
    return headed or playable or [0]


def _is_header(names: list[str], rows: list[list[str]], chosen: list[int]) -> bool:
    """A header names the words, or has another column's label above cells of a different kind, such as numbers."""
    return _names_the_words(names) or any(
        _kind(name) in ("word", "other") and all(_kind(row[place]) != _kind(name) for row in rows)
        for place, name in enumerate(names)
        if place not in chosen
    )


def _names_the_words(row: list[str]) -> bool:
    return not HEADINGS.isdisjoint(map(str.lower, row)) and "number" not in map(_kind, row)


def _kind(cell: str) -> str:
    if cell.lower() in _NO_VALUE:
        return "blank"
    if NUMBER.fullmatch(cell) and any(map(str.isdigit, cell)):
        return "number"
    return "word" if cell.isalpha() and len(cell) in LENGTHS else "other"
