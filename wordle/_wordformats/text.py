"""Lines of text: a list, a table, nested bullets or a Hunspell dictionary."""

import csv
import html
import re
from collections import Counter
from pathlib import Path

from wordle._wordformats.cells import WORD_HEADING, Cells, is_phrase, most
from wordle._wordformats.tables import MOST_TITLES, SAMPLE, from_rows
from wordle.file_errors import BadWordFile, FileProblem

_COMMENT = re.compile(r"^sep=|(?:^|\s)(?:#(?![,;\t]\S| ++\|)|//)")  # "#" may be a heading
_BULLET = re.compile(r"^(\s*+)(?:[-*+]\s|•|\d++[.)](?!\d))\s*+")
_SEPARATOR = re.compile(r"[,;|\t\u200b\ufeff，；、]")
_DASH = re.compile(r"\s[-–]\s|[—=]|(?<!\d):(?!$)")
_DELIMITER = re.compile(rf'"[^"]*+"|([\t|;]|(?<!\d),|,(?!\d))|({_DASH.pattern})')
_ABOVE_SENTENCE = re.compile(r"(?m)^(\w++) *+\n(?=\S++ \S++ .)(?=(?i:an?|the|to) |[A-Z]\w*+ [a-z]|.*\. *+$)")
_ANKI_MARKUP = re.compile(r"(<(?:br|div|li|p)\b[^<>\n]*+>)|<[^<>\n]*+>|\[sound:[^\[\]\n]*+\]")


def read_lines(text: str, path: Path) -> list[Cells]:
    is_sheet = path.suffix.lower() in (".csv", ".tsv")
    lines = [line if line.isalpha() else _uncommented(line, is_sheet) for line in _entries(text)]
    filled = list(filter(None, lines))
    if not filled and re.search(r"(?m)^(?:#|//) ?\w", text):
        raise BadWordFile(path, FileProblem.ONLY_COMMENTS)
    if filled and filled[0].isdigit() and (path.suffix.lower() == ".dic" or re.search(r"(?m)^\w++/\w", text)):
        stems = (re.sub(r"(?:/|\t| \w\w:).*", "", line) for line in filled[1:] if not line[0].isspace())
        return [Cells("", list(enumerate(stems)))]
    bullets = [(len(found[1]), line[found.end() :]) for line in filled if (found := _BULLET.match(line))]
    if len(bullets) >= len(filled) - MOST_TITLES and any(depth > bullets[0][0] + 1 for depth, _ in bullets):
        outer, inner = Cells(""), Cells("")
        for depth, entry in bullets:
            is_inner = depth > bullets[0][0] + 1
            (inner if is_inner else outer).cells.append((len(outer.cells) - is_inner, entry))
        inner.is_spare = len(dict(inner.cells)) == len(inner.cells)  # one under each word is its meaning
        return [outer, inner]
    return _split([_BULLET.sub("", line) for line in lines], path, is_sheet)


def _entries(text: str) -> list[str]:
    """A line for each entry. Flash cards may have HTML, or all be on one line, or take two lines each."""
    if "#html:true\n" in text:
        text = html.unescape(_ANKI_MARKUP.sub(lambda found: " " if found[1] else "", text))
    if most(re.findall(r"\S.*", text), re.compile(r"#\d").match):  # numbers, not comments
        text = re.sub(r"(?m)^#(?:\d++ (?![-–|])|(?=\d))", "", text)
    cards = [] if "\n" in text.strip() else text.strip("; \n").split(";")
    if any(most(cards, re.compile(mark).search) for mark in (",", "\t", " - ")):
        return cards
    joined, pairs = _ABOVE_SENTENCE.subn(r"\1 - ", text)
    return (joined if pairs > 1 and 3 * pairs > len(re.findall(r"\S.*", text)) else text).split("\n")


def _uncommented(line: str, is_sheet: bool) -> str:
    """Empty for a comment, a rule or a row of empty cells. A spreadsheet's later cells may hold any sign."""
    if (comment := _COMMENT.search(line)) and line.count('"', 0, comment.start()) % 2 == 0:
        before = line[: comment.start()]
        line = line if is_sheet and _SEPARATOR.search(before) else before
    return line.rstrip(" ") if re.search(r"[^\W_]", line) or line.count('"') % 2 else ""


def _split(lines: list[str], path: Path, is_sheet: bool) -> list[Cells]:
    """The delimiter is the one that comes first in most lines, apart from the first, which may be a title."""
    first, *rest = list(filter(None, lines))[:SAMPLE] or [""]
    sample = rest or [first]
    firsts = (next((found[1] or "-" for found in _DELIMITER.finditer(line) if found.lastindex), "") for line in sample)
    marks = Counter(filter(None, firsts))
    if 2 * marks.total() <= len(sample):
        is_title = first.endswith(":") or any(map(WORD_HEADING.fullmatch, first.split()[1:][-1:]))
        body = rest if is_title and rest else [first, *rest]
        is_even = " " in body[0] and not body[0].istitle() and len(set(map(len, " ".join(body).split()))) == 1
        if is_even or most(sample, is_phrase):
            rows = [[line] if is_title and line is first else _SEPARATOR.sub(" ", line).split() for line in lines]
            return from_rows(rows, is_sheet=is_sheet, is_spaced=True)
        is_title = any(map(is_phrase, _SEPARATOR.split(first)))
        rows = [[line.rstrip(",;")] if is_title and line is first else _SEPARATOR.split(line) for line in lines]
        return from_rows([[cell] for row in rows for cell in row], is_sheet=is_sheet)
    mark = "\t" if all("\t" in line.strip() for line in sample) else marks.most_common(1)[0][0]
    if mark == "-":
        splits = max(1, min(len(_DASH.findall(line)) for line in sample))
        columns = from_rows([_DASH.split(line, maxsplit=splits) for line in lines], is_sheet=is_sheet)
        return columns + _members(columns[-1])
    rows = []
    try:
        rows.extend(csv.reader((f"{line}\n" for line in lines), delimiter=mark, skipinitialspace=True, strict=True))
    except csv.Error:
        if mark in ",;":
            raise BadWordFile(path, FileProblem.BROKEN_SYNTAX, len(rows) + 1) from None
        rows = [line.split(mark) for line in lines]  # between tabs or bars, a quote is often just a quote
    return from_rows(rows, is_sheet=is_sheet)


def _members(last: Cells) -> list[Cells]:
    """In "Animals: tiger, zebra", the words may be on either side."""
    if not most(last.body()[:SAMPLE], lambda cell: re.fullmatch(r"\w++(?:, ?\w++)++\.?", cell[1])):
        return []
    return [Cells("", [(row, word.strip()) for row, cell in last.body() for word in cell.split(",")], is_all=True)]
