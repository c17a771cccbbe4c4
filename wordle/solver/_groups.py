"""How guesses split words into groups, for every column of a table of codes at once."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordle.solver._clock import Clock
from wordle.solver._vocabulary import Codes, Ids

_MOST_COMPARED = 96  # with more rows, sorting each column beats comparing every pair of rows
_CELLS_AT_ONCE = 1 << 18  # keeps the work in the processor's cache, and the deadline checked often
_COMPARED_FOR_A_UNIT, _SORTED_FOR_A_UNIT, _LISTED_FOR_A_UNIT = 18_000, 180, 120  # cells, for a unit of work


class Groups(NamedTuple):
    """The groups of several guesses, end to end. `firsts` is where those of each guess begin."""

    codes: NDArray[np.int32]
    sizes: Ids
    firsts: Ids


def count_groups(codes: Codes, clock: Clock) -> Ids:
    if len(codes) > _MOST_COMPARED:
        return np.concatenate([_count_by_sorting(block) for block in _blocks(codes, clock, _SORTED_FOR_A_UNIT)])
    clock.spend(2 * len(codes))
    blocks = _blocks(codes, clock, _COMPARED_FOR_A_UNIT // len(codes))
    return np.concatenate([_count_by_comparing(block) for block in blocks])


def groups_in_blocks(codes: Codes, clock: Clock) -> Iterator[Groups]:
    for block in _blocks(codes, clock, _LISTED_FOR_A_UNIT):
        ordered = _sorted_columns(block)
        begins = np.ones(ordered.shape, bool)
        begins[:, 1:] = ordered[:, 1:] != ordered[:, :-1]
        starts = np.flatnonzero(begins)
        counts = begins.sum(axis=1)
        yield Groups(ordered.take(starts), np.diff(starts, append=ordered.size), counts.cumsum() - counts)


def _blocks(codes: Codes, clock: Clock, cells_for_a_unit: int) -> Iterator[Codes]:
    width = max(_CELLS_AT_ONCE // len(codes), 1)
    for start in range(0, codes.shape[1], width):
        block = codes[:, start : start + width]
        clock.spend(10 + block.size // cells_for_a_unit)
        yield block


def _count_by_comparing(codes: Codes) -> Ids:
    codes = np.ascontiguousarray(codes)
    is_first = codes[1:] != codes[:-1]
    for gap in range(2, len(codes)):
        is_first[gap - 1 :] &= codes[gap:] != codes[:-gap]
    counts: Ids = np.add.reduce(is_first.view(np.uint8), axis=0, dtype=np.uint8, initial=1).astype(np.intp)
    return counts


def _count_by_sorting(codes: Codes) -> Ids:
    ordered = _sorted_columns(codes)
    counts: Ids = 1 + (ordered[:, 1:] != ordered[:, :-1]).sum(axis=1)
    return counts


def _sorted_columns(codes: Codes) -> NDArray[np.int32]:
    ordered = codes.T.astype(np.int32, order="C")  # NumPy sorts this width with vector instructions on any processor
    ordered.sort(axis=1)
    return ordered
