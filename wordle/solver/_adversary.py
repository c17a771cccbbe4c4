"""The shortest forced win against the adversary, whose reply to any guess is known in advance."""

from functools import cache, cached_property

import numpy as np

from wordle.solver._costs import LOSS, Memo
from wordle.solver._groups import count_groups, groups_in_blocks
from wordle.solver._problem import Problem
from wordle.solver._table import Node, Table, Words
from wordle.solver._vocabulary import Codes, Ids

_WORDS_AT_FIRST = 12


class AdversarySearch:
    """The cost is the length of the game. It is exact, unless `width` limits the guesses tried in later positions."""

    cases = 1

    def __init__(self, problem: Problem, root: Table, width: int | None = None) -> None:
        self._problem, self._root, self._width = problem, root, width
        self._memo: Memo[Node, bool] = Memo()
        self._codes_by_liking, self._liking = _likings(problem.vocabulary.length)

    def cost(self, guess: str, limit: int) -> int:
        problem = self._problem
        problem.clock.spend(100 + len(problem.boards[0]) // 10)
        codes = problem.vocabulary.score(guess, problem.boards[0])
        (reply,), _ = self._replies(codes[:, None])
        if reply == problem.vocabulary.solved:
            return 1
        words = tuple(problem.boards[0][codes == reply].tolist())
        clues = problem.clue_rules.after(problem.clues, guess, words[0])
        for turns in range(2, min(problem.turns + 1, limit)):
            if self._wins(words, turns - 1, clues, self._root):
                return turns
        return LOSS + problem.turns

    def floors(self, guesses: Ids) -> Ids:
        if len(self._root.words) == 1:
            return np.where(self._problem.is_candidate[guesses], 1, 2)
        return self._floors[self._root.guesses.searchsorted(guesses)]

    def contenders(self) -> Ids:
        return self._root.guesses[self._words_kept.argsort(kind="stable")]

    @cached_property
    def _words_kept(self) -> Ids:
        return np.concatenate([self._replies(codes)[1] for codes in self._root.in_parts()])

    @cached_property
    def _floors(self) -> Ids:
        """A lower bound for each guess: 2 if it leaves one word, else 3, or 4 if no guess can tell so many apart."""
        sizes = self._words_kept
        floors: Ids = 2 + (sizes > 1) + (sizes > self._root.groups.max())
        floors[floors > self._problem.turns] = LOSS + self._problem.turns
        return floors

    def _wins(self, words: Words, turns: int, clues: int, parent: Table) -> bool:
        if len(words) == 1 or turns == 1:
            return len(words) == 1
        self._problem.clock.spend(60)
        wins = self._memo.get((words, turns, clues))
        if wins is None:
            table = parent.narrowed(words, clues)
            wins = self._can_tell_apart(table.codes) or (turns > 2 and self._wins_slowly(table, turns))
            self._memo.keep((words, turns, clues), wins, len(words))
        return wins

    def _wins_slowly(self, table: Table, turns: int) -> bool:
        replies, sizes = self._replies(table.codes)
        # No guess tells more words apart later than the best one does now.
        most = table.groups.max() if turns == 3 else len(table.words)
        columns = np.flatnonzero((sizes <= most) & (sizes < len(table.words)))
        words = np.array(table.words)
        for column in columns[sizes[columns].argsort(kind="stable")][: self._width]:
            kept = tuple(words[table.codes[:, column] == replies[column]].tolist())
            guess = self._problem.vocabulary.words[table.guesses[column]]
            if self._wins(kept, turns - 1, self._problem.clue_rules.after(table.clues, guess, kept[0]), table):
                return True
        return False

    def _can_tell_apart(self, codes: Codes) -> bool:
        """Most guesses already fail on the first few words, so try those first."""
        rows = _WORDS_AT_FIRST
        while codes.size:
            some = codes[:rows]
            columns = np.flatnonzero(count_groups(some, self._problem.clock) == len(some))
            if len(some) == len(codes):
                return bool(columns.size)
            codes, rows = codes.take(columns, axis=1), 2 * rows
        return False

    def _replies(self, codes: Codes) -> tuple[Ids, Ids]:
        """For each guess, the code that the adversary gives and the number of words that it keeps."""
        scale = len(self._liking)
        best = [
            np.maximum.reduceat(groups.sizes * scale + self._liking[groups.codes], groups.firsts)
            for groups in groups_in_blocks(codes, self._problem.clock)
        ]
        sizes, liking = np.divmod(np.concatenate(best), scale)
        return self._codes_by_liking[liking], sizes


@cache
def _likings(length: int) -> tuple[Ids, Ids]:
    """The codes in the order in which `Game` settles ties, its favourite last, and each code's place in that order."""
    dislike = np.zeros(1, np.intp)
    for place in range(length):
        # Greens weigh most, then yellows, then the colours' alphabetical order: b, g, y.
        letter, yellow, green = 3 ** (length - 1 - place), 3**length, (length + 1) * 3**length
        dislike = np.concatenate([dislike, dislike + yellow + 2 * letter, dislike + green + letter])
    codes = np.argsort(-dislike)
    return codes, codes.argsort()
