"""The best move, with the figures that explain it."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from wordle.advice import Advice
from wordle.game import Position
from wordle.lexicon import Lexicon
from wordle.solver._clock import Clock
from wordle.solver._costs import UNLIMITED
from wordle.solver._first_move import Choice, FirstMoveSearch
from wordle.solver._openers import opener
from wordle.solver._problem import Problem


def best_move(
    position: Position, lexicon: Lexicon, budget: float | None = 2.0, *, stop: Callable[[], bool] | None = None
) -> Advice:
    """The best move found in `budget` seconds, or without a deadline if that is None.

    `stop` is asked about every 5 ms. Once it returns True, the search ends as it does at the deadline.
    Raises `GameOver`, or `NothingFits` if no answer fits the rows.
    """
    clock = Clock(budget, stop)
    return opener(position, lexicon) or find_best_move(position, lexicon, clock)


def find_best_move(position: Position, lexicon: Lexicon, clock: Clock) -> Advice:
    search = FirstMoveSearch(Problem(position, lexicon, clock))
    is_everyday = search.problem.is_everyday
    with clock.share(0.85):  # the rest is for an everyday word
        best = search.best()
    with clock.share(0.6):
        search.break_tie(best)
    everyday = None if is_everyday[best.guess] else search.best_everyday()
    if everyday is None:
        return _advice(search, best)
    search.break_tie(everyday, everyday=True)
    everyday.proven = False  # that would claim that no word at all is better
    if _beats(everyday, best, search.problem):
        return _advice(search, replace(everyday, proven=best.proven))
    return replace(_advice(search, best), everyday=_advice(search, everyday))


def _beats(everyday: Choice, best: Choice, problem: Problem) -> bool:
    """The search for an everyday word can find what an earlier one, cut short, did not."""
    if best.cost == UNLIMITED and (best.proven or everyday.cost == UNLIMITED):
        return False
    return (everyday.cost, int(problem.rank[everyday.guess])) < (best.cost, int(problem.rank[best.guess]))


def _advice(search: FirstMoveSearch, choice: Choice) -> Advice:
    problem = search.problem
    word = problem.dictionary.words[choice.guess]
    sizes = np.concatenate(problem.group_sizes(word))
    outlook = search.outlook(choice)
    return Advice(
        word=word,
        proven=choice.proven,
        candidates=int(sizes.sum()),
        could_win=problem.fits(word),
        largest_group=int(sizes.max()),
        total=outlook.total,
        expected=outlook.expected,
        win_chance=outlook.win_chance,
    )
