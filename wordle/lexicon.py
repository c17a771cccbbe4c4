"""Word lists, and reading a word as people type it."""

import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Self

from wordle import errors

LENGTHS = (4, 5, 6, 7, 8)

_DATA = Path(__file__).with_name("data") / "en"
_LONGEST_TYPED = 200


@dataclass(frozen=True, eq=False, repr=False)
class Lexicon:
    """The words of one length."""

    length: int
    answers: tuple[str, ...]  # sorted
    guesses: frozenset[str]  # every accepted word, the answers among them
    barred: frozenset[str] = frozenset()  # accepted, but never an answer or a suggestion
    meanings: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def load(cls, length: int = 5, answers: Iterable[str] | None = None, guesses: Iterable[str] | None = None) -> Self:
        """The shipped lists, or your own lower-case words in place of either. Other lengths are left out."""
        if length not in LENGTHS:
            raise errors.NoSuchVariant("length", LENGTHS)
        secret = _of_length(length, _shipped(f"answers-{length}.txt") if answers is None else answers)
        if not secret:
            raise errors.TooFewAnswers(length, 1)
        accepted = _of_length(length, _shipped(f"guesses-{length}.txt") if guesses is None else guesses)
        # A list that someone supplies is taken as it is.
        barred = _of_length(length, _shipped("offensive.txt")) - secret if guesses is None else frozenset()
        meanings = dict(line.split("\t") for line in _shipped(f"definitions-{length}.tsv"))
        return cls(length, tuple(sorted(secret)), accepted | secret, barred, meanings)

    def __repr__(self) -> str:
        return f"<Lexicon of {len(self.answers)} answers and {len(self.guesses)} guesses of {self.length} letters>"

    @cached_property
    def alphabet(self) -> str:
        return _letters(self.guesses)

    @cached_property
    def everyday(self) -> tuple[str, ...]:
        """The words that most people know, commonest first. Every answer counts as one."""
        known = dict.fromkeys((*_shipped(f"everyday-{self.length}.txt"), *self.answers))
        return tuple(word for word in known if word in self.guesses and word not in self.barred)

    def without(self, words: Collection[str]) -> Self:
        """The same lists, with these words barred."""
        if self.guesses.isdisjoint(words):
            return self
        barred = self.barred | frozenset(words)
        return replace(self, answers=tuple(word for word in self.answers if word not in barred), barred=barred)

    @cached_property
    def widened(self) -> Self:
        """The same lists, where any word that is not barred may be the answer."""
        wide = replace(self, answers=tuple(sorted(self.guesses - self.barred)))
        vars(wide)["everyday"] = self.everyday  # an obscure word stays obscure
        return wide

    def read(self, typed: str, *, also: Collection[str] = ()) -> str:
        """The accepted word that someone meant, or an `IllegalGuess` that names what is wrong."""
        word = typed if typed in self.guesses else letters_of(typed, keep=self.alphabet + "".join(also))
        if len(word) != self.length:
            raise errors.WrongLength(len(word), self.length)
        if word not in self.guesses and word not in also:
            raise errors.UnknownWord(word)
        return word


def letters_of(typed: str, keep: str = "") -> str:
    """Lower-case letters, without the spaces, quotes or markdown around them. Accents fold, except on `keep`."""
    if len(typed) > _LONGEST_TYPED:
        raise errors.NotLetters
    text = unicodedata.normalize("NFKC", typed).lower()
    text = "".join(char for char in text if not char.isspace() and unicodedata.category(char) != "Cf")
    core = text.strip("".join(char for char in text if _is_wrapping(char)))
    word = "".join(char if char in keep else _unaccented(char) for char in core)
    if not word.isalpha():
        raise errors.NotLetters
    return word


def _is_wrapping(char: str) -> bool:
    return char in "`|~" or (unicodedata.category(char).startswith("P") and char != "@")


def _unaccented(char: str) -> str:
    return "".join(part for part in unicodedata.normalize("NFD", char) if not unicodedata.combining(part))


def _of_length(length: int, words: Iterable[str]) -> frozenset[str]:
    return frozenset(word for word in words if len(word) == length)


@lru_cache(maxsize=16)  # each server with vetoes has its own Lexicon over the same guesses
def _letters(words: frozenset[str]) -> str:
    return "".join(sorted(set("".join(words))))


def _shipped(name: str) -> list[str]:
    return (_DATA / name).read_text(encoding="utf-8").splitlines()
