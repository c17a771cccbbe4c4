"""What stood out in a date's games. Games with hints are left out, since a hint is the solver's own play."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from bot.store.dailies import DailyPuzzle
from bot.store.stats import DailyResult
from wordle.game import Rules

_AVERAGE_LUCK = 50


class Standout(NamedTuple):
    figure: int
    names: list[str | None]


class SolverGame(NamedTuple):
    guesses: int | None  # None for a loss
    beaten_by: list[str | None]


class Highlights(NamedTuple):
    best_played: Standout | None = None
    unluckiest: Standout | None = None
    solver: SolverGame | None = None  # None until it has played


def of(puzzle: DailyPuzzle, results: list[DailyResult], *, is_open: bool) -> Highlights:
    # One good opener and no more would otherwise be the best played game.
    played_out = [result for result in results if not result.hints and (result.won or result.guesses >= Rules().turns)]
    solver = _solver_game(puzzle, played_out)
    # A game that is yet to be rated may be the best. A win with the first guess is never rated.
    if is_open or any(result.skill is None and result.guesses > 1 for result in played_out):
        return Highlights(solver=solver)
    best_played = _standout(max, [(result.skill, result.name) for result in played_out])
    unluckiest = _standout(min, [(result.luck, result.name) for result in played_out])
    return Highlights(best_played, unluckiest if unluckiest and unluckiest.figure < _AVERAGE_LUCK else None, solver)


def _standout(pick: Callable[[Iterable[int]], int], games: list[tuple[int | None, str | None]]) -> Standout | None:
    """None unless there are different figures to compare."""
    figures = {figure for figure, _ in games if figure is not None}
    if len(figures) < 2:
        return None
    return Standout(pick(figures), [name for figure, name in games if figure == pick(figures)])


def _solver_game(puzzle: DailyPuzzle, results: list[DailyResult]) -> SolverGame | None:
    if not puzzle.solver_words:
        return None
    words = puzzle.solver_words.split()
    guesses = len(words) if words[-1] == puzzle.word else None
    beat_it = [result for result in results if result.won and (guesses is None or result.guesses < guesses)]
    return SolverGame(guesses, [result.name for result in beat_it])
