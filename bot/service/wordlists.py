"""The host's word lists, loaded a length at a time when first played."""

import logging
from collections.abc import Collection
from pathlib import Path
from typing import Self

from bot.errors import Refusal
from wordle.errors import TooFewAnswers
from wordle.lexicon import LENGTHS, Lexicon, letters_of
from wordle.wordfile import read_words

_log = logging.getLogger(__name__)


class WordLists:
    def __init__(self, answers: Collection[str] | None = None, guesses: Collection[str] | None = None) -> None:
        self._answers, self._guesses = answers, guesses
        self._loaded: dict[int, Lexicon] = {}
        lengths = LENGTHS if answers is None else [len(word) for word in answers]
        self._lengths = set(lengths)
        # What a game gets unless it asks: five letters, or the commonest length of a list that has none.
        self.usual_length = 5 if 5 in lengths else max(LENGTHS, key=lengths.count)

    @classmethod
    def read(cls, answers: Path | None, guesses: Path | None) -> Self:
        return cls(_words_in(answers), _words_in(guesses))

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return type(self), (self._answers, self._guesses)  # the worker loads only the lengths that it needs

    def check_has_answers(self, length: int) -> None:
        if length not in self._lengths:
            raise TooFewAnswers(length, 1)

    def of(self, length: int) -> Lexicon:
        """Shipped answers stand in where the host's lack this length, so that older games and challenges go on."""
        if length not in self._loaded:
            answers = self._answers if length in self._lengths else None
            self._loaded[length] = Lexicon.load(length, answers, self._guesses)
        return self._loaded[length]

    def for_hints(self, length: int, vetoed: Collection[str], *, any_word: bool) -> Lexicon:
        """What hints draw on. The secret of a challenge may be any accepted word."""
        return (self.of(length).widened if any_word else self.of(length)).without(vetoed)

    def accepted(self, typed: str) -> str:
        """The accepted word, of any length, that someone meant."""
        letters = letters_of(typed)
        if len(letters) not in LENGTHS:
            raise Refusal(f"Use a word of {LENGTHS[0]} to {LENGTHS[-1]} letters. That has {len(letters)}.")
        return self.of(len(letters)).read(typed)


def _words_in(path: Path | None) -> tuple[str, ...] | None:
    if path is None:
        return None
    found = read_words(path)
    _log.info("%s", found.summary())
    return found.words
