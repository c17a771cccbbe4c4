"""Branch and bound for one board with a fixed secret."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordle.solver._bounds import SimilarSets
from wordle.solver._costs import LOSS, UNLIMITED, Memo
from wordle.solver._dictionary import Ids
from wordle.solver._groups import groups_in_blocks
from wordle.solver._problem import Problem
from wordle.solver._table import Node, Table, split

_WORTH_A_PRECEDENT = 16  # words; smaller groups are as quick to count
_WIDER_AFTER_A_LOSS = 8


class Known(NamedTuple):
    """The least that a node can cost. With a move, that is what it does cost."""

    cost: int
    move: int | None = None


class ClassicSearch:
    """Exact, unless `width` limits the guesses tried in each later position."""

    def __init__(self, problem: Problem, root: Table, width: int | None = None) -> None:
        self._problem, self._root, self._width = problem, root, width
        self._memo: Memo[Node, Known] = Memo()
        self._precedents = SimilarSets(root.words)
        self.cases = len(root.words)

    def cost(self, guess: str, limit: int) -> int:
        codes = self._problem.dictionary.score(guess, self._problem.boards[0]).tolist()
        return self._cost_of(guess, codes, self._root, self._problem.turns, limit)

    def floors(self, guesses: Ids) -> Ids:
        problem = self._problem
        if guesses is self._root.guesses:
            table, groups = self._root, self._root_groups
        else:
            table = Table(problem, self._root.words, guesses, problem.clues)
            groups = table.count_groups()
        floors = _floors(self.cases, groups, problem.is_candidate[guesses], problem.turns)
        if problem.turns > 2 and self.cases > 2 * self._most_groups:
            # No later guess makes more groups than the best one does now, so each word beyond that costs one more.
            blocks = (block for codes in table.in_parts() for block in groups_in_blocks(codes, problem.clock))
            floors += np.concatenate(
                [np.add.reduceat((block.sizes - self._most_groups).clip(0), block.firsts) for block in blocks]
            )
        return floors

    def contenders(self) -> Ids:
        return self._root.guesses

    def move(self, node: Node) -> int:
        """The best guess in a later position."""
        move = self._solve(node, self._root, UNLIMITED).move
        assert move is not None
        return move

    @cached_property
    def _root_groups(self) -> Ids:
        return self._count_groups(self._root)

    @cached_property
    def _most_groups(self) -> int:
        return int(self._root_groups.max())

    def _cost_of(self, guess: str, codes: list[int], table: Table, turns: int, limit: int) -> int:
        """Raise the groups' bounds by ever dearer means, and stop as soon as their sum reaches the limit."""
        self._problem.clock.check()
        groups = split(table.words, codes)
        groups.pop(self._problem.dictionary.solved, None)
        total, bounds = len(codes), {}
        for group in sorted(groups.values(), key=len, reverse=True):
            if len(group) <= 2 or turns <= 2:
                total += _cost_of_guessing_blindly(len(group), turns - 1)
                continue
            node = tuple(group), turns - 1, self._problem.clue_rules.after(table.clues, guess, group[0])
            known = self._memo.get(node)
            least = known.cost if known else 2 * len(group) - 1
            total += least
            if not known or known.move is None:
                bounds[node] = least
        for raise_bound in self._by_precedent, self._by_counting:
            for node, least in bounds.items():
                if total >= limit:
                    return total
                bounds[node] = max(least, raise_bound(node, table).cost)
                total += bounds[node] - least
        for node, least in reversed(bounds.items()):
            if total >= limit:
                return total
            total += self._solve(node, table, limit - total + least).cost - least
        return total

    def _by_precedent(self, node: Node, _parent: Table) -> Known:
        words = node[0]
        if len(words) < _WORTH_A_PRECEDENT or node in self._memo:
            return Known(0)
        return Known(3 * len(words) - self._precedents.most_groups(words) - 1)

    def _by_counting(self, node: Node, parent: Table) -> Known:
        if known := self._memo.get(node):
            return known
        words, turns, clues = node
        table = parent.narrowed(words, clues)
        floors = self._floors_of(table, turns)
        column = floors.argmin()
        least = int(floors[column])
        # The floor is met if no group holds more than two words.
        met = turns <= 2 or least <= 2 * len(words) or np.bincount(table.codes[:, column]).max() <= 2
        return self._keep(node, Known(least, int(table.guesses[column]) if met else None))

    def _solve(self, node: Node, parent: Table, limit: int) -> Known:
        """The best move if that costs less than the limit, and otherwise a bound that does not."""
        words, turns, clues = node
        if len(words) <= 2 or turns <= 1:
            return Known(_cost_of_guessing_blindly(len(words), turns), words[0])
        known = self._by_counting(node, parent)
        if known.move is None and known.cost < LOSS < limit and not self._width:
            known = self._solve(node, parent, LOSS)  # a sure win is far cheaper to look for than the fewest losses
        if known.move is not None or known.cost >= limit:
            return known
        table = parent.narrowed(words, clues)
        floors = self._floors_of(table, turns)
        columns = np.flatnonzero(floors < limit)
        best = Known(limit)
        for tried, column in enumerate(columns[floors[columns].argsort(kind="stable")]):
            if max(floors[column], known.cost) >= best.cost:
                break
            if self._width and tried >= self._width * (1 if best.cost < LOSS else _WIDER_AFTER_A_LOSS):
                break
            guess = int(table.guesses[column])
            word = self._problem.dictionary.words[guess]
            cost = self._cost_of(word, table.codes[:, column].tolist(), table, turns, best.cost)
            if cost < best.cost:
                best = Known(cost, guess)
        return self._keep(node, best)

    def _floors_of(self, table: Table, turns: int) -> Ids:
        return _floors(len(table.words), self._count_groups(table), table.columns_of(table.words), turns)

    def _count_groups(self, table: Table) -> Ids:
        groups = table.count_groups()
        # Under further clues fewer guesses are playable, so the count would not hold for other sets.
        if len(table.words) >= _WORTH_A_PRECEDENT and table.clues == self._problem.clues:
            self._precedents.add(table.words, int(groups.max()))
        return groups

    def _keep(self, node: Node, known: Known) -> Known:
        self._memo.keep(node, known, len(node[0]))
        return known


def _floors(size: int, groups: Ids, candidates: Ids | NDArray[np.bool_], turns: int) -> Ids:
    """The least that each guess can cost. With one or two turns left, that is what it does cost."""
    if turns > 2:
        floors = 3 * size - groups  # a group of m words costs at least 2m - 1
    elif turns == 2:
        floors = 2 * size + (size - groups) * LOSS
    else:
        floors = np.full(len(groups), size + size * LOSS)
    floors[candidates] -= 1 if turns > 1 else LOSS
    if size > 1:
        floors[groups == 1] = UNLIMITED  # a guess that tells nothing only wastes a turn
    return floors


def _cost_of_guessing_blindly(size: int, turns: int) -> int:
    """Trying the words one by one is the best there is with two words, or with one turn."""
    won = min(size, turns)
    return won * (won + 1) // 2 + (size - won) * (turns + LOSS)
