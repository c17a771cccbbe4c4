"""Find the entries of a word file, with a parser for each format."""

import re
from pathlib import Path

from wordle._wordformats.entries import Entries
from wordle._wordformats.lists import read_list
from wordle._wordformats.structured import read_code, read_json
from wordle._wordformats.tables import read_table

_PREAMBLE = re.compile(r"^(?:```|sep=).*", re.MULTILINE)  # a markdown fence, or Excel naming its separator
_HUNSPELL_SUFFIX = re.compile(r"(?:/|\t| \w\w:).*")


def find_entries(text: str, path: Path, column: str | None) -> Entries:
    """`column` chooses among a table's columns or a file's named lists, and means nothing to a file with no choice."""
    text = _PREAMBLE.sub("", text)
    lines = text.split("\n")
    return (
        read_json(text, path, column)
        or _read_hunspell(lines, path)
        or read_code(text, path, column)
        or read_table(lines, path, column)
        or read_list(lines, path, column)
    )


def _read_hunspell(lines: list[str], path: Path) -> Entries | None:
    """A count, then a stem on each line with its flags after a slash. Indented lines are comments."""
    content = (line for line in lines if line.strip() and not line.startswith("#"))
    if not next(content, "").strip().isdigit():
        return None
    stems = list(content)
    if path.suffix.lower() != ".dic" and not any("/" in line.partition(" ")[0].strip("/") for line in stems):
        return None
    found = (_HUNSPELL_SUFFIX.sub("", line).strip() for line in stems if not line[0].isspace())
    return Entries([stem for stem in found if stem])
