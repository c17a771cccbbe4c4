"""Branch and bound for one board with a fixed secret."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from wordle.solver._dictionary import Ids
from wordle.solver._groups import count_groups
from wordle.solver._judge import LOSS, UNLIMITED, Memo
from wordle.solver._pruning import useful_columns
from wordle.solver._puzzle import Puzzle
from wordle.solver._table import Table, Words, split

Node = tuple[Words, int, int]  # the words left, the turns left and the clues

_MOST_TRIED_ALONE = 12
_WORTH_PRUNING = 30  # moves to try


class Known(NamedTuple):
    """The least that a node can cost. With a move, that is what it does cost."""

    cost: int
    move: int | None = None


class ClassicJudge:
    """Exact, unless `width` limits the guesses tried in each later position."""

    def __init__(self, puzzle: Puzzle, width: int | None = None) -> None:
        self._puzzle, self._width = puzzle, width
        self._words: Words = tuple(puzzle.boards[0].tolist())
        self._memo: Memo[Node, Known] = Memo()
        self.cases = len(self._words)

    def cost(self, guess: str, limit: int) -> int:
        codes = self._puzzle.dictionary.score(guess, self._puzzle.boards[0]).tolist()
        return self._cost_of(guess, codes, self._root, self._puzzle.turns, limit)

    def floors(self, guesses: Ids) -> Ids:
        table = Table(self._puzzle, self._words, np.union1d(guesses, self._words), self._puzzle.clues)
        return self._floors(table, self._puzzle.turns)[table.guesses.searchsorted(guesses)]

    def contenders(self) -> Ids:
        return self._root.guesses

    def move(self, node: Node) -> int:
        """The best guess in a later position."""
        move = self._solve(node, self._root, UNLIMITED).move
        assert move is not None
        return move

    @cached_property
    def _root(self) -> Table:
        table = Table(self._puzzle, self._words, self._puzzle.guesses, self._puzzle.clues)
        return table.with_columns(useful_columns(self._puzzle, table))

    def _cost_of(self, guess: str, codes: list[int], table: Table, turns: int, limit: int) -> int:
        """Raise the groups' bounds by ever dearer means, and stop as soon as they reach the limit."""
        puzzle = self._puzzle
        puzzle.clock.check()
        groups = split(table.words, codes)
        groups.pop(puzzle.dictionary.solved, None)
        total, unsettled = len(codes), []
        for group in sorted(groups.values(), key=len, reverse=True):
            if len(group) <= 2 or turns <= 2:
                total += _cost_of_guessing_blindly(len(group), turns - 1)
                continue
            node = tuple(group), turns - 1, puzzle.rules.after(table.clues, guess, group[0])
            known = self._memo.get(node)
            total += known.cost if known else 2 * len(group) - 1
            if not known or known.move is None:
                unsettled.append((node, known))
        bounded = []
        for node, known in unsettled:
            if total >= limit:
                return total
            if known is None:
                known = self._bound(node, table)
                total += known.cost - (2 * len(node[0]) - 1)
            if known.move is None:
                bounded.append((node, known.cost))
        for node, least in reversed(bounded):
            if total >= limit:
                return total
            total += self._solve(node, table, limit - total + least).cost - least
        return total

    def _bound(self, node: Node, parent: Table) -> Known:
        words, turns, clues = node
        table = parent.narrowed(words, clues)
        floors = self._floors(table, turns)
        column = floors.argmin()
        least = int(floors[column])
        # The floor is met if no group holds more than two words.
        met = turns <= 2 or least <= 2 * len(words) or np.bincount(table.codes[:, column]).max() <= 2
        return self._keep(node, Known(least, int(table.guesses[column]) if met else None))

    def _solve(self, node: Node, parent: Table, limit: int) -> Known:
        words, turns, clues = node
        if len(words) <= 2 or turns <= 1:
            return Known(_cost_of_guessing_blindly(len(words), turns), words[0])
        known = self._memo.get(node) or self._bound(node, parent)
        if known.move is None and known.cost < LOSS < limit and not self._width:
            known = self._solve(node, parent, LOSS)  # a sure win is far cheaper to look for than the fewest losses
        if known.move is not None or known.cost >= limit:
            return known
        table = parent.narrowed(words, clues)
        floors = self._floors(table, turns)
        best = Known(limit)
        columns = np.flatnonzero(floors < limit)
        columns = columns[floors[columns].argsort(kind="stable")]
        for tried, column in enumerate(columns):
            if floors[column] >= best.cost or best.cost == known.cost:
                break
            if self._width and tried >= self._width * (1 if best.cost < LOSS else 8):
                break
            guess = int(table.guesses[column])
            word = self._puzzle.dictionary.words[guess]
            cost = self._cost_of(word, table.codes[:, column].tolist(), table, turns, best.cost)
            if cost < best.cost:
                best = Known(cost, guess)
        return self._keep(node, best)

    def _floors(self, table: Table, turns: int) -> Ids:
        """A group of m words costs at least 2m - 1, so a guess that splits n words into k groups costs 3n - k."""
        size = len(table.words)
        groups = count_groups(table.codes, self._puzzle.clock)
        floors = 3 * size - groups if turns > 2 else 2 * size + (size - groups) * LOSS
        if turns == 1:
            floors[:] = size + size * LOSS
        floors[table.columns_of(table.words)] -= 1 if turns > 1 else LOSS
        if size > 1:
            floors[groups == 1] = UNLIMITED
        return floors

    def _keep(self, node: Node, known: Known) -> Known:
        self._memo.keep(node, known, len(node[0]))
        return known


def _cost_of_guessing_blindly(size: int, turns: int) -> int:
    """Trying the words one by one is the best there is with two words, or with one turn."""
    won = min(size, turns)
    return won * (won + 1) // 2 + (size - won) * (turns + LOSS)
