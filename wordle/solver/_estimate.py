"""A rule of thumb that looks one guess ahead. It orders the search, and answers where no search can finish."""

import numpy as np

from wordle.solver._groups import count_groups
from wordle.solver._problem import Problem
from wordle.solver._table import Table
from wordle.solver._vocabulary import Ids

# For each round: how many candidates to sample, and how many guesses of each kind to keep.
_ROUNDS = ((24, 4000), (96, 600), (768, 40))
_FEW_WORDS, _KEPT_FOR_FEW = 40, 8  # the exact search of so few takes less time than a long shortlist
_SHARING = 3  # the p of the p-norm that combines the boards' estimates: not a sum, as a guess serves all


def shortlist(problem: Problem) -> list[int]:
    """Promising guesses, the best first. Some candidates and some everyday words are kept among them."""
    guesses = problem.guesses[problem.rank[problem.guesses].argsort(kind="stable")]
    if problem.turns <= len(problem.boards):  # no turn can be spared for a word that does not fit
        guesses = guesses[problem.is_candidate[guesses]]
    rounds = _rounds(problem)
    for sample, keep in rounds:
        with problem.clock.attempt():
            guesses = _best_of_each_kind(problem, _by_groups(problem, guesses, sample), keep)
    finalists: list[int] = _best_of_each_kind(problem, guesses, rounds[-1][1]).tolist()
    standings = {}
    with problem.clock.attempt():
        for guess in finalists:
            problem.clock.spend(sum(50 + len(board) // 50 for board in problem.boards))
            # Rounding lets equal moves tie, whatever order their groups were summed in.
            standings[guess] = round(estimate(problem, problem.vocabulary.words[guess]), 9), problem.rank[guess]
    return sorted(standings, key=standings.__getitem__) + finalists[len(standings) :]


def shortlist_by_groups(problem: Problem, table: Table) -> list[int]:
    """Promising guesses on one board, from a full count of each guess's groups."""
    worth = 2 * table.groups + 3 * problem.is_candidate[table.guesses]
    if problem.turns == 1:
        worth = problem.is_candidate[table.guesses].astype(np.intp)
    ordered = table.guesses[np.argsort(-worth.astype(np.int16), kind="stable")]
    finalists: list[int] = _best_of_each_kind(problem, ordered, _KEPT_FOR_FEW).tolist()
    return finalists


def estimate(problem: Problem, guess: str) -> float:
    """Roughly how many guesses the game will take from here, counting this one."""
    answers, probes = 0.0, 0.0
    for board, sizes in zip(problem.boards, problem.group_sizes(guess), strict=True):
        unsolved = sizes[:-1]
        if problem.adversarial and len(board) > 1:
            unsolved = unsolved.max(keepdims=True)
        share = unsolved / (unsolved.sum() if problem.adversarial else len(board))
        # A curve through the exact means: 1 guess for one word, 1.5 for two, about 3.4 for 2,300 of five letters.
        misses = 1 - 1 / unsolved + 0.62 * (np.log(unsolved) / problem.vocabulary.length) ** 2
        answers += share.sum()
        probes += (share * misses).sum() ** _SHARING
    return float(1 + answers + probes ** (1 / _SHARING))


def _rounds(problem: Problem) -> tuple[tuple[int, int], ...]:
    most = max(map(len, problem.boards))
    if most >= _FEW_WORDS:
        return _ROUNDS
    return ((most, _KEPT_FOR_FEW),) if len(problem.boards) == 1 else _ROUNDS[-1:]


def _by_groups(problem: Problem, guesses: Ids, sample: int) -> Ids:
    groups = problem.is_candidate[guesses] * 0.5
    for board in problem.boards:
        spread = board[np.linspace(0, len(board) - 1, min(sample, len(board)), dtype=int)]
        groups += count_groups(problem.vocabulary.score_all(guesses, spread, problem.clock), problem.clock)
    return guesses[np.argsort(-groups, kind="stable")]


def _best_of_each_kind(problem: Problem, ordered: Ids, count: int) -> Ids:
    kept = np.arange(len(ordered)) < count
    kinds = [problem.is_everyday[ordered], *(np.isin(ordered, board, kind="table") for board in problem.boards)]
    for kind in kinds:
        kept[np.flatnonzero(kind)[: count // 4]] = True
    return ordered[kept]
