"""Reads an uploaded file into what its preview shows. This runs in a worker, so the result is of a bounded size."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from wordle.file_errors import Skip
from wordle.language import language_for
from wordle.language_check import looks_like
from wordle.wordfile import Column, Doubt, Reading, parse_words

MOST_WORDS = 10_000
MOST_COLUMNS = 24  # to choose among. A menu has 25 places, and one may go to "no meanings"
_MOST_NAMED = 5000  # of the entries that were skipped for one reason


class Upload(NamedTuple):
    """A file, and what an admin has chosen about how to read it."""

    file_name: str
    data: bytes
    language: str
    reading: Reading


class Skipped(NamedTuple):
    reason: Skip
    total: int
    entries: list[str]  # the first of them


class Preview(NamedTuple):
    language: str
    words: tuple[str, ...]
    meanings: Mapping[str, str]
    lengths: Mapping[int, int]  # how many words have each, shortest first
    skipped: list[Skipped]
    columns: Mapping[str, Column]  # the first few, by number
    column_count: int
    reading: Reading  # what was used, whether chosen or guessed
    first_line: str | None
    doubts: frozenset[Doubt]
    missing_column: str | None
    fits_language: bool

    @property
    def lengths_without_dictionary(self) -> list[int]:
        return [length for length in self.lengths if length not in language_for(self.language).lengths]


def read(upload: Upload) -> Preview:
    language = language_for(upload.language)
    file = parse_words(
        upload.data, upload.file_name, language=upload.language, reading=upload.reading, most_words=MOST_WORDS
    )
    by_reason = defaultdict[Skip, list[str]](list)
    for entry, reason in file.left_out_entries:
        by_reason[reason].append(entry)
    skipped = [Skipped(reason, len(entries), entries[:_MOST_NAMED]) for reason, entries in by_reason.items()]
    columns = {str(number): column for number, column in enumerate(file.columns[:MOST_COLUMNS], 1)}
    return Preview(
        upload.language,
        file.words,
        file.meanings,
        dict(sorted(Counter(len(language.fold(word)) for word in file.words).items())),
        skipped,
        columns,
        len(file.columns),
        file.reading,
        file.first_line,
        file.doubts,
        file.missing_column,
        looks_like(file.words, language),
    )
