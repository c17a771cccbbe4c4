"""The least that a guess or a set of words can cost on one board, worked out from counts of groups.

A set of n words costs at least 2n - 1, because the next guess can find only one of them. So a guess that makes k groups
costs at least 3n - k, or one less if it could be the answer. A set costs at least the lowest such bound of any guess.
"""

import numpy as np
from numpy.typing import NDArray

from wordle.solver._costs import LOSS, UNLIMITED
from wordle.solver._vocabulary import Ids

_REMEMBERED = 1024


def floors(size: int, groups: Ids, candidates: Ids | NDArray[np.bool_], turns: int) -> Ids:
    """The least that each guess can cost. With one or two turns left, that is what it does cost."""
    if turns > 2:
        least = 3 * size - groups  # a group of m words costs at least 2m - 1
    elif turns == 2:
        least = 2 * size + (size - groups) * LOSS
    else:
        least = np.full(len(groups), size + size * LOSS)
    least[candidates] -= 1 if turns > 1 else LOSS
    if size > 1:
        least[groups == 1] = UNLIMITED  # a guess that tells nothing only wastes a turn
    return least


def cost_of_guessing_blindly(size: int, turns: int) -> int:
    """The cost of trying the words one by one, which is best with two words or with one turn."""
    won = min(size, turns)
    return won * (won + 1) // 2 + (size - won) * (turns + LOSS)


class SimilarSets:
    """Bounds a set's groups by those of recent, similar sets, which is far quicker than counting them.

    If no guess splits a set into more than k groups, none splits it and d other words into more than k + d.
    A set is given as a mask over the same `size` words.
    """

    def __init__(self, size: int) -> None:
        self._members = np.zeros(((size + 63) // 64, _REMEMBERED), np.uint64)  # a column of bits for each set
        self._most_groups = np.zeros(_REMEMBERED, np.int16)
        self._added = 0

    def add(self, members: NDArray[np.bool_], most_groups: int) -> None:
        slot = self._added % _REMEMBERED
        self._members[:, slot] = self._bits(members)
        self._most_groups[slot] = most_groups
        self._added += 1

    def least_surplus(self, members: NDArray[np.bool_]) -> int:
        """By how many, at least, these words outnumber the groups that any guess makes of them."""
        shared = np.bitwise_count(self._members[:, : self._added] & self._bits(members)[:, None])
        return int((shared.sum(axis=0, dtype=np.int16) - self._most_groups[: self._added]).max(initial=0))

    def _bits(self, members: NDArray[np.bool_]) -> NDArray[np.uint64]:
        return np.frombuffer(np.packbits(members).tobytes().ljust(8 * len(self._members), b"\0"), np.uint64)
