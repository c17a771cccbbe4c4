"""The codes of some candidates against the guesses that are playable there."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

import numpy as np

from wordle.solver._clock import OutOfReach
from wordle.solver._groups import count_groups
from wordle.solver._problem import Problem
from wordle.solver._vocabulary import Codes, Ids

Words = tuple[int, ...]  # ids, in order
Node = tuple[Words, int, int]  # the words left, the turns left and the clues

_MOST_BYTES = 40 << 20
_WORTH_SKIPPING_GUESSES = 30  # words; for fewer, counting every guess is quicker


def split(words: Words, codes: Iterable[int]) -> dict[int, list[int]]:
    groups = defaultdict(list)
    for word, code in zip(words, codes, strict=True):
        groups[code].append(word)
    return groups


class Table:
    """A row for each word and a column for each guess. The codes are worked out when first needed."""

    def __init__(self, problem: Problem, words: Words, guesses: Ids, clues: int, codes: Codes | None = None) -> None:
        self._problem = problem
        self.words, self.guesses, self.clues = words, guesses, clues
        self._codes = codes

    @property
    def fits(self) -> bool:
        return len(self.words) * len(self.guesses) * self._problem.vocabulary.code_bytes <= _MOST_BYTES

    @property
    def codes(self) -> Codes:
        if self._codes is None:
            if not self.fits:
                raise OutOfReach
            self._codes = self._problem.vocabulary.score_all(self.guesses, np.array(self.words), self._problem.clock)
        return self._codes

    def in_parts(self) -> Iterator[Codes]:
        """The codes, cut between columns if they are too many to hold at once."""
        if self.fits:
            yield self.codes
            return
        width = _MOST_BYTES // (len(self.words) * self._problem.vocabulary.code_bytes)
        for start in range(0, len(self.guesses), width):
            yield Table(self._problem, self.words, self.guesses[start : start + width], self.clues).codes

    @cached_property
    def groups(self) -> Ids:
        """The number of groups that each guess makes."""
        return np.concatenate([count_groups(codes, self._problem.clock) for codes in self.in_parts()])

    def count_finest_groups(self) -> Ids:
        """`groups` for the guesses that make the most groups or one fewer, and an upper bound for the others.

        A guess makes at most 3^t groups if only t of its tiles can change colour, so most need no counting.
        """
        if len(self.words) < _WORTH_SKIPPING_GUESSES or not self.fits:
            return self.groups
        vocabulary = self._problem.vocabulary
        telling = vocabulary.places[vocabulary.letters_that_vary(np.array(self.words))]
        tiles = np.bitwise_count(np.bitwise_or.reduce(telling)).take(self.guesses)
        groups, most = np.ones(len(self.guesses), np.intp), 0
        for count in range(vocabulary.length, 0, -1):
            columns = np.flatnonzero(tiles == count)
            if 3**count < most - 1:
                groups[columns] = 3**count
            elif columns.size:
                groups[columns] = counted = count_groups(self.codes.take(columns, axis=1), self._problem.clock)
                most = max(most, counted.max())
        return groups

    def codes_of(self, guess: str) -> Codes:
        """The column of a guess, which need not be one of the table's."""
        vocabulary = self._problem.vocabulary
        if self._codes is not None and (index := vocabulary.id_of.get(guess)) is not None:
            column = self.guesses.searchsorted(index)
            if column < len(self.guesses) and self.guesses[column] == index:
                return self._codes[:, column].copy()
        return vocabulary.score(guess, np.array(self.words))

    def codes_among(self, words: Words) -> Codes:
        """The codes of some of the words against each other."""
        if self._codes is None:
            return self._problem.vocabulary.score_few(np.array(words), np.array(words))
        codes: Codes = self._codes[np.array(self.rows_of(words))[:, None], self.columns_of(words)]
        return codes

    @cached_property
    def _row_of(self) -> dict[int, int]:
        return {word: row for row, word in enumerate(self.words)}

    def narrowed(self, words: Words, clues: int) -> "Table":
        """The table of a later position."""
        self._problem.clock.spend(20 + 50 * (clues != self.clues) + len(words) * len(self.guesses) // 8000)
        codes = self.codes.take(self.rows_of(words), axis=0) if self.fits else None
        table = Table(self._problem, words, self.guesses, clues, codes)
        if clues == self.clues:
            return table
        return table.with_columns(self._problem.clue_rules.playable(clues, words[0]).take(self.guesses).nonzero()[0])

    def with_columns(self, columns: Ids) -> "Table":
        codes = None if self._codes is None else self._codes.take(columns, axis=1)
        return Table(self._problem, self.words, self.guesses[columns], self.clues, codes)

    def rows_of(self, words: Words) -> list[int]:
        return [self._row_of[word] for word in words]

    def columns_of(self, words: Words) -> Ids:
        """Guesses are in order, and every word that fits is among them."""
        return self.guesses.searchsorted(words)
