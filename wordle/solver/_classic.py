"""Branch and bound for one board with a fixed secret.

A guess costs one for each word, plus the cost of each group that it leaves. It is dropped as soon as lower bounds on
those costs add up to the best total so far. The quickest bounds are tried first, and are remembered like exact costs.
"""

from collections import Counter
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordle.solver._bounds import SimilarSets, cost_of_guessing_blindly, floors
from wordle.solver._costs import LOSS, UNLIMITED, Memo
from wordle.solver._groups import groups_in_blocks
from wordle.solver._problem import Problem
from wordle.solver._pruning import useful_columns
from wordle.solver._table import Node, Table, Words, split
from wordle.solver._vocabulary import Codes, Ids

_WORTH_REMEMBERING = 12  # words; a smaller set is as quick to count again
_WORTH_A_FRESH_START = 40  # words; a larger set gets its own pruned guesses and its own similar sets
_MOST_FOR_AN_EASY_MOVE = 16  # words; `easy_move` seldom finds one for a larger set
_WIDER_AFTER_A_LOSS = 8
_LONGEST_FOR_A_QUICK_BOUND = 8  # letters; it has a counter for every code, and longer words have too many


class Known(NamedTuple):
    """A lower bound on a node's cost. If `move` is set, it is the exact cost."""

    cost: int
    move: int | None = None


class ClassicSearch:
    """Exact, unless `width` limits the guesses tried in each later position."""

    def __init__(self, problem: Problem, root: Table, width: int | None = None) -> None:
        self._problem, self._root, self._width = problem, root, width
        self._memo: Memo[Node, Known] = Memo()
        self._similar = SimilarSets(len(root.words))
        self._has_quick_bound = problem.vocabulary.length <= _LONGEST_FOR_A_QUICK_BOUND
        self.cases = len(root.words)

    def cost(self, guess: str, limit: int) -> int:
        return self._cost_of(guess, self._root.codes_of(guess), self._root, self._problem.turns, limit)

    def floors(self, guesses: Ids) -> Ids:
        problem = self._problem
        table = self._root
        if guesses is not table.guesses:
            table = Table(problem, table.words, guesses, problem.clues)
        least = floors(self.cases, table.groups, problem.is_candidate[guesses], problem.turns)
        large = problem.turns > 2 and self.cases > _MOST_FOR_AN_EASY_MOVE
        if large and self.cases > 2 * (most := int(self._root.groups.max())):
            # No later guess makes more groups than the best one does now, so each word beyond that costs one more.
            blocks = (block for codes in table.in_parts() for block in groups_in_blocks(codes, problem.clock))
            least += np.concatenate([np.add.reduceat((block.sizes - most).clip(0), block.firsts) for block in blocks])
        return least

    def contenders(self) -> Ids:
        return self._root.guesses

    def move(self, node: Node) -> int:
        """The best guess in a later position."""
        move = self._solve(node, self._root, UNLIMITED).move
        assert move is not None
        return move

    def _quick_bound(self, codes: Codes, limit: int) -> int:
        """Most guesses are ruled out by their largest group or two, without listing the others."""
        sizes = np.bincount(codes, minlength=self._problem.vocabulary.solved + 1)
        least = 3 * self.cases - int(np.count_nonzero(sizes)) - int(sizes[-1])
        while least < limit and sizes[code := int(sizes.argmax())] >= _WORTH_REMEMBERING:
            least += self._similar.least_surplus(codes == code)
            sizes[code] = 0
        return least

    def _cost_of(self, guess: str, codes: Codes, table: Table, turns: int, limit: int) -> int:
        """Tighten the groups' bounds, quickest method first, and stop as soon as their sum reaches the limit."""
        self._problem.clock.spend(12 + len(codes))
        quick = self._has_quick_bound and table is self._root and turns > 2 and limit < LOSS
        if quick and (least := self._quick_bound(codes, limit)) >= limit:
            return least
        groups = split(table.words, codes.tolist())
        groups.pop(self._problem.vocabulary.solved, None)
        total, bounds = len(codes), {}
        for group in sorted(groups.values(), key=len, reverse=True):
            if turns <= 2:
                total += cost_of_guessing_blindly(len(group), turns - 1)
            elif len(group) <= 2:
                total += 2 * len(group) - 1
            else:
                node = tuple(group), turns - 1, self._problem.clue_rules.after(table.clues, guess, group[0])
                known = self._memo.get(node)
                least = known.cost if known else 2 * len(group) - 1
                total += least
                if not known or known.move is None:
                    bounds[node] = least
        for node in bounds:  # largest first
            if total >= limit or len(node[0]) < _WORTH_REMEMBERING:
                break
            if node not in self._memo:
                bounds[node] += (surplus := self._similar.least_surplus(self._members(node[0])))
                total += surplus
        for node in sorted(bounds, key=lambda node: _likely_gain(len(node[0]), bounds[node]), reverse=True):
            if total >= limit:
                return total
            gain = max(self._by_counting(node, table).cost - bounds[node], 0)
            bounds[node] += gain
            total += gain
        for node, least in reversed(bounds.items()):  # smallest first, which leaves the largest the tightest limit
            if total >= limit:
                return total
            total += self._solve(node, table, limit - total + least).cost - least
        return total

    def _by_counting(self, node: Node, parent: Table) -> Known:
        if known := self._memo.get(node):
            return known
        words, turns, clues = node
        self._problem.clock.spend(60 + len(words))
        if known := easy_move(words, turns, parent):
            return self._keep(node, known)
        table = parent.narrowed(words, clues)
        groups = table.count_finest_groups()
        # Under further clues fewer guesses are playable, so the count would not hold for other sets.
        if len(words) >= _WORTH_REMEMBERING and clues == self._root.clues:
            self._similar.add(self._members(words), int(groups.max()))
        each = floors(len(words), groups, table.columns_of(words), turns)
        column = each.argmin()
        least = int(each[column])
        # The lower bound is exact if no group holds more than two words.
        met = turns <= 2 or least <= 2 * len(words) or max(Counter(table.codes[:, column].tolist()).values()) <= 2
        return self._keep(node, Known(least, int(table.guesses[column]) if met else None))

    def _solve(self, node: Node, parent: Table, limit: int) -> Known:
        """The best move if it costs less than the limit, and otherwise a lower bound of at least the limit."""
        words, turns, clues = node
        if len(words) <= 2 or turns <= 1:
            return Known(cost_of_guessing_blindly(len(words), turns), words[0])
        known = self._by_counting(node, parent)
        if known.move is None and known.cost < LOSS < limit and not self._width:
            known = self._solve(node, parent, LOSS)  # a sure win is far cheaper to look for than the fewest losses
        if known.move is not None or known.cost >= limit:
            return known
        table, search = parent.narrowed(words, clues), self
        if len(words) >= _WORTH_A_FRESH_START:
            self._problem.clock.spend(400)
            table = table.with_columns(useful_columns(self._problem, table))
            search = ClassicSearch(self._problem, table, self._width)
            search._memo = self._memo
        each = floors(len(words), table.groups, table.columns_of(words), turns)
        columns = np.flatnonzero(each < limit)
        best = Known(limit)
        for tried, column in enumerate(columns[each[columns].argsort(kind="stable")]):
            if max(each[column], known.cost) >= best.cost:
                break
            if self._width and tried >= self._width * (1 if best.cost < LOSS else _WIDER_AFTER_A_LOSS):
                break
            guess = int(table.guesses[column])
            word = self._problem.vocabulary.words[guess]
            cost = search._cost_of(word, table.codes[:, column], table, turns, best.cost)
            if cost < best.cost:
                best = Known(cost, guess)
        return self._keep(node, best)

    def _members(self, words: Words) -> NDArray[np.bool_]:
        members = np.zeros(self.cases, bool)
        members[self._root.rows_of(words)] = True
        return members

    def _keep(self, node: Node, known: Known) -> Known:
        self._memo.keep(node, known, len(node[0]))
        return known


def _likely_gain(size: int, bound: int) -> float:
    """How much counting a set would raise its bound, for the time that it takes. It only orders the work."""
    return (3 * size - 4.5 * sqrt(size) - bound) / (size + 20)


def easy_move(words: Words, turns: int, table: Table) -> Known | None:
    """A word that fits and tells the others apart, or all but two of them. No other guess need be looked at.

    Those cost 2n - 1 and 2n, and a word that does not fit costs at least 2n. The first of equals is chosen.
    """
    if len(words) > _MOST_FOR_AN_EASY_MOVE or turns <= 2:
        return None
    groups = [len(set(codes)) for codes in table.codes_among(words).T.tolist()]
    most = max(groups)
    return Known(3 * len(words) - most - 1, words[groups.index(most)]) if most >= len(words) - 1 else None
