"""The best move, with the figures that explain it."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from wordle.advice import Advice
from wordle.game import Position
from wordle.lexicon import Lexicon
from wordle.solver._clock import Clock
from wordle.solver._costs import Choice
from wordle.solver._first_move import FirstMoveSearch
from wordle.solver._problem import Problem


def best_move(
    position: Position,
    lexicon: Lexicon,
    budget: float | None = 2.0,
    *,
    deadline: float | None = None,
    stop: Callable[[], bool] | None = None,
) -> Advice:
    """The best move found with the work that `budget` seconds allow, or with no limit if that is None.

    The search is cut short after `deadline` seconds, which is the budget unless given.
    `stop` is asked about every 5 ms. Once it returns True, the search ends as it does at the deadline.
    Raises `GameOver`, or `NothingFits` if no answer fits the rows.
    """
    search = FirstMoveSearch(Problem(position, lexicon, Clock(budget, deadline, stop)))
    best, *others = (_advice(search, choice) for choice in search.best_and_everyday())
    return replace(best, everyday=_no_better_than(best, others[0])) if others else best


def _no_better_than(best: Advice, other: Advice) -> Advice | None:
    """Keep an estimated word from looking better than the best move: raise its figure, or else drop the word."""
    if other.expected is None or (best.win_chance is not None and other.win_chance is not None):
        return other
    if best.expected is None or best.win_chance not in (None, 1) or other.win_chance is not None:
        return None
    return replace(other, expected=max(other.expected, best.expected))


def _advice(search: FirstMoveSearch, choice: Choice) -> Advice:
    problem = search.problem
    word = problem.vocabulary.words[choice.guess]
    sizes = np.concatenate(problem.group_sizes(word))
    outlook = search.outlook(choice)
    return Advice(
        word=word,
        proven=search.is_unbeatable(choice),
        candidates=int(sizes.sum()),
        could_win=problem.fits(word),
        largest_group=int(sizes.max()),
        total=outlook.total,
        expected=outlook.expected,
        win_chance=outlook.win_chance,
        cut_short=problem.clock.cut_short,
    )
