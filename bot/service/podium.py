"""A date's scores and the podium of a week or a month."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple

from bot.service.calendar import end_of_month, sunday_of
from bot.service.leaderboard import Ranked, daily_totals, in_order
from bot.service.policy import points
from bot.store import stats
from bot.store.database import Connection

_PODIUM_RANKS = 3


class Score(NamedTuple):
    points: int
    guesses: int | None  # None for a loss
    hinted: bool


class PodiumStep(NamedTuple):
    rank: int
    points: int
    names: list[str | None]


class Podium(NamedTuple):
    first: date
    last: date
    steps: list[PodiumStep]  # empty if nobody scored
    is_final: bool  # False while a daily of those dates is open


def scores_on(connection: Connection, server_id: int, day: date) -> dict[Score, list[str | None]]:
    """The names of those who finished a date's puzzle, by score, the best first."""
    names = defaultdict(list)
    for name, won, guesses, hints, *_ in stats.results_on(connection, server_id, day):
        names[Score(points(won, guesses, hints), guesses if won else None, won and hints > 0)].append(name)
    best_first = sorted(names, key=lambda score: (-score.points, score.hinted, score.guesses))
    return {score: names[score] for score in best_first}


def of_week(connection: Connection, server_id: int, monday: date) -> Podium:
    return _between(connection, server_id, monday, sunday_of(monday))


def of_month(connection: Connection, server_id: int, first: date) -> Podium:
    return _between(connection, server_id, first, end_of_month(first))


def winners(connection: Connection, server_id: int, monday: date) -> list[int]:
    """The players who share the first rank of the week that began on this Monday, in the leaderboard's order."""
    return [total.player_id for rank, total in _scorers(connection, server_id, monday, sunday_of(monday)) if rank == 1]


def _between(connection: Connection, server_id: int, first: date, last: date) -> Podium:
    """The first three ranks, with everyone who shares them."""
    names = stats.names_between(connection, server_id, first, last)
    steps: dict[int, PodiumStep] = {}
    for rank, total in _scorers(connection, server_id, first, last):
        if rank <= _PODIUM_RANKS:
            steps.setdefault(rank, PodiumStep(rank, total.points, [])).names.append(names.get(total.player_id))
    return Podium(first, last, list(steps.values()), stats.last_closing(connection, server_id, last) is None)


def _scorers(connection: Connection, server_id: int, first: date, last: date) -> list[Ranked]:
    return in_order(total for total in daily_totals(connection, server_id, first, last) if total.points)
