"""Read a word list as people save it. docs/word-files.md has the formats and the limits."""

import os
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

import webencodings  # type: ignore[import-untyped]

from wordle._wordformats import find_entries
from wordle.catalogue import ENGLISH
from wordle.file_errors import BadLocalFile, BadWordFile, FileProblem, Skip, one_line, skipped_lines
from wordle.language import Language, language_for
from wordle.lexicon import LENGTHS, looks_english

_MOST_BYTES = 20_000_000  # Debian's largest English dictionary has 7 million
_MOST_LINES = 2_000_000
_MOST_WORDS = 500_000
_MOST_LETTERS = 100  # Vietnamese has 89, with its tones
_MOST_MARKS = 30  # in a row, as in Unicode's stream-safe text. Normalising a longer run takes quadratic time
_LONGEST_ENTRY = 100

_ROMAN_NUMERAL = re.compile(r"m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")


@dataclass(frozen=True)
class WordFile:
    path: Path
    words: tuple[str, ...]  # in lower case with their accents, of every playable length, in the file's order
    skipped: Mapping[Skip, int]  # how many entries, for each reason
    language: str = "en"
    meanings: Mapping[str, str] = field(default_factory=dict)  # by word, each one line

    def kept(self, length: int | None = None) -> tuple[str, ...]:
        """The words, or only those that take this many tiles."""
        fold = language_for(self.language).fold
        return self.words if length is None else tuple(word for word in self.words if len(fold(word)) == length)

    def left_out(self, length: int | None = None) -> list[tuple[Skip, int]]:
        """The reasons for skipping, commonest first. Given a length, words of the other lengths count as skipped."""
        return (Counter(self.skipped) + Counter({Skip.LENGTH: len(self.words) - len(self.kept(length))})).most_common()

    def is_foreign(self) -> bool:
        """Whether it was read as English, which is the default, although many of its words are not."""
        return self.language == "en" and not looks_english(self.words)

    def summary(self, length: int | None = None) -> str:
        """One line for the host on what was kept and skipped."""
        kept = len(self.kept(length))
        letters = length or f"{LENGTHS[0]} to {LENGTHS[-1]}"
        count = f"{kept:,} {'word' if kept == 1 else 'words'} of {letters} letters."
        return one_line(self.path, [count, *skipped_lines(self.left_out(length), ENGLISH)])


def read_text(path: Path, limit: int) -> str:
    """The text of a file of at most `limit` bytes, in UTF-8, or in UTF-16 as PowerShell writes it."""
    return _decode(_read_bytes(path, limit), path, limit)


def read_words(path: Path, *, language: str = "en", column: str | None = None) -> WordFile:
    """The playable words of a file, or a `BadFile` that says what is wrong. `column` is a name or a number from 1."""
    return parse_words(_read_bytes(path, _MOST_BYTES), path, language=language, column=column)


def parse_words(
    data: bytes, name: str | Path, *, language: str = "en", column: str | None = None, most_words: int = _MOST_WORDS
) -> WordFile:
    """As `read_words`, for the bytes of an upload. Each refusal of the file is a `BadWordFile`."""
    path = Path(name)
    text = _decode(data, path, _MOST_BYTES)
    if not text.strip():
        raise BadWordFile(path, FileProblem.NO_WORDS)
    if text.count("\n") > _MOST_LINES:
        raise BadWordFile(path, FileProblem.TOO_MANY_LINES, _MOST_LINES)
    if _has_run_of_marks(text):
        raise BadWordFile(path, FileProblem.TOO_MANY_MARKS, _MOST_MARKS)
    entries = find_entries(unicodedata.normalize("NFC", text), path, column or None)
    words, skipped = _playable(entries.found, language_for(language))
    skipped = Counter({Skip.TITLE: entries.in_titles}) + skipped
    if not words:
        raise BadWordFile(path, FileProblem.NO_WORDS, skipped=tuple(skipped.most_common()))
    if _largest_alphabet(words) > _MOST_LETTERS:
        raise BadWordFile(path, FileProblem.TOO_MANY_LETTERS, _MOST_LETTERS)
    if len(words) > most_words:
        raise BadWordFile(path, FileProblem.TOO_MANY_WORDS, most_words)
    return WordFile(path, tuple(words.values()), dict(skipped), language)


def english_guesses_note(answers: WordFile) -> str | None:
    """A note for the host, if answers that have no guess list of their own were read as English and are not."""
    if not answers.is_foreign():
        return None
    return f"Many words in {answers.path} are not English, but the other guesses, and so the hints, are English."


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
        raise BadWordFile(path, FileProblem.NOT_TEXT) from None
    if "\0" in text:
        raise BadWordFile(path, FileProblem.NOT_TEXT)
    return re.sub("\r\n?", "\n", text)


def _has_run_of_marks(text: str) -> bool:
    marks = "" if text.isascii() else "".join(filter(_is_mark, set(text)))
    return bool(marks and re.search(f"[{marks}]{{{_MOST_MARKS + 1}}}", text))


def _is_mark(char: str) -> bool:
    return unicodedata.category(char).startswith("M")


def _playable(entries: list[str], language: Language) -> tuple[dict[str, str], Counter[Skip]]:
    """Each word as it is played, with its spelling, and how many entries were skipped for each reason."""
    # A capital marks a name only where most entries do without one. German gives one to every noun.
    capitals_are_names = language.code != "de" and 2 * sum(map(str.islower, entries)) > len(entries)
    words: dict[str, str] = {}
    skipped: Counter[Skip] = Counter()
    for entry, copies in Counter(entries).items():
        word = language.lower(entry[:_LONGEST_ENTRY])
        if not word.isalpha():
            skipped[_why_not_letters(word)] += copies
        elif capitals_are_names and entry != entry.lower():
            skipped[Skip.NAME] += copies
        elif len(folded := language.fold(word)) not in LENGTHS:
            skipped[Skip.LENGTH] += copies
        elif _ROMAN_NUMERAL.fullmatch(word):
            skipped[Skip.NUMERAL] += copies
        elif folded in words:
            skipped[Skip.REPEAT] += copies
        else:
            words[folded] = word
            if copies > 1:
                skipped[Skip.REPEAT] += copies - 1
    return words, skipped


def _why_not_letters(entry: str) -> Skip:
    if "'" in entry or "’" in entry:
        return Skip.APOSTROPHE
    if len(entry.split()) > 1:
        return Skip.PHRASE
    if entry and all(char.isalpha() or _is_mark(char) for char in entry):
        return Skip.MARKS
    return Skip.NOT_LETTERS


def _largest_alphabet(words: Iterable[str]) -> int:
    """The most letters that a game could meet, which plays words of one length."""
    letters = defaultdict[int, set[str]](set)
    for word in words:
        letters[len(word)].update(word)
    return max(map(len, letters.values()))
