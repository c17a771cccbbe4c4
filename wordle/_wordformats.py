"""Find the entries of a word file, with a parser for each format: JSON, source code, Hunspell, tables and lists."""

import csv
import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from wordle.file_errors import BadWordFile, FileProblem
from wordle.lexicon import LENGTHS

_MOST_TITLE_LINES = 5
_LONGEST_TITLE = 120
_MOST_FIELDS = 20  # a JSON object with more is keyed by the words themselves
_MOST_COLUMNS = 100
_SAMPLE = 50  # lines that show a file's layout
_COLUMNS_SHOWN = 20
_LONGEST_NAME_SHOWN = 30

_ALWAYS_HEADINGS = {"word", "words", "wordle", "wordlist"}
_HEADINGS = {*_ALWAYS_HEADINGS, "answer", "answers", "guesses", "solution", "solutions"}

_PREAMBLE = re.compile(r"^(?:```|sep=).*", re.MULTILINE)  # a markdown fence, or Excel naming its separator
_COMMENT = re.compile(r"(?:#|//).*")
_COMMENT_LINE = re.compile(r"\s*(?:#(?![,;\t]\S)|//)")  # a table's first column may be headed "#"
_SEPARATOR = re.compile(r"[,;|\t\u200b\ufeff，；、]")
_WRAPPING = '"“”‘`[](){}.:*•-'
_COUNT_SUFFIX = re.compile(r"[:=][\d.]++$")
_NUMBER = re.compile(r"[\W\d]*+|[\d.+-]++[eE][+-]?\d++")
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")

_STRING = r""""(?:[^"\\\n]|\\.){0,200}+"|'(?:[^'\\\n]|\\.){0,200}+'"""
_STRING_OR_COMMENT = re.compile(rf"({_STRING})|(?:#|//).*|/\*(?s:.*?)(?:\*/|\Z)")
_ITEMS = rf"\s*+(?:(?:{_STRING})\s*+,?\s*+)++"
# Not a subscript such as x["a"], nor a call such as require("fs").
_ARRAY = re.compile(rf"(?<![\w\])])\[{_ITEMS}\]|\{{{_ITEMS}\}}|\((?=\s*+(?:{_STRING})\s*+,){_ITEMS}\)")
_ARRAY_NAME = re.compile(r"""\b(\w++)(?:\[\])?["']?\s*+(?:(?::[^=\n]*+)?=[^=\n]*+|:)\s*+$""")
_UNICODE_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})")
_STRING_FIELD = re.compile(r""":\s*+["']""")

_HUNSPELL_SUFFIX = re.compile(r"(?:/|\t| \w\w:).*")

_T = TypeVar("_T")


@dataclass(frozen=True)
class Entries:
    found: list[str]  # as they are written. A phrase is one entry
    in_titles: int = 0


def find_entries(text: str, path: Path, column: str | None) -> Entries:
    """`column` chooses among a table's columns or a file's named lists, and means nothing to a file with no choice."""
    text = _PREAMBLE.sub("", text)
    lines = text.split("\n")
    return (
        _read_json(text, path, column)
        or _read_hunspell(lines, path)
        or _read_code(text, path, column)
        or _read_table(lines, path, column)
        or _read_list(lines, column)
    )


def _choose(names: Sequence[str], column: str | None, obvious: list[int], path: Path) -> list[int]:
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
    cause = f"has no column {column!r}, only these" if column else "has several columns or lists"
    remedy = "Choose by name or number with --column, or leave only the words in the file, one on each line"
    raise BadWordFile(path, f"{cause}: {', '.join(shown)}", remedy, FileProblem.WHICH_COLUMN, columns=shown)


def _broken(path: Path, line: int) -> BadWordFile:
    cause = f"has a missing or stray quote, comma or bracket near line {line:,}"
    return BadWordFile(path, cause, "Fix it, or put one word on each line", FileProblem.BROKEN_SYNTAX, line)


# JSON and source code


def _read_json(text: str, path: Path, column: str | None) -> Entries | None:
    if not text.lstrip().startswith(("[", "{")):
        return None
    try:
        return Entries([entry.strip() for entry in _json_entries(_parse_json(text), path, column)])
    except json.JSONDecodeError as error:
        # Lists and counts that are nearly JSON read well as code or plain text. Records would not.
        if _STRING_FIELD.search(text) and not _ARRAY.search(text):
            raise _broken(path, error.lineno) from None
    except (ValueError, RecursionError):
        pass
    return None


def _parse_json(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data":
            raise
        return json.loads("[" + ",\n".join(filter(str.strip, text.split("\n"))) + "]")  # a value on each line


def _json_entries(value: Any, path: Path, column: str | None) -> list[str]:
    if isinstance(value, str):
        return [value]
    if isinstance(value, dict):
        return _object_entries(value, path, column)
    if not isinstance(value, list):
        return []
    if value and all(isinstance(item, dict) for item in value):
        names = list(dict.fromkeys(name for record in value[:_SAMPLE] for name in record))[:_MOST_COLUMNS]
        sample = [[_text(record.get(name)) for name in names] for record in value[:_SAMPLE]]
        chosen = _choose(names, column, _word_columns(names, sample), path) if names else []
        return [_text(record[names[place]]) for record in value for place in chosen if names[place] in record]
    if len(value) > 1 and all(isinstance(item, list) for item in value):
        rows = [[_text(cell) for cell in row] for row in value]
        if _is_table(rows[:_SAMPLE]):
            return _table_entries(rows, path, column).found
    return [entry for item in value for entry in _json_entries(item, path, column)]


def _object_entries(fields: dict[str, Any], path: Path, column: str | None) -> list[str]:
    """An object holds its words in named lists, as `{"words": ["crane"]}` does, or as keys: `{"crane": 12}`."""
    lists = {name: value for name, value in fields.items() if _holds_words(name, value)}
    if lists and all(len(name) == 1 or name.isdigit() for name in lists):  # one list, by first letter or length
        chosen = list(lists.values())
    elif not lists or len(fields) > _MOST_FIELDS:
        return list(fields)
    elif len(lists) == 1:
        return _json_entries(*lists.values(), path, column)
    else:
        names = list(lists)
        headed = [place for place, name in enumerate(names) if name.lower() in _HEADINGS]
        chosen = [lists[names[place]] for place in _choose(names, column, headed, path)]
    return [entry for value in chosen for entry in _json_entries(value, path, None)]


def _holds_words(name: str, value: Any) -> bool:
    if isinstance(value, dict):
        return name.lower() in _HEADINGS or any(key in _HEADINGS and isinstance(value[key], list) for key in value)
    return isinstance(value, list)


def _text(value: Any) -> str:
    return value if isinstance(value, str) else str(value) if isinstance(value, int | float) else ""


def _read_code(text: str, path: Path, column: str | None) -> Entries | None:
    """Arrays of quoted strings, which most programming languages write alike."""
    if not re.search(r"""[\[{(]\s*+["'#/]""", text):
        return None
    code = _STRING_OR_COMMENT.sub(lambda found: found[1] or "", text)
    names: list[str] = []
    arrays: list[str] = []
    end = 0
    for array in _ARRAY.finditer(code):
        name = _ARRAY_NAME.search(code[max(end, array.start() - _LONGEST_TITLE) : array.start()])
        names.append(name[1] if name else "")
        arrays.append(array[0])
        end = array.end()
    # An array in one cell of a table is not the file's list.
    if not arrays or not (any(names) or code.lstrip().startswith(("[", "{", "(", "export", "return"))):
        return None
    if len(arrays) > 1 and any(names):
        arrays = [arrays[place] for place in _choose(names, column, [], path)]
    strings = (string[1:-1].strip() for array in arrays for string in re.findall(_STRING, array))
    return Entries([_UNICODE_ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), string) for string in strings])


# Hunspell


def _read_hunspell(lines: list[str], path: Path) -> Entries | None:
    """A count, then a stem on each line with its flags after a slash. Indented lines are comments."""
    count, *stems = [line for line in lines if line.strip() and not line.startswith("#")] or [""]
    has_flags = any("/" in line.partition(" ")[0].strip("/") for line in stems)
    if not count.strip().isdigit() or not (has_flags or path.suffix.lower() == ".dic"):
        return None
    found = (_HUNSPELL_SUFFIX.sub("", line).strip() for line in stems if not line[0].isspace())
    return Entries([stem for stem in found if stem])


# Tables


def _read_table(lines: list[str], path: Path, column: str | None) -> Entries | None:
    def has_content(line: str) -> bool:
        return bool(_LETTER_OR_DIGIT.search(line)) and not _COMMENT_LINE.match(line)

    sample = list(islice(filter(has_content, lines), _SAMPLE))
    delimiter = max("\t;|,:", key=lambda mark: sum(mark in line for line in sample))
    quoting = csv.QUOTE_MINIMAL if delimiter in ",;" else csv.QUOTE_NONE
    dialect: dict[str, Any] = {"delimiter": delimiter, "quoting": quoting, "skipinitialspace": True}
    try:
        first_rows = [next(csv.reader([line], **dialect)) for line in sample]
    except csv.Error:  # a line too long to be a row
        return None
    top = _first_row(first_rows, column)
    if top is None:
        return None
    start = lines.index(sample[top])
    reader = csv.reader(("" if _COMMENT_LINE.match(line) else line for line in lines[start:]), strict=True, **dialect)
    try:
        rows = [row for row in reader if _LETTER_OR_DIGIT.search("".join(row))]
    except csv.Error:
        raise _broken(path, start + reader.line_num) from None
    table = _table_entries(rows, path, column)
    return Entries(table.found, table.in_titles + sum(len(_tokens(line)) for line in sample[:top]))


def _first_row(rows: list[list[str]], column: str | None) -> int | None:
    """Where a table starts, below any titles. None if the rows are no table."""
    if not rows:
        return None
    width = Counter(map(len, reversed(rows))).most_common(1)[0][0]
    if not 1 < width <= _MOST_COLUMNS:
        return None
    for top, row in enumerate(rows[: _MOST_TITLE_LINES + 1]):
        names = [_cell(cell).casefold() for cell in row]
        if column and column.casefold() in names:
            return top
        if len(row) > 1 and _HEADINGS.intersection(names):
            below = rows[top + 1 :]
            fits = len(row) >= width if top == 0 or len(row) == width else False
            if fits and not (len(row) > 2 and _is_one_list(rows[top:])) and (below or top == 0):
                return top
    for top, row in enumerate(rows[: _MOST_TITLE_LINES + 1]):
        filled = sum(map(bool, row))
        if len(row) == width and (filled > 1 or (filled and " " not in "".join(row))):
            return top if _is_table(rows[top:]) else None
    return None


def _is_table(rows: list[list[str]]) -> bool:
    """Rows of one width are a table, unless they are plainly one list with several words to a line."""
    width = len(rows[0])
    if len(rows) < 2 or not 1 < width <= _MOST_COLUMNS or not _most(rows, lambda row: len(row) == width):
        return False
    return any(sum(map(bool, row)) > 1 for row in rows) and not _is_one_list(rows)


def _is_one_list(rows: list[list[str]]) -> bool:
    """Whether the cells are words of one length, allowing for a slip in a long list."""
    cells = [_cell(cell) for row in rows for cell in row if cell.strip()]
    alike = [cell for cell in cells if cell.isalpha() and len(cell) == len(cells[0])]
    first_row_is_alike = len({len(_cell(cell)) for cell in rows[0] if cell.strip()}) == 1
    return len(alike) == len(cells) or (first_row_is_alike and len(set(alike)) >= 0.9 * len(cells))


def _table_entries(rows: list[list[str]], path: Path, column: str | None) -> Entries:
    names = [_cell(cell) for cell in rows[0]]
    sample = [[_cell(cell) for cell in (row + [""] * len(names))[: len(names)]] for row in rows[1:_SAMPLE]]
    chosen = _choose(names, column, _word_columns(names, sample), path)
    chosen_by_name = column is not None and not column.replace(",", "").replace(" ", "").isdigit()
    has_header = chosen_by_name or _is_header(names, sample)
    cells = (_cell(row[place]) for row in rows[has_header:] for place in chosen if place < len(row))
    return Entries([cell for cell in cells if cell], sum(map(bool, names)) if has_header else 0)


def _word_columns(names: list[str], rows: list[list[str]]) -> list[int]:
    """The columns that could be meant: those that hold playable words, and of these, any headed like a word list."""
    playable = [place for place in range(len(names)) if any(_kind(row[place]) == "word" for row in rows)]
    headed = [place for place in playable if names[place].lower() in _HEADINGS]
    return headed or playable or [0]


def _is_header(names: list[str], rows: list[list[str]]) -> bool:
    """A header names the words, or has a label above cells that are all of another kind, such as numbers."""
    if _HEADINGS.intersection(map(str.lower, names)) and all(_kind(name) != "number" for name in names):
        return True
    return any(
        _kind(name) in ("word", "other") and all(_kind(row[place]) != _kind(name) for row in rows)
        for place, name in enumerate(names)
    )


def _kind(cell: str) -> str:
    if not cell:
        return "blank"
    if _NUMBER.fullmatch(cell):
        return "number"
    return "word" if cell.isalpha() and len(cell) in LENGTHS else "other"


def _cell(text: str) -> str:
    if text.isalpha():
        return text
    text = _COMMENT.sub("", text).strip() or text.strip()
    return text if _NUMBER.fullmatch(text) else " ".join(_tokens(text))


# Plain lists


def _read_list(lines: list[str], column: str | None) -> Entries:
    lines = [line if line.isalpha() else _COMMENT.sub("", line).strip() for line in lines]
    lines = [line for line in lines if line.strip(',;\t"')]
    in_titles = 0
    for _ in range(min(_MOST_TITLE_LINES, len(lines) - 1)):
        is_chosen = column is not None and _cell(lines[0]).casefold() == column.casefold()
        if not is_chosen and not _is_title(lines[0], lines[1:_SAMPLE]):
            break
        in_titles += len(_tokens(lines.pop(0)))
    cells = (cell if cell.isalpha() else " ".join(_tokens(cell)) for cell in _SEPARATOR.split("\t".join(lines)))
    found = [cell for cell in cells if cell]
    if _spaces_separate(found):
        found = [word for cell in found for word in cell.split()]
    return Entries(found, in_titles)


def _spaces_separate(cells: list[str]) -> bool:
    """Spaces make a phrase, unless the words are all of one length or the whole file is lines of words."""
    if len(cells) == 1 or len({len(word) for cell in cells for word in cell.split()}) == 1:
        return True
    lines = [cell.split() for cell in cells[:_SAMPLE]]
    words = [word for line in lines for word in line]
    # A definition has short words and repeats them. A list's words are long enough to play, or all differ.
    is_prose = min(map(len, words), default=0) < LENGTHS[0] and len(set(words)) < len(words)
    return not is_prose and _most(lines[:-1], lambda line: len(line) > 2)


def _is_title(line: str, below: list[str]) -> bool:
    """A title names what follows, or is laid out unlike it."""
    if len(line) > _LONGEST_TITLE:
        return False
    tokens = _tokens(line)
    names_the_words = any(token.lower() in _HEADINGS for token in tokens)
    if not tokens or line.endswith(":"):
        return True
    if len(tokens) == 1:
        return names_the_words and not _has_count(line) and not _is_like_the_rest(tokens[0], below)
    if _most(below, _has_count) and not _has_count(line):
        return True
    if _is_even(line) and (line.islower() or line.isupper()) and (len(tokens) > 2 or not names_the_words):
        return False
    return names_the_words or _most(below, _is_even)


def _is_like_the_rest(heading: str, below: list[str]) -> bool:
    """ANSWER above six-letter words, written as they are, is one of them."""

    def is_alike(line: str) -> bool:
        return any(len(word) == len(heading) and word.islower() == heading.islower() for word in _tokens(line)[:1])

    return heading.lower() not in _ALWAYS_HEADINGS and _most(below, is_alike)


def _has_count(line: str) -> bool:
    return any(_NUMBER.fullmatch(token) and any(map(str.isdigit, token)) for token in _pieces(line[:_LONGEST_TITLE]))


def _is_even(line: str) -> bool:
    """Whether its words are all of one length."""
    return len(set(map(len, _tokens(line)))) == 1


def _most(items: Sequence[_T], test: Callable[[_T], bool]) -> bool:
    return 2 * sum(map(test, items)) > len(items)


def _pieces(text: str) -> Iterable[str]:
    return _SEPARATOR.sub(" ", text).split()


def _tokens(text: str) -> list[str]:
    """The words of some text, without the quotes or bullets around them and the counts beside them."""
    tokens = (piece if piece.isalpha() else _unwrapped(piece) for piece in _pieces(text))
    return [token for token in tokens if token]


def _unwrapped(piece: str) -> str:
    core = _COUNT_SUFFIX.sub("", piece).strip(_WRAPPING)
    if piece.lstrip("[({").startswith(("'", "‘")):
        core = core.strip("'’")
    return "" if _NUMBER.fullmatch(core) else core
