"""The best move, with the figures that explain it."""

from dataclasses import replace

import numpy as np

from wordle.advice import Advice
from wordle.game import Position
from wordle.lexicon import Lexicon
from wordle.solver._clock import Clock
from wordle.solver._contest import Choice, Contest
from wordle.solver._judge import UNLIMITED
from wordle.solver._openers import opener
from wordle.solver._puzzle import Puzzle


def best_move(position: Position, lexicon: Lexicon, budget: float | None = 2.0) -> Advice:
    """The best move found in `budget` seconds, or without a deadline if that is None.

    Raises `GameOver`, or `NothingFits` if no answer fits the rows.
    """
    clock = Clock(budget)
    return opener(position, lexicon) or search(position, lexicon, clock)


def search(position: Position, lexicon: Lexicon, clock: Clock) -> Advice:
    contest = Contest(Puzzle(position, lexicon, clock))
    is_everyday = contest.puzzle.is_everyday
    with clock.share(0.85):  # the rest is for an everyday word
        best = contest.best()
    with clock.share(0.6):
        contest.break_tie(best)
    everyday = None if is_everyday[best.guess] else contest.best_everyday()
    if everyday is None:
        return _advice(contest, best)
    contest.break_tie(everyday, everyday=True)
    everyday.proven = False  # that would claim that no word at all is better
    if _beats(everyday, best, contest.puzzle):
        return _advice(contest, replace(everyday, proven=best.proven))
    return replace(_advice(contest, best), everyday=_advice(contest, everyday))


def _beats(everyday: Choice, best: Choice, puzzle: Puzzle) -> bool:
    """The search for an everyday word can find what an earlier one, cut short, did not."""
    if best.cost == UNLIMITED and (best.proven or everyday.cost == UNLIMITED):
        return False
    return (everyday.cost, int(puzzle.rank[everyday.guess])) < (best.cost, int(puzzle.rank[best.guess]))


def _advice(contest: Contest, choice: Choice) -> Advice:
    puzzle = contest.puzzle
    word = puzzle.dictionary.words[choice.guess]
    sizes = np.concatenate(puzzle.group_sizes(word))
    outlook = contest.outlook(choice)
    return Advice(
        word=word,
        proven=choice.proven,
        candidates=int(sizes.sum()),
        could_win=puzzle.fits(word),
        largest_group=int(sizes.max()),
        total=outlook.total,
        expected=outlook.expected,
        win_chance=outlook.win_chance,
    )
