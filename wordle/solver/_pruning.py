"""Guesses that a search may skip, because another one is at least as good here and in every later position."""

from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from wordle.game import Difficulty
from wordle.solver._dictionary import Ids
from wordle.solver._problem import Problem
from wordle.solver._table import Table

_LARGEST_ALPHABET = 255  # a letter must fit a byte
_WORTH_PRUNING = 20  # words; in normal difficulty, fewer are searched in less time than this takes


def useful_columns(problem: Problem, table: Table) -> Ids:
    """Blank the letters that can tell nothing new. Guesses that then look alike are the same move.

    In normal difficulty, a guess also gives way to one that fills in its blanks. In the others, learning more can hurt.
    """
    dictionary, difficulty = problem.dictionary, problem.position.rules.difficulty
    quick = difficulty == Difficulty.NORMAL and len(table.words) < _WORTH_PRUNING
    if quick or difficulty == Difficulty.ULTRA or len(dictionary.letter_ids) > _LARGEST_ALPHABET:
        return np.arange(len(table.guesses))
    places = dictionary.places[:, table.words]
    telling = (places != places[:, :1] if difficulty == Difficulty.NORMAL else places).any(axis=1)
    letters = np.zeros((len(table.guesses), 8), np.uint8)
    letters[:, : dictionary.length] = (np.arange(1, len(places) + 1) * telling)[dictionary.spellings[table.guesses]]
    patterns, columns = np.unique(letters.view("<u8").ravel(), return_index=True)
    if difficulty == Difficulty.NORMAL:
        columns = columns[~_can_be_filled_in(patterns, dictionary.length)]
    return np.union1d(columns, table.columns_of(table.words))


def _can_be_filled_in(patterns: NDArray[np.uint64], length: int) -> NDArray[np.bool_]:
    weaker = []
    for first, second in combinations_with_replacement(range(length), 2):  # a third blank seldom pays
        blanked = patterns & ~np.uint64(255 << 8 * first | 255 << 8 * second)
        weaker.append(blanked[blanked != patterns])
    ordered = np.sort(np.concatenate(weaker))
    found: NDArray[np.bool_] = ordered.searchsorted(patterns, "right") > ordered.searchsorted(patterns)
    return found
