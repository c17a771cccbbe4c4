"""Words in JSON, or in the arrays of a source file."""

import json
import re
from pathlib import Path
from typing import Any

from wordle._wordformats.entries import HEADINGS, SAMPLE, Entries, choose_columns
from wordle._wordformats.tables import MOST_COLUMNS, is_table, spread, table_entries, word_columns
from wordle.file_errors import BadWordFile, FileProblem

_MOST_FIELDS = 20  # a JSON object with more is keyed by the words themselves
_LONGEST_DECLARATION = 120

_STRING = r""""(?:[^"\\\n]|\\.){0,200}+"|'(?:[^'\\\n]|\\.){0,200}+'|`[^`\n]{0,200}+`"""
_OTHER_VALUE = r"-?\d[\d.]*+|(?i:null|none|nil|undefined|true|false)\b"
_COUNTED = rf"[\[(]\s*+(?:{_STRING})(?:\s*+,\s*+(?:{_OTHER_VALUE}))++\s*+[\])]"  # such as ("crane", 12)
_STRING_OR_COMMENT = re.compile(rf"({_STRING})|(?:#|//).*|/\*(?s:.*?)(?:\*/|\Z)")
_ITEMS = rf"\s*+(?:(?:{_STRING}|{_OTHER_VALUE}|{_COUNTED})\s*+,?\s*+)++"
# Not a subscript such as x["a"], nor a call such as require("fs").
_ARRAY = re.compile(rf"(?<![\w\])])\[{_ITEMS}\]|\{{{_ITEMS}\}}|\((?=\s*+(?:{_STRING})\s*+,){_ITEMS}\)")
_ARRAY_NAME = re.compile(r"""\b(\w++)(?:\[\])?["']?\s*+(?:(?::[^=\n]*+)?=[^=\n]*+|:)\s*+$""")
_ARRAY_START = re.compile(r"""=\s*+(\[)[^\]="'`]*+["'`]""")
_DECLARATION = re.compile(r"""^(?:export )?(?:const|let|var) \w[^=\n]*+=\s*+(?:new )?\w*+[\[{("'`]""", re.MULTILINE)
_UNICODE_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})")
_COMMENT_LINE = re.compile(r"^[ \t]*+(?:#|//).*", re.MULTILINE)
_STRING_FIELD = re.compile(r""":\s*+["']""")


def read_json(text: str, path: Path, column: str | None) -> Entries | None:
    text = _COMMENT_LINE.sub("", text)
    if not text.lstrip().startswith(("[", "{")):
        return None
    try:
        return Entries([entry.strip() for entry in _json_entries(_parse_json(text), path, column)])
    except json.JSONDecodeError as error:
        # Broken JSON is left for the code and list readers, unless it holds records, which they would misread.
        if _STRING_FIELD.search(text) and not _ARRAY.search(text):
            raise BadWordFile(path, FileProblem.BROKEN_SYNTAX, error.lineno) from None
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
        names = list(dict.fromkeys(name for record in spread(value) for name in record))[:MOST_COLUMNS]
        sample = [[_text(record.get(name)) for name in names] for record in spread(value)]
        chosen = choose_columns(names, column, word_columns(names, sample), path) if names else []
        return [_text(record[names[place]]) for record in value for place in chosen if names[place] in record]
    if len(value) > 1 and all(isinstance(item, list) for item in value):
        rows = [[_text(cell) for cell in row] for row in value]
        if is_table(rows[:SAMPLE]):
            return table_entries(rows, path, column).found
    return [entry for item in value for entry in _json_entries(item, path, column)]


def _object_entries(fields: dict[str, Any], path: Path, column: str | None) -> list[str]:
    """An object holds its words in named lists, as `{"words": ["crane"]}` does, or as keys: `{"crane": 12}`."""
    lists = {name: value for name, value in fields.items() if _holds_words(name, value)}
    inner = [value for value in fields.values() if isinstance(value, dict)]
    if not lists and len(inner) == 1 and any(isinstance(value, list) for value in inner[0].values()):
        lists = {"": inner[0]}  # a wrapper, such as {"status": "ok", "data": {"list": ["crane"]}}
    if lists and all(len(name) == 1 or name.isdigit() for name in lists):  # one list, by first letter or length
        chosen = list(lists.values())
    elif not lists or len(fields) > _MOST_FIELDS:
        return list(fields)
    elif len(lists) == 1:
        return _json_entries(next(iter(lists.values())), path, column)
    else:
        names = list(lists)
        headed = [place for place, name in enumerate(names) if name.lower() in HEADINGS]
        worded = [place for place, name in enumerate(names) if not _is_numbers(lists[name])]
        chosen = [lists[names[place]] for place in choose_columns(names, column, headed or worded, path)]
    return [entry for value in chosen for entry in _json_entries(value, path, None)]


def _holds_words(name: str, value: Any) -> bool:
    if isinstance(value, dict):
        return name.lower() in HEADINGS or any(key in HEADINGS and isinstance(value[key], list) for key in value)
    return isinstance(value, list) or (isinstance(value, str) and name.lower() in HEADINGS)


def _is_numbers(value: Any) -> bool:
    return all(isinstance(item, int | float) for item in value)


def _text(value: Any) -> str:
    return value if isinstance(value, str) else str(value) if isinstance(value, int | float) else ""


def read_code(text: str, path: Path, column: str | None) -> Entries | None:
    """Arrays of quoted strings, which most programming languages write alike."""
    if not re.search(r"[\[{(=]", text):
        return None
    code = _STRING_OR_COMMENT.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)
    matches = [array for array in _ARRAY.finditer(code) if re.search(_STRING, array[0])]
    names: list[str] = []
    end = 0
    for array in matches:
        name = _ARRAY_NAME.search(code[max(end, array.start() - _LONGEST_DECLARATION) : array.start()])
        names.append(name[1] if name else "")
        end = array.end()
    # Read as plain text, code would give its keywords as words.
    starts = {array.start() for array in matches}
    unread = next((array for array in _ARRAY_START.finditer(code) if array.start(1) not in starts), None)
    if not matches:
        unread = unread or _DECLARATION.search(code)
    if unread and column not in names:
        raise BadWordFile(path, FileProblem.NOT_AN_ARRAY, code.count("\n", 0, unread.start()) + 1)
    arrays = [array[0] for array in matches]
    # An array in one cell of a table is not the file's list.
    if not arrays or not (any(names) or code.lstrip().startswith(("[", "{", "(", "export", "return"))):
        return None
    if len(arrays) > 1 and any(names):
        arrays = [arrays[place] for place in choose_columns(names, column, [], path)]
    strings = (string[1:-1].strip() for array in arrays for string in re.findall(_STRING, array))
    return Entries([_UNICODE_ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), string) for string in strings])
