"""Lines of text: a list, a table, nested bullets or a Hunspell dictionary."""

import csv
import re
from collections import Counter
from dataclasses import replace
from itertools import islice
from pathlib import Path

from wordle._wordformats.cells import WORD_HEADINGS, Cells, bare, is_phrase, most, shown
from wordle._wordformats.tables import MOST_TITLES, SAMPLE, Row, from_rows
from wordle.file_errors import BadWordFile, FileProblem

_COMMENT = re.compile(r"^sep=|(?:^|\s)(?:#(?![,;\t]\S| ++\|)|//)")  # a table's first column may be headed "#"
_BULLET = re.compile(r"\s*+(?:[-*+•]\s|•|\d++[.)](?!\d))\s*+")
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_SEPARATOR = re.compile(r"[,;|\t\u200b\ufeff，；、]")
_DASH = re.compile(r"\s[-–]\s|[—=]|(?<!\d):(?!$)")
_DELIMITER = re.compile(rf'"[^"]*+"|([\t|;]|(?<!\d),|,(?!\d))|({_DASH.pattern})')
_HUNSPELL_FLAGS = re.compile(r"(?:/|\t| \w\w:).*")


def read_lines(text: str, path: Path) -> list[Cells]:
    lines = [line if line.isalpha() else _uncommented(line) for line in text.split("\n")]
    filled = list(filter(None, lines))
    if filled and filled[0].strip().isdigit() and (path.suffix.lower() == ".dic" or re.search(r"(?m)^\w++/\w", text)):
        stems = (_HUNSPELL_FLAGS.sub("", line) for line in filled[1:] if not line[0].isspace())
        return [Cells("", list(enumerate(stems)))]
    if nested := _nested_bullets(filled):
        return nested
    lines = [line[bullet.end() :] if (bullet := _BULLET.match(line)) else line for line in lines]
    titles = []
    for at in list(islice((at for at, line in enumerate(lines) if line), min(MOST_TITLES, max(len(filled) - 1, 0)))):
        if not _is_title(lines[at], list(islice(filter(None, lines[at + 1 :]), SAMPLE))):
            break
        titles.append(shown(lines[at]))
        lines[at] = ""
    rows, is_spaced = _split(lines, path)
    rows = [[cell.strip() for cell in row] for row in rows]
    columns = from_rows(rows, is_sheet=path.suffix.lower() in (".csv", ".tsv"), is_spaced=is_spaced)
    for column in columns:
        column.top = column.top and replace(column.top, titles=(*titles, *column.top.titles))
    return columns


def _uncommented(line: str) -> str:
    """Empty for a comment, a rule or a row of empty cells."""
    comment = _COMMENT.search(line)
    if comment and line.count('"', 0, comment.start()) % 2 == 0:
        line = line[: comment.start()]
    return line.rstrip(" ") if _LETTER_OR_DIGIT.search(line) or line.count('"') % 2 else ""


def _nested_bullets(lines: list[str]) -> list[Cells]:
    """Outer and inner bullets. One inner bullet under each outer one is its meaning."""
    bullets = [
        (len(line) - len(line.lstrip()), line[found.end() :]) for line in lines if (found := _BULLET.match(line))
    ]
    if len(bullets) < len(lines) - MOST_TITLES or not any(depth > bullets[0][0] + 1 for depth, _ in bullets):
        return []
    outer, inner = Cells(""), Cells("")
    for depth, text in bullets:
        is_inner = depth > bullets[0][0] + 1
        (inner if is_inner else outer).cells.append((len(outer.cells) - is_inner, text))
    inner.is_spare = len(dict(inner.cells)) == len(inner.cells)
    return [outer, inner]


def _is_title(line: str, below: list[str]) -> bool:
    """Those that splitting would take for words: "Five letter words", or "Unit 4: Animals" above single words."""
    words = line.lower().split()
    if not any(map(is_phrase, _SEPARATOR.split(line))) or len(line) > 120:
        return False
    if not _DELIMITER.search(line) and not WORD_HEADINGS.isdisjoint(words[-1:] if len(words) > 4 else words[1:]):
        return True
    is_even = line.islower() and len(set(map(len, [*words, *below]))) == 1
    if most(below, lambda other: re.search(r"\s\d", other)) and not _DELIMITER.search(line):
        return len(words) != len(below[-1].split()) and not re.search(r"\d$", line)
    return not is_even and most(below, lambda other: not is_phrase(other) and not _DELIMITER.search(other))


def _split(lines: list[str], path: Path) -> tuple[list[Row], bool]:
    """The rows, and whether spaces divided them. The delimiter is the one that comes first in most lines."""
    sample = list(islice(filter(None, lines), SAMPLE))
    sample = sample[len(sample) > 1 :]  # the first may be a title
    marks = Counter(filter(None, map(_first_delimiter, sample)))
    if 2 * marks.total() <= len(sample):
        first = next(filter(None, lines), "")
        if not _SEPARATOR.search(first) and (most([first, *sample], is_phrase) or _is_even(first, sample)):
            return [line.split() for line in lines], True
        return [[cell] for line in lines for cell in _SEPARATOR.split(line)], False
    mark = "\t" if all("\t" in line.strip() for line in sample) else marks.most_common(1)[0][0]
    if mark == "-":
        splits = Counter(len(_DASH.findall(line)) for line in sample).most_common(1)[0][0]
        return [_DASH.split(line, maxsplit=splits or 1) for line in lines], False
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=mark, skipinitialspace=True, strict=True)
    rows: list[Row] = []
    try:
        rows.extend(reader)
    except csv.Error:
        if mark in ",;":
            raise BadWordFile(path, FileProblem.BROKEN_SYNTAX, len(rows) + 1) from None
        rows = [line.split(mark) for line in lines]  # between tabs or bars, a quote is often just a quote
    return rows, False


def _first_delimiter(line: str) -> str:
    return next((found[1] or "-" for found in _DELIMITER.finditer(line) if found.lastindex), "")


def _is_even(first: str, below: list[str]) -> bool:
    return " " in first and len({len(bare(word)) for line in [first, *below] for word in line.split()}) == 1
