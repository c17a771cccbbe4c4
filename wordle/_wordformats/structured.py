"""JSON, and the arrays of a source file. Each place that holds strings or keys is a column."""

import json
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

from wordle._wordformats.cells import HEADING, Cells
from wordle._wordformats.tables import from_rows
from wordle.file_errors import BadWordFile, FileProblem

_MOST_FIELDS = 20  # an object with more is keyed by its data
# A string ends with its line at the latest, so that no search goes over the same text twice.
_STRING = "|".join(rf"{quote}(?:[^{quote}\\\n]|\\.)*+{quote}?" for quote in "\"'`")
_TOKEN = re.compile(
    rf"(?P<string>{_STRING})|(?P<open>[\[({{])(?P<object>(?=\s*+(?:{_STRING}|\w++)\s*+:))?|(?P<close>[\])}}])"
    r"|(?<=[\s{,])(?P<key>\w++)(?=:(?![^=\n]{0,40}+=))|\b(?P<null>None|True|False|nil|undefined)\b"
    r"|(?:#|//).*|/\*(?s:.*?)(?:\*/|\Z)"
)
_LAST_COMMA = re.compile(rf"({_STRING})|,(?=\s*+[\]}}])")
_OPENING = r"""[\[({](?=[\s\[({\d,]{0,200}+(?:["'`#/]|\w++:|[*.\w]{1,40}+, ?["']))"""
_BARE = re.compile(rf"(?:\s*+(?:#|//).*+)*+\s*+(?:export default |return )?({_OPENING})")
_CALL = r"""[\w. ]{1,40}+(?!.["'][^"'\n]{0,200}+.[\])])"""  # such as new Set(, but not require("fs") or row["word"]
_ARRAY = re.compile(rf"\b(\w++)(?:\[\])?(?::[^=\n]{{1,40}}+)? *+=\s*+(?:{_CALL})?({_OPENING})")
_WITH_MEANING = re.compile(r"^\w++(?:[,\t]| [-–] ).*", re.MULTILINE)  # which may quote some code
_DECLARATION = re.compile(r"^(?:export )?(?:const|let|var) \w++ ?[:=]", re.MULTILINE)


def read_structured(text: str, path: Path) -> list[Cells] | None:
    """None if the text is neither JSON nor code."""
    is_bare, outside_meanings = bool(_BARE.match(text)), _WITH_MEANING.sub("", text)
    if not (is_bare or _ARRAY.search(outside_meanings) or _DECLARATION.search(text)):
        return None
    columns: dict[tuple[str, str], Cells] = {}
    try:
        value = _parse(text, is_bare)
        if value and all(isinstance(row, list) and not any(isinstance(x, list | dict) for x in row) for row in value):
            return from_rows([["" if cell is None else str(cell) for cell in row] for row in value])
        for name, kind, row, cell in _walk(value, "", "spare", 0, count(1), is_record=False):
            columns.setdefault((name, kind), Cells(name, is_spare=kind == "spare")).cells.append((row, cell))
    except (ValueError, RecursionError) as error:
        problem = FileProblem.BROKEN_SYNTAX if is_bare else FileProblem.NOT_AN_ARRAY
        raise BadWordFile(path, problem, getattr(error, "lineno", 1)) from None
    return sorted(columns.values(), key=lambda column: column.is_spare)


def _parse(text: str, is_bare: bool) -> Any:
    """Most languages write their arrays nearly as JSON does, so they are respelled for its parser."""
    closers = []

    def respelled(token: re.Match[str]) -> str:
        if token["open"]:
            closers.append("]" if token["object"] is None or token["open"] != "{" else "}")
            return "[" if closers[-1] == "]" else "{"
        if token["close"]:
            return closers.pop() if closers else ""
        if token["key"] or (token["string"] and token[0][0] != '"'):
            return json.dumps(token["key"] or token[0][1:-1].replace("\\'", "'")).replace("\\\\u", "\\u")
        return token["string"] or ("null" if token["null"] else "\n" * token[0].count("\n"))

    code, decode = _LAST_COMMA.sub(r"\1", _TOKEN.sub(respelled, text)), json.JSONDecoder().raw_decode
    values, end = [], 0
    while found := (_BARE.match if is_bare else _ARRAY.search)(code, end):  # JSON may have a record on each line
        value, end = decode(code, found.start(1 if is_bare else 2))
        values.append(value if is_bare else (found[1], value))
    if not values or (is_bare and code[end:].strip("; \t\n")):
        raise json.JSONDecodeError("", code, found.start() if (found := _DECLARATION.search(code)) else end)
    return dict(values) if not is_bare else values if len(values) > 1 else values[0]


def _walk(
    value: Any, name: str, kind: str, row: int, rows: Iterator[int], is_record: bool
) -> Iterator[tuple[str, str, int, str]]:
    """Each string, with its column's name and kind, and its row. A wrapper's keys and lone strings are spare."""
    items = list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else []
    objects = [item for item in items if isinstance(item, dict)]
    are_records = bool(objects and objects[0].keys() & objects[-1].keys())
    if isinstance(value, str):
        yield name, kind, row, value
    elif isinstance(value, list):
        is_grid = len(items) > 1 and all(isinstance(item, list) and len(item) == len(items[0]) < 8 for item in items)
        for at, item in enumerate(items):
            own = row if row and not at else next(rows)
            for place, part in enumerate(item if is_grid else [item]):
                yield from _walk(part, "" if is_grid else name, f"{name}{place}", own, rows, are_records)
    elif isinstance(value, dict):
        is_index = all(len(key) == 1 or key.isdigit() for key in value)  # by first letter or by length
        is_flat = not any(isinstance(item, list | dict) for item in items) and not all(map(HEADING.fullmatch, value))
        is_map = is_index or is_flat or len(items) > _MOST_FIELDS or (are_records and len(objects) > 1)
        for key, item in value.items():
            if is_map and not is_record:
                yield name, "keys", (own := next(rows)), key
                yield from _walk(item, name if is_index else "", f"{name}0", own, rows, are_records)
            else:
                yield from [] if is_record else [("", "spare", row, key)]
                yield from _walk(item, key, f"{key}0" if is_record else "spare", row, rows, False)
