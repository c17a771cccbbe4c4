"""Guesses that a search may skip, because another one is at least as good here and in every later position."""

import numpy as np
from numpy.typing import NDArray

from wordle.game import Difficulty
from wordle.solver._problem import Problem
from wordle.solver._table import Table
from wordle.solver._vocabulary import Ids

_LARGEST_ALPHABET = 255  # a letter must fit a byte
_LONGEST_WORD = 8  # and a word eight bytes. Longer ones seldom look alike
_WORTH_PRUNING = 40  # words; in normal difficulty, fewer are searched in less time than this takes


def useful_columns(problem: Problem, table: Table) -> Ids:
    """Blank the letters that can tell nothing new. Guesses that then look alike are the same move.

    In normal difficulty, a guess is also skipped if another is the same with one blank filled in. Not so in hard or
    ultra, where a further clue restricts later guesses.
    """
    vocabulary, difficulty = problem.vocabulary, problem.position.rules.difficulty
    quick = difficulty == Difficulty.NORMAL and len(table.words) < _WORTH_PRUNING
    too_large = len(vocabulary.letter_ids) > _LARGEST_ALPHABET or vocabulary.length > _LONGEST_WORD
    if quick or too_large or difficulty == Difficulty.ULTRA:
        return np.arange(len(table.guesses))
    words = np.array(table.words)
    normal = difficulty == Difficulty.NORMAL
    telling = vocabulary.letters_that_vary(words) if normal else vocabulary.places[:, words].any(axis=1)
    letters = np.zeros((len(table.guesses), _LONGEST_WORD), np.uint8)
    kept_letters = (np.arange(1, len(vocabulary.places) + 1) * telling).astype(np.uint8)
    letters[:, : vocabulary.length] = kept_letters.take(vocabulary.spellings.take(table.guesses, axis=0))
    patterns = letters.view("<u8").ravel()
    columns = patterns.argsort()
    patterns = patterns[columns]
    starts = np.flatnonzero(np.append(True, patterns[1:] != patterns[:-1]))
    patterns, columns = patterns[starts], np.minimum.reduceat(columns, starts)
    useful = np.zeros(len(table.guesses), bool)
    useful[columns] = ~_can_be_filled_in(patterns, vocabulary.length) if normal else True
    useful[table.columns_of(table.words)] = True
    return np.flatnonzero(useful)


def _can_be_filled_in(patterns: NDArray[np.uint64], length: int) -> NDArray[np.bool_]:
    weaker = []
    for place in range(length):  # a second blank costs more to look for than it saves
        letter = patterns & np.uint64(255 << 8 * place)
        weaker.append((patterns ^ letter)[letter > 0])
    ordered = np.sort(np.concatenate(weaker))
    found: NDArray[np.bool_] = ordered.searchsorted(patterns, "right") > ordered.searchsorted(patterns)
    return found
