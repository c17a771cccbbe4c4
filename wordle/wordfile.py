"""Read a word list as people save it: a plain list, a spreadsheet, JSON or a system dictionary."""

import codecs
import csv
import json
import os
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from wordle.errors import BadFile
from wordle.lexicon import LENGTHS

_LARGEST_LIST = 20_000_000  # bytes; Debian's largest dictionary has 7 million
_MOST_TITLE_LINES = 5
_LONGEST_TITLE = 120
_MOST_FIELDS = 20

_COMMENT = re.compile(r"(#|//|```|\Asep=).*")  # Excel may name its separator on the first line
_ENTRY = re.compile(r"[^\s,;|\u200b\ufeff]+")
_WRAPPING = '"“”‘`[](){}.:*•-'
_NUMBER = re.compile(r"[\W\d]*|[\d.+-]+[eE][+-]?\d+")
_PHRASE = re.compile(r"[^\W\d] +[^\W\d]")
_ROMAN_NUMERAL = re.compile(r"m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
_HEADINGS = {"word", "words", "wordle", "wordlist", "answer", "answers", "guesses", "solution", "solutions"}

_WRONG_LENGTH = "of another length"


@dataclass(frozen=True)
class WordFile:
    path: Path
    words: tuple[str, ...]  # lower case, of every playable length, in the file's order
    skipped: Mapping[str, int]  # how many entries, for each reason

    def summary(self, length: int | None = None) -> str:
        """One line on what was kept and skipped. Given a length, words of the other lengths count as skipped."""
        kept = sum(length in (None, len(word)) for word in self.words)
        skipped = Counter(self.skipped) + Counter({_WRONG_LENGTH: len(self.words) - kept})
        letters = length or f"{LENGTHS[0]} to {LENGTHS[-1]}"
        line = f"{self.path}: {kept:,} {'word' if kept == 1 else 'words'} of {letters} letters."
        reasons = ", ".join(f"{number:,} {reason}" for reason, number in skipped.most_common())
        return f"{line} Skipped {skipped.total():,}: {reasons}." if skipped else line


def read_text(path: Path, limit: int) -> str:
    """The text of a file of at most `limit` bytes, in UTF-8, or in UTF-16 as PowerShell writes it."""
    try:
        with Path(os.path.expanduser(path)).open("rb") as file:  # noqa: PTH111  # Path's own raises on "~words.txt"
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise BadFile(path, "does not exist", "Check the name and the folder") from None
    except OSError as error:
        raise BadFile(path, f"cannot be read ({error.strerror})", "Name a text file that you may read") from None
    if len(data) > limit:
        raise BadFile(path, f"is over the size limit of {limit:,} bytes", "Use a smaller file")
    encoding = "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    if "\0" in data.decode(encoding, errors="replace"):
        raise BadFile(path, "is a binary file", "Save it as plain text in UTF-8")
    try:
        return re.sub("\r\n?", "\n", data.decode(encoding))
    except UnicodeDecodeError:
        raise BadFile(path, "is binary, or text in an old encoding", "Save it as plain text in UTF-8") from None


def read_words(path: Path) -> WordFile:
    """The playable words of a file, or a `BadFile` that says why there are none."""
    text = unicodedata.normalize("NFKC", read_text(path, _LARGEST_LIST))
    if not text.strip():
        raise BadFile(path, "is empty", "Put one word on each line")
    titles, entries = _entries(text)
    # A capital marks a name only where most entries do without one.
    capitals_are_names = 2 * sum(map(str.islower, entries)) > len(entries)
    words: dict[str, None] = {}
    skipped = Counter({"in a title line": titles})
    for entry in entries:
        word = entry.lower()
        if not word.isalpha():
            skipped["with an apostrophe" if "'" in word or "’" in word else "not all letters"] += 1
        elif capitals_are_names and word != entry:
            skipped["capitalised like a name"] += 1
        elif len(word) not in LENGTHS:
            skipped[_WRONG_LENGTH] += 1
        elif _ROMAN_NUMERAL.fullmatch(word):
            skipped["in Roman numerals"] += 1
        elif word in words:
            skipped["repeated"] += 1
        else:
            words[word] = None
    if not words:
        raise BadFile(path, f"has no words of {LENGTHS[0]} to {LENGTHS[-1]} letters", "Put one word on each line")
    return WordFile(path, tuple(words), dict(+skipped))


def _entries(text: str) -> tuple[int, list[str]]:
    """How many entries stand in title lines, and the entries below them."""
    try:
        return 0, [string.strip() for string in _strings(json.loads(text))]
    except (ValueError, RecursionError):
        pass
    lines = [line.strip() for line in _COMMENT.sub("", text).splitlines()]
    lines = [line for line in lines if line.strip(',;\t"')]
    titles: list[str] = []
    while len(titles) < _MOST_TITLE_LINES and len(lines) > 1 and _is_title(lines[0], lines[1:50]):
        titles.append(lines.pop(0))
        if column := _word_column(titles[-1], lines):
            lines = column
            break
    return len(_split("\n".join(titles))), _split("\n".join(lines))


def _strings(value: object) -> Iterator[str]:
    """The words in JSON: an array, `{"crane": 12}`, `{"words": [...]}` or `[{"word": "crane"}]`."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _strings(item)
    elif isinstance(value, dict):
        named = [item for key, item in value.items() if key.lower() in _HEADINGS and isinstance(item, str | list)]
        lists = [item for item in value.values() if isinstance(item, list)]
        is_record = len(value) <= _MOST_FIELDS  # a larger object is keyed by the words themselves
        yield from _strings((is_record and (named or lists)) or list(value))


def _split(text: str) -> list[str]:
    """Entries, without the quotes or bullets around them and the counts beside them."""
    entries = (entry if entry.isalpha() else _unwrapped(entry) for entry in _ENTRY.findall(text))
    return [entry for entry in entries if entry]


def _unwrapped(entry: str) -> str:
    core = re.sub(r"[:=][\d.]+$", "", entry).strip(_WRAPPING)
    if entry.lstrip("[(").startswith(("'", "‘")):
        core = core.strip("'’")
    return "" if _NUMBER.fullmatch(core) else core


def _is_title(line: str, below: list[str]) -> bool:
    """A title names what follows, or is laid out unlike it."""
    if len(line) > _LONGEST_TITLE:
        return False
    entries = _split(line)
    names_the_words = any(entry.lower() in _HEADINGS for entry in entries)
    if not entries or line.endswith(":"):
        return True
    if len(entries) == 1:
        return names_the_words and not _has_count(line)
    if _most(below, _has_count) and not _has_count(line):
        return True
    if _is_even(line) and (line.islower() or line.isupper()) and (len(entries) > 2 or not names_the_words):
        return False
    return names_the_words or _most(below, _is_even) or (_is_phrase(line) and not _most(below, _is_phrase))


def _has_count(line: str) -> bool:
    return any(_NUMBER.fullmatch(entry) and any(map(str.isdigit, entry)) for entry in _ENTRY.findall(line))


def _is_even(line: str) -> bool:
    """Whether its entries are all of one length."""
    return len(set(map(len, _split(line)))) == 1


def _is_phrase(line: str) -> bool:
    return bool(_PHRASE.search(line))


def _most(lines: list[str], test: Callable[[str], bool]) -> bool:
    return 2 * sum(map(test, lines)) > len(lines)


def _word_column(header: str, lines: list[str]) -> list[str] | None:
    """Where a table's header names the column of words, the other columns are not words."""
    delimiter = max(",;\t|", key=header.count)
    names = [name.strip(' "').lower() for name in header.split(delimiter)]
    columns = [index for index, name in enumerate(names) if name in _HEADINGS]
    if len(names) == 1 or not columns:
        return None
    try:
        rows = list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return None
    if max(map(len, rows)) != len(names):
        return None
    return [row[column] for row in rows for column in columns if column < len(row)]
