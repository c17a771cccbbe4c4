"""JSON, and the arrays of a source file. Each place that holds strings or keys is a column."""

import json
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

from wordle._wordformats.cells import HEADINGS, Cells
from wordle._wordformats.tables import from_rows
from wordle.file_errors import BadWordFile, FileProblem

_MOST_FIELDS = 20  # an object with more is keyed by its data
# A string ends with its line at the latest, so that no search goes over the same text twice.
_STRING = "|".join(rf"{quote}(?:[^{quote}\\\n]|\\.)*+{quote}?" for quote in "\"'`")
_ASSIGNMENT = r"\b(?P<name>\w++)(?:\[\])? ?(?::[^=\n]{1,40}+)?[ ]*+=\s*+(?:[\w. ]{1,40}+(?=\(\s*+(?:\[|.\w++.,)))?"
_TOKEN = re.compile(
    rf"(?P<skip>(?:#|//).*|/\*(?s:.*?)(?:\*/|\Z)|,)|(?P<string>{_STRING})|(?:{_ASSIGNMENT})?(?P<open>[\[({{])"
    r"|(?P<close>[\])}])|(?P<key>\w++(?=:))|(?P<other>-?\d[\w.+-]*+|(?i:null|none|nil|undefined|true|false)\b)|\w++|\S"
)
_OPENING = r"""[\[({][\s\[({\d,]{0,200}+(?:["'`]|\w++:|//|#|/\*)"""
_BARE = re.compile(rf"(?:\s*+(?:#|//).*+)*+\s*+(?:export default |return )?{_OPENING}")
_CODE = re.compile(rf"=\s*+(?:new )?[\w.]{{0,40}}+{_OPENING}|^(?:export )?(?:const|let|var) \w++ ?[:=]", re.MULTILINE)
_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})|\\(.)")


def read_structured(text: str, path: Path) -> list[Cells] | None:
    """None if the text is neither JSON nor code."""
    try:
        try:
            value = json.loads(text)
        except ValueError:
            value = _read_code(text, path) if _BARE.match(text) or _CODE.search(text) else None
        if not isinstance(value, list | dict):
            return None
        if value and all(isinstance(row, list) and all(map(_is_scalar, row)) for row in value):
            return from_rows([["" if cell is None else str(cell) for cell in row] for row in value])
        columns: dict[tuple[str, str], Cells] = {}
        for name, kind, row, cell in _walk(value, "", "spare", 0, count(1), is_record=False):
            if (name, kind) not in columns:
                columns[name, kind] = Cells(name, is_spare=kind.startswith("spare"))
            columns[name, kind].cells.append((row, cell))
    except RecursionError:
        raise BadWordFile(path, FileProblem.BROKEN_SYNTAX, 1) from None
    return sorted(columns.values(), key=lambda column: column.is_spare)


def _is_scalar(value: Any) -> bool:
    return not isinstance(value, list | dict)


def _are_records(values: list[Any]) -> bool:
    return all(isinstance(value, dict) for value in values) and bool(values and values[0].keys() & values[-1].keys())


def _walk(
    value: Any, name: str, kind: str, row: int, rows: Iterator[int], *, is_record: bool
) -> Iterator[tuple[str, str, int, str]]:
    """Each string, with its column's name and kind, and its row. A wrapper's keys and lone strings are spare."""
    if isinstance(value, str):
        yield name, kind, row, value
    elif isinstance(value, list):
        records = _are_records([item for item in value if item is not None])
        is_grid = len(value) > 1 and all(isinstance(item, list) and len(item) == len(value[0]) < 8 for item in value)
        for at, item in enumerate(value):
            own = row if row and not at else next(rows)
            for place, part in enumerate(item if is_grid else [item]):
                yield from _walk(part, "" if is_grid else name, f"{name}{place}", own, rows, is_record=records)
    elif isinstance(value, dict):
        values = list(value.values())
        records = len(values) > 1 and _are_records(values)
        is_index = all(len(key) == 1 or key.isdigit() for key in value)  # by first letter or by length
        is_flat = all(map(_is_scalar, values)) and not HEADINGS.issuperset(value)
        is_map = not is_record and (records or is_index or is_flat or len(value) > _MOST_FIELDS)
        for key, item in value.items():
            if is_map:
                own = next(rows)
                yield name, "keys", own, key
                yield from _walk(item, name if is_index else "", f"{name}0", own, rows, is_record=records)
            else:
                if not is_record:
                    yield "", "spare keys", row, key
                yield from _walk(item, key, f"{key}0" if is_record else "spare", row, rows, is_record=False)


def _read_code(text: str, path: Path) -> Any:
    """The arrays and objects by their variables, or else as a list. Most languages write them alike."""
    named: dict[str, list[Any]] = {}
    unnamed = []
    is_bare = bool(_BARE.match(text))
    tokens = _TOKEN.finditer(text)
    for token in tokens:
        if token["open"] and (token["name"] or is_bare):
            faults: list[int] = []
            value = _literal(tokens, faults)
            if faults and (is_bare or (token["open"] == "[" and any(isinstance(item, str | dict) for item in value))):
                problem = FileProblem.BROKEN_SYNTAX if is_bare or faults[0] < 0 else FileProblem.NOT_AN_ARRAY
                raise BadWordFile(path, problem, text.count("\n", 0, faults[0]) + 1)
            if not faults and token["name"]:
                named.setdefault(token["name"], []).extend(value if isinstance(value, list) else [value])
            elif not faults:
                unnamed.append(value)
    if not named and not unnamed:
        found = _CODE.search(text)
        raise BadWordFile(path, FileProblem.NOT_AN_ARRAY, text.count("\n", 0, found.start() if found else 0) + 1)
    return named or (unnamed[0] if len(unnamed) == 1 else unnamed)


def _literal(tokens: Iterator[re.Match[str]], faults: list[int]) -> Any:
    """What lies between an opening bracket and its partner. Notes the place of anything but plain values."""
    items: list[Any] = []
    keys: list[str] = []
    for token in tokens:
        if token["close"]:
            if keys and len(keys) != len(items):
                faults.append(token.start())
            return dict(zip(keys, items, strict=False)) if keys else items
        if token["open"]:
            items.append(_literal(tokens, faults))
        elif token["string"] and token[0][1:].endswith(token[0][0]):
            items.append(_ESCAPE.sub(lambda found: found[2] or chr(int(found[1], 16)), token[0][1:-1]))
        elif token["key"] or token["other"]:
            items.append(token["key"])
        elif token[0] == ":" and items:
            keys.append(str(items.pop() or 0))
        elif not token["skip"]:
            faults.append(token.start())
    faults.append(-1)
    return items
