"""The lists in `wordle/data`. Each is read on first use and then shared, so never change one."""

from functools import cache
from pathlib import Path

from wordle.language import Language

_DATA = Path(__file__).with_name("data")


def answers(language: Language, length: int) -> frozenset[str]:
    return frozenset(_lines(language, length, f"answers-{length}.txt"))


@cache
def guesses(language: Language, length: int) -> frozenset[str]:
    return frozenset(_lines(language, length, f"guesses-{length}.txt"))


@cache
def offensive(language: Language, length: int) -> frozenset[str]:
    return frozenset(word for word in _lines(language, length, "offensive.txt") if len(word) == length)


@cache
def barred(language: Language, length: int) -> frozenset[str]:
    """The offensive words, and those that are fit to guess but not to be an answer or a suggestion."""
    unsuitable = (word for word in _optional_lines(language, "unsuitable.txt") if len(word) == length)
    return offensive(language, length).union(unsuitable)


@cache
def everyday(language: Language, length: int) -> tuple[str, ...]:
    """Commonest first."""
    return tuple(_lines(language, length, f"everyday-{length}.txt"))


@cache
def likely(language: Language, length: int) -> tuple[str, ...]:
    """The words that another Wordle may choose. A language without that list uses its everyday words."""
    return tuple(_optional_lines(language, f"likely-{length}.txt")) or everyday(language, length)


@cache
def meanings(language: Language, length: int) -> dict[str, str]:
    return dict(line.split("\t") for line in _optional_lines(language, f"definitions-{length}.tsv"))


@cache
def spellings(language: Language, length: int) -> dict[str, str]:
    """The true spelling of each word that is played differently, as razón is played as razon."""
    return dict(line.split("\t") for line in _optional_lines(language, f"spellings-{length}.tsv"))


def _lines(language: Language, length: int, name: str) -> list[str]:
    return _read(_DATA / language.code / name) if length in language.lengths else []


def _optional_lines(language: Language, name: str) -> list[str]:
    path = _DATA / language.code / name
    return _read(path) if path.exists() else []


def _read(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines()
