"""Read a word list as people save it. docs/word-files.md has the formats and the limits."""

import os
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import compress
from pathlib import Path
from typing import NamedTuple

import webencodings  # type: ignore[import-untyped]

from wordle._user_text import LONGEST_MEANING, shown
from wordle._wordformats import choice
from wordle._wordformats.cells import ARTICLE, Cells
from wordle._wordformats.structured import read_structured
from wordle._wordformats.text import read_lines
from wordle._wordformats.words import take_words
from wordle._wordformats.workbook import read_workbook
from wordle.catalogue import ENGLISH
from wordle.file_errors import BadLocalFile, BadWordFile, FileProblem, Skip, UnclearFile, one_line, skipped_lines
from wordle.language import language_for
from wordle.language_check import looks_like
from wordle.lexicon import LENGTHS

_MOST_BYTES = 20_000_000  # Debian's largest English dictionary has 7 million
_MOST_LINES = 2_000_000
_MOST_COLUMNS = 200
_MOST_WORDS = 500_000
_MOST_LETTERS = 100  # Vietnamese has 89, with its tones
_DOCUMENT = re.compile(rb"(?s)\{\\rtf|%PDF-|PK\x03\x04.*?(?:word/document\.xml|opendocument\.text)")


class Column(NamedTuple):
    name: str  # its heading, key or variable, or else its number from 1
    sample: tuple[str, ...]  # its first few cells


class Reading(NamedTuple):
    """A person's choices. None is "not chosen"."""

    column: str | None = None  # a name or a number from 1, or several with commas
    meanings: str | None = None  # the same, or "" for none
    heading: bool | None = None  # whether the first line below any titles is a heading


class Doubt(Enum):
    """Another reading gives other words, and nobody chose."""

    COLUMN = auto()
    HEADING = auto()


@dataclass(frozen=True)
class WordFile:
    path: Path
    words: tuple[str, ...]  # in lower case with their accents, of every playable length, in the file's order
    skipped: Mapping[Skip, int]  # how many entries, for each reason
    language: str = "en"
    meanings: Mapping[str, str] = field(default_factory=dict)  # by word, each one line
    left_out_entries: tuple[tuple[str, Skip], ...] = ()  # as they are written, in the file's order
    columns: tuple[Column, ...] = ()
    reading: Reading = Reading()  # what was used, with columns as numbers
    first_line: str | None = None  # the one that may be a heading
    doubts: frozenset[Doubt] = frozenset()
    missing_column: str | None = None  # the one that was asked for, if the file lacks it

    def kept(self, length: int | None = None) -> tuple[str, ...]:
        """The words, or only those that take this many tiles."""
        fold = language_for(self.language).fold
        return self.words if length is None else tuple(word for word in self.words if len(fold(word)) == length)

    def left_out(self, length: int | None = None) -> list[tuple[Skip, int]]:
        """The reasons for skipping, commonest first. Given a length, words of the other lengths count as skipped."""
        return (Counter(self.skipped) + Counter({Skip.LENGTH: len(self.words) - len(self.kept(length))})).most_common()

    def summary(self, length: int | None = None) -> str:
        """One line for the host on what was kept and skipped."""
        kept = len(self.kept(length))
        letters = length or f"{LENGTHS[0]} to {LENGTHS[-1]}"
        count = f"{kept:,} {'word' if kept == 1 else 'words'} of {letters} letters."
        titles = [entry for entry, reason in self.left_out_entries if reason == Skip.TITLE]
        return one_line(self.path, [count, *skipped_lines(self.left_out(length), ENGLISH, titles)])


def read_text(path: Path, limit: int) -> str:
    """The text of a file of at most `limit` bytes, in UTF-8, or in UTF-16 as PowerShell writes it."""
    return _decode(_read_bytes(path, limit), path, limit)


def read_words(path: Path, *, language: str = "en", column: str | None = None) -> WordFile:
    """The playable words of a file, or a `BadFile` that says what is wrong. `column` is a name or a number from 1."""
    file = parse_words(_read_bytes(path, _MOST_BYTES), path, language=language, reading=Reading(column))
    if file.doubts:
        names = tuple(f"{name} ({', '.join(sample[:2])})" for name, sample in file.columns[:20])
        raise UnclearFile(path, names if Doubt.COLUMN in file.doubts else (), file.missing_column, file.first_line)
    if not file.words:
        raise BadWordFile(file.path, FileProblem.NO_WORDS, skipped=tuple(file.left_out()))
    return file


def parse_words(
    data: bytes, name: str | Path, *, language: str = "en", reading: Reading = Reading(), most_words: int = _MOST_WORDS
) -> WordFile:
    """The likeliest reading, with its doubts and perhaps no words. A `BadWordFile` if no choice could cure the file."""
    path = Path(name)
    columns = _read_columns(data, path)
    asked, heading = choice.find(columns, reading.column or ""), reading.heading
    if heading is None and asked and not columns[asked[0]].is_all and any(map(str.isalpha, reading.column or "")):
        heading = True  # it was chosen by name
    if heading is not None:
        columns = [replace(column, has_heading=heading) if column.first_line else column for column in columns]
    chosen, is_doubtful = (asked, False) if asked else choice.word_column(columns, ask_if_several=bool(reading.column))
    first = columns[chosen[0]]
    sheets = {columns[at].sheet: columns[at] for at in chosen}
    # With several words in a row, a meaning could be any one's.
    obvious = [at for own in sheets.values() if len(sheets) == len(chosen) for at in choice.meanings_of(own, columns)]
    explaining = obvious if reading.meanings is None else choice.find(columns, reading.meanings)
    explaining = [at for at in explaining if columns[at].sheet in sheets]
    cells = sorted((cell for at in chosen for cell in columns[at].body()), key=lambda cell: cell[0])
    words, skipped = take_words(cells, language_for(language))
    letters = Counter(length for length, _ in {(len(word), letter) for word in words for letter in word})
    if max(letters.values(), default=0) > _MOST_LETTERS:
        raise BadWordFile(path, FileProblem.TOO_MANY_LETTERS, _MOST_LETTERS)
    if len(words) > most_words:
        raise BadWordFile(path, FileProblem.TOO_MANY_WORDS, most_words)
    skipped[:0] = [(title, Skip.TITLE) for column in sheets.values() for title in column.above_body()]
    meanings = {row: cell for at in reversed(explaining) for row, cell in reversed(columns[at].cells)}
    may_be_a_word = first.has_heading is None and ARTICLE.sub("", first.name).isalpha()
    return WordFile(
        path,
        tuple(words),
        dict(Counter(reason for _, reason in skipped)),
        language,
        {word: meaning for word, row in words.items() if (meaning := shown(meanings.get(row, ""), LONGEST_MEANING))},
        tuple(skipped),
        tuple(_described(column, number) for number, column in enumerate(columns, 1)),
        Reading(_numbers(chosen), _numbers(explaining), first.has_heading is not False),
        first.first_line,
        frozenset(compress(Doubt, (is_doubtful, may_be_a_word))),
        None if asked else reading.column,
    )


def english_guesses_note(answers: WordFile) -> str | None:
    """A note for the host, if answers that have no guess list of their own were read as English and are not."""
    if answers.language != "en" or looks_like(answers.words, language_for("en")):
        return None
    return f"Many words in {answers.path} are not English, but the other guesses, and so the hints, are English."


def _read_columns(data: bytes, path: Path) -> list[Cells]:
    if _DOCUMENT.match(data):
        raise BadWordFile(path, FileProblem.DOCUMENT)
    if data.startswith(b"PK\x03\x04") and len(data) <= _MOST_BYTES:
        columns = read_workbook(data, path)
    else:
        text = re.sub("(?m)^```.*", "", _decode(data, path, _MOST_BYTES))  # a Markdown fence
        if text.count("\n") > _MOST_LINES:
            raise BadWordFile(path, FileProblem.TOO_MANY_LINES, _MOST_LINES)
        structured = read_structured(text, path)
        columns = read_lines(text, path) if structured is None else structured
    if not columns:
        raise BadWordFile(path, FileProblem.NO_WORDS)
    if len(columns) > _MOST_COLUMNS:
        raise BadWordFile(path, FileProblem.TOO_MANY_COLUMNS, _MOST_COLUMNS)
    return columns


def _numbers(places: list[int]) -> str:
    return ",".join(str(at + 1) for at in places)


def _described(column: Cells, number: int) -> Column:
    name = f"{number}: {column.sheet} {column.heading}" if column.sheet else column.heading or str(number)
    return Column(shown(name, 50), tuple(shown(cell, 30) for _, cell in column.body()[:3]))


def _read_bytes(path: Path, limit: int) -> bytes:
    """At most one byte over the limit."""
    try:
        with Path(os.path.expanduser(path)).open("rb") as file:  # noqa: PTH111  # Path's own raises on "~words.txt"
            return file.read(limit + 1)
    except FileNotFoundError:
        raise BadLocalFile(path, "does not exist", "Check the name and the folder") from None
    except OSError as error:
        raise BadLocalFile(path, f"cannot be read ({error.strerror})", "Name a text file that you may read") from None


def _decode(data: bytes, path: Path, limit: int) -> str:
    if len(data) > limit:
        raise BadWordFile(path, FileProblem.TOO_LARGE, limit)
    try:
        text, _ = webencodings.decode(data, "utf-8", errors="strict")
    except UnicodeDecodeError:
        raise BadWordFile(path, FileProblem.NOT_TEXT if b"\0" in data else FileProblem.NOT_UTF8) from None
    if "\0" in text:
        raise BadWordFile(path, FileProblem.NOT_TEXT)
    return re.sub("\r\n?", "\n", text)
