"""The accepted words as arrays, and the fast scorer.

A word is its index in alphabetical order. Colours are a base-3 code, in which grey is 0, yellow 1 and green 2.
"""

from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from hashlib import sha256
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordle.feedback import GREEN, GREY, YELLOW
from wordle.solver._clock import Clock

Ids = NDArray[np.intp]
Codes = NDArray[np.unsignedinteger[Any]]

_DIGITS = GREY + YELLOW + GREEN


def encode(colours: str) -> int:
    return sum(_DIGITS.index(colour) * 3**place for place, colour in enumerate(colours))


def decode(code: int, length: int) -> str:
    return "".join(_DIGITS[code // 3**place % 3] for place in range(length))


class Vocabulary:
    def __init__(self, words: Iterable[str]) -> None:
        self.words = sorted(words)
        self.length = len(self.words[0])
        self.solved = encode(GREEN * self.length)
        self.id_of = {word: index for index, word in enumerate(self.words)}
        points = np.frombuffer("".join(self.words).encode("utf-32-le"), "<u4").reshape(-1, self.length)
        alphabet = np.flatnonzero(np.bincount(points.ravel()))
        self.letter_ids = {chr(point): index for index, point in enumerate(alphabet.tolist())}
        self.spellings = np.searchsorted(alphabet, points).astype(np.uint16)
        # places[letter, word] has a bit for each place where the word holds that letter.
        self.places = np.zeros((len(alphabet), len(self.words)), np.min_scalar_type((1 << self.length) - 1))
        for place, letters in enumerate(self.spellings.T):
            self.places[letters, np.arange(len(self.words))] |= 1 << place
        self._code_type = np.min_scalar_type(self.solved)
        self.code_bytes = self._code_type.itemsize

    @cached_property
    def digest(self) -> bytes:
        return sha256(" ".join(self.words).encode()).digest()

    def ids(self, words: Iterable[str]) -> Ids:
        """The ids of those words that are listed."""
        return np.array([index for index in map(self.id_of.get, words) if index is not None], np.intp)

    def letters_that_vary(self, words: Ids) -> NDArray[np.bool_]:
        """For each letter, whether it is in different places in some of these words. No other letter tells anything."""
        places = self.places.take(words, axis=1)
        varies: NDArray[np.bool_] = (places != places[:, :1]).any(axis=1)
        return varies

    def score(self, guess: str, answers: Ids) -> Codes:
        """The codes of one guess, listed or not, against some answers."""
        codes = np.zeros(len(answers), self._code_type)
        for letter in self.letter_ids.keys() & set(guess):
            places = sum(1 << place for place, held in enumerate(guess) if held == letter)
            codes += _parts_for_guess(self.length, places).take(self.places[self.letter_ids[letter]].take(answers))
        return codes

    def score_few(self, guesses: Ids, answers: Ids) -> Codes:
        """The same table as `score_all`, by a way that is quicker for a few words."""
        parts = _parts(self.length, self.places[:, None, guesses], self.places[:, answers, None])
        codes: Codes = parts.sum(axis=0, dtype=parts.dtype)
        return codes

    def score_all(self, guesses: Ids, answers: Ids, clock: Clock) -> Codes:
        """The codes with a row for each answer and a column for each guess."""
        codes = np.zeros((len(answers), len(guesses)), self._code_type)
        rows = list(codes)
        for in_answers, in_words in zip(self.places[:, answers], self.places, strict=True):
            holders = np.flatnonzero(in_answers)
            if not holders.size:
                continue
            clock.spend(10 + len(guesses) // 1000 + holders.size * (1 + len(guesses) // 2200))
            in_guesses = in_words.take(guesses).astype(np.intp)
            for places in set(in_answers[holders].tolist()):
                part = _parts_for_answer(self.length, places).take(in_guesses)
                for row in np.flatnonzero(in_answers == places).tolist():
                    rows[row] += part
        return codes


@lru_cache(maxsize=6)  # few, to bound memory: building one again takes some tens of milliseconds
def vocabulary_of(guesses: frozenset[str]) -> Vocabulary:
    return Vocabulary(guesses)


def _parts(length: int, in_guess: NDArray[Any] | int, in_answer: NDArray[Any] | int) -> Codes:
    """What one letter adds to a code, by its places in the guess and its places in the answer.

    Letters never affect each other's colours, so a code is the sum of these parts.
    """
    green, yellows = in_guess & in_answer, _yellows(length)
    parts: Codes = 2 * yellows[length, green] + yellows[np.bitwise_count(in_answer ^ green), in_guess ^ green]
    return parts


# A table of every pair of places would take 64 MiB at twelve letters. One of its rows or columns takes 16 kiB.
@lru_cache(maxsize=512)
def _parts_for_guess(length: int, in_guess: int) -> Codes:
    return _parts(length, in_guess, np.arange(1 << length))


@lru_cache(maxsize=512)
def _parts_for_answer(length: int, in_answer: int) -> Codes:
    return _parts(length, np.arange(1 << length), in_answer)


@cache
def _yellows(length: int) -> Codes:
    """At [count, places], the code in which the first `count` of those places are yellow."""
    left_over, places = np.indices((length + 1, 1 << length))
    codes = np.zeros_like(places)
    for place in range(length):
        yellow = (places >> place & 1) * (left_over > 0)
        left_over -= yellow
        codes += yellow * 3**place
    return codes.astype(np.min_scalar_type(3**length - 1))
