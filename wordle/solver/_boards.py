"""Exact endgames on several boards. A case is one way to give every open board its own secret."""

from collections import Counter, defaultdict
from itertools import chain, product
from math import prod

import numpy as np

from wordle.solver._clock import OutOfReach
from wordle.solver._costs import LOSS, Memo
from wordle.solver._problem import Problem
from wordle.solver._table import Table, Words
from wordle.solver._vocabulary import Ids

Cases = tuple[Words, ...]  # each lists the secrets of the boards still open

_MOST_CASES = 400
_MOST_WORDS = 60


class BoardsSearch:
    def __init__(self, problem: Problem) -> None:
        boards = [board.tolist() for board in problem.boards]
        if prod(map(len, boards)) > _MOST_CASES or sum(map(len, boards)) > _MOST_WORDS:
            raise OutOfReach
        self._cases: Cases = tuple(case for case in product(*boards) if len(set(case)) == len(case))
        if not self._cases:  # the rows need one word on two boards, which no game deals
            raise OutOfReach
        self._problem = problem
        self._root = Table(problem, _words_in(self._cases), problem.guesses, 0)
        self._memo: Memo[tuple[Cases, int], tuple[int, bool]] = Memo()
        self.cases = len(self._cases)

    def cost(self, guess: str, limit: int) -> int:
        codes = self._problem.vocabulary.score(guess, np.array(self._root.words)).tolist()
        return self._cost_of(dict(zip(self._root.words, codes, strict=True)), self._cases, self._problem.turns, limit)

    def floors(self, guesses: Ids) -> Ids:
        hits = np.bincount(np.ravel(self._cases), minlength=len(self._problem.vocabulary.words))[guesses]
        return _floor(self._cases, self._problem.turns, 0) - hits * _cost_of_a_miss(self._cases, self._problem.turns)

    def contenders(self) -> Ids:
        known = _known_words(self._cases)
        return np.array(known) if known else self._root.guesses[_distinct_columns(self._root)]

    def _cost_of(self, codes: dict[int, int], cases: Cases, turns: int, limit: int) -> int:
        self._problem.clock.spend(8 + 3 * len(cases))
        solved = self._problem.vocabulary.solved
        by_colours = defaultdict(list)
        for case in cases:
            by_colours[tuple(map(codes.__getitem__, case))].append(tuple(w for w in case if codes[w] != solved))
        groups = [tuple(group) for group in by_colours.values() if group[0]]
        floors = [_floor(group, turns - 1, max(_hits(group).values())) for group in groups]
        total = len(cases) + sum(floors)
        for group, floor in zip(groups, floors, strict=True):
            if total >= limit:
                break
            if len(group) > 1 and len(group[0]) < turns:
                total += self._solve(group, turns - 1, limit - total + floor) - floor
        return total

    def _solve(self, cases: Cases, turns: int, limit: int) -> int:
        least, exact = self._memo.get((cases, turns), (0, False))
        if exact or least >= limit:
            return least
        table = self._root.narrowed(_words_in(cases), 0)
        best = limit

        def cost_of(column: int) -> int:
            return self._cost_of(
                dict(zip(table.words, table.codes[:, column].tolist(), strict=True)), cases, turns, best
            )

        hits, known = _hits(cases), _known_words(cases)
        for word in known[:1] or sorted(hits, key=hits.__getitem__, reverse=True):
            if _floor(cases, turns, hits[word]) < best:
                best = min(best, cost_of(int(table.guesses.searchsorted(word))))
        miss = _floor(cases, turns, 0)
        if not known and miss < best:
            self._problem.clock.spend(len(table.guesses) * (200 + len(table.words) ** 2) // 700)
            for column in _distinct_columns(table).tolist():
                best = min(best, cost_of(column))
                if best <= miss:
                    break
        self._memo.keep((cases, turns), (best, best < limit), 10 * len(cases))
        return best


def _words_in(cases: Cases) -> Words:
    return tuple(sorted(set(chain(*cases))))


def _hits(cases: Cases) -> Counter[int]:
    return Counter(chain(*cases))


def _known_words(cases: Cases) -> list[int]:
    """A word that every case needs has to be played some time, and the sooner its colours are seen the better."""
    return [word for word, hits in _hits(cases).items() if hits == len(cases)]


def _floor(cases: Cases, turns: int, hits: int) -> int:
    """A lower bound: each open board needs a guess, and each case that the next guess misses needs one more."""
    boards = len(cases[0])
    each = boards if boards <= turns else turns + LOSS
    return len(cases) * each + (len(cases) - hits) * _cost_of_a_miss(cases, turns)


def _cost_of_a_miss(cases: Cases, turns: int) -> int:
    boards = len(cases[0])
    return 1 if boards < turns else LOSS if boards == turns else 0


def _distinct_columns(table: Table) -> Ids:
    """Every word that fits, and one other guess for each way of splitting them, the finest first."""
    first_alike = np.array([(table.codes == row).argmax(axis=0) for row in table.codes], np.uint8)
    splits = np.ascontiguousarray(first_alike.T).view(f"V{len(table.words)}").ravel()
    columns = np.union1d(np.unique(splits, return_index=True)[1], table.columns_of(table.words))
    groups = (first_alike[:, columns] == np.arange(len(table.words))[:, None]).sum(axis=0)
    finest_first: Ids = columns[np.argsort(-groups, kind="stable")]
    return finest_first[: np.count_nonzero(groups > 1)]
