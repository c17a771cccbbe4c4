"""The strategy that always plays a best move."""

from collections.abc import Generator
from dataclasses import dataclass, field
from functools import lru_cache
from math import inf
from random import Random

import numpy as np

from wordle.feedback import Row
from wordle.game import Position
from wordle.lexicon import Lexicon
from wordle.solver._classic import ClassicSearch
from wordle.solver._clock import Clock
from wordle.solver._first_move import FirstMoveSearch
from wordle.solver._problem import Problem
from wordle.solver._table import Node, split
from wordle.solver._vocabulary import decode

# Proving the first move on a long list would take far too long, so that one move always has a budget.
_SECONDS_FOR_AN_OPENER = 60.0


@dataclass
class _Plan:
    """A guess, and what follows each of its colours as far as the search has settled that."""

    word: str
    after: dict[str, "_Plan"] = field(default_factory=dict)


def optimal(start: Position, lexicon: Lexicon, rng: Random, budget: float | None = None) -> Generator[str, str, None]:
    """Yield a best word for one board, and be sent its colours. `budget` sets the work for each move."""
    position, plan = start, None
    while not position.over:
        plan = plan or _plan_for(position, lexicon, budget)
        colours = yield plan.word
        position = Position(position.rules, ((*position.boards[0], Row(plan.word, colours)),))
        plan = plan.after.get(colours)


@lru_cache(maxsize=4096)  # game after game passes through the same positions
def _plan_for(position: Position, lexicon: Lexicon, budget: float | None) -> _Plan:
    if budget is None and not position.guesses:
        budget = _SECONDS_FOR_AN_OPENER
    problem = Problem(position, lexicon, Clock(budget, deadline=inf))  # a strategy could not say that it was cut short
    search = FirstMoveSearch(problem)
    choice = search.best()
    if choice.proven and not search.stored and isinstance(search.exact, ClassicSearch):
        with problem.clock.attempt():
            root = tuple(problem.boards[0].tolist()), problem.turns, problem.clues
            return _whole_plan(choice.guess, root, search.exact, problem)
    return _Plan(problem.vocabulary.words[choice.guess])


def _whole_plan(guess: int, node: Node, search: ClassicSearch, problem: Problem) -> _Plan:
    words, turns, clues = node
    vocabulary = problem.vocabulary
    plan = _Plan(vocabulary.words[guess])
    if len(words) > 1 and turns > 1:
        for code, group in split(words, vocabulary.score(plan.word, np.array(words)).tolist()).items():
            if code != vocabulary.solved:
                later = tuple(group), turns - 1, problem.clue_rules.after(clues, plan.word, group[0])
                plan.after[decode(code, vocabulary.length)] = _whole_plan(search.move(later), later, search, problem)
    return plan
