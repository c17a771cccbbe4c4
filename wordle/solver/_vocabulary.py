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
        self.places = np.zeros((len(alphabet), len(self.words)), np.uint8)
        for place, letters in enumerate(self.spellings.T):
            self.places[letters, np.arange(len(self.words))] |= 1 << place
        self._parts = _parts_of_codes(self.length)
        self.code_bytes = self._parts.itemsize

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
        codes = np.zeros(len(answers), self._parts.dtype)
        for letter in self.letter_ids.keys() & set(guess):
            places = sum(1 << place for place, held in enumerate(guess) if held == letter)
            codes += self._parts[places].take(self.places[self.letter_ids[letter]].take(answers))
        return codes

    def score_few(self, guesses: Ids, answers: Ids) -> Codes:
        """The same table as `score_all`, by a way that is quicker for a few words."""
        parts = self._parts[self.places[:, None, guesses], self.places[:, answers, None]]
        codes: Codes = parts.sum(axis=0, dtype=parts.dtype)
        return codes

    def score_all(self, guesses: Ids, answers: Ids, clock: Clock) -> Codes:
        """The codes with a row for each answer and a column for each guess."""
        codes = np.zeros((len(answers), len(guesses)), self._parts.dtype)
        rows = list(codes)
        for in_answers, in_words in zip(self.places[:, answers], self.places, strict=True):
            holders = np.flatnonzero(in_answers)
            if not holders.size:
                continue
            clock.spend(10 + len(guesses) // 1000 + holders.size * (1 + len(guesses) // 2200))
            in_guesses = in_words.take(guesses).astype(np.intp)
            for places in set(in_answers[holders].tolist()):
                part = self._parts[:, places].take(in_guesses)
                for row in np.flatnonzero(in_answers == places).tolist():
                    rows[row] += part
        return codes


@lru_cache(maxsize=6)  # few, to bound memory: building one again takes some tens of milliseconds
def vocabulary_of(guesses: frozenset[str]) -> Vocabulary:
    return Vocabulary(guesses)


@cache
def _parts_of_codes(length: int) -> Codes:
    """What one letter adds to a code, by its places in the guess and its places in the answer.

    Letters never affect each other's colours, so a code is the sum of these parts.
    """
    in_guess, in_answer = np.indices((1 << length, 1 << length))
    left_over = np.bitwise_count(in_answer & ~in_guess).astype(int)
    parts = np.zeros_like(in_guess)
    for place in range(length):
        green = (in_guess & in_answer) >> place & 1
        yellow = ((in_guess & ~in_answer) >> place & 1) * (left_over > 0)
        left_over -= yellow
        parts += (2 * green + yellow) * 3**place
    return parts.astype(np.min_scalar_type(3**length - 1))
