"""Bounds borrowed from similar sets of words, which cost far less than counting every guess's groups again."""

import numpy as np

from wordle.solver._table import Words

_REMEMBERED = 1024


class SimilarSets:
    """If no guess splits a set into more than k groups, none splits it and d other words into more than k + d."""

    def __init__(self, words: Words) -> None:
        self._row_of = {word: row for row, word in enumerate(words)}
        self._members = np.zeros((len(words), _REMEMBERED), np.uint8)
        self._most_groups = np.zeros(_REMEMBERED, int)
        self._added = 0

    def add(self, words: Words, most_groups: int) -> None:
        slot = self._added % _REMEMBERED
        self._members[:, slot] = 0
        self._members[[self._row_of[word] for word in words], slot] = 1
        self._most_groups[slot] = most_groups
        self._added += 1

    def most_groups(self, words: Words) -> int:
        shared = self._members.take([self._row_of[word] for word in words], axis=0).sum(axis=0, dtype=np.uint16)
        return len(words) + min(int((self._most_groups - shared).min()), 0)
