"""Who ranks where: the leaderboards, a date's scores and a week's podium."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from math import inf
from typing import Literal, NamedTuple

from bot.service import nyt, race
from bot.service.calendar import DAY, WEEK, Calendar, monday_of, sunday_of
from bot.service.policy import LEAST_POINTS, POINTS_FOR_NO_GUESS, points
from bot.store import servers, stats
from bot.store.database import Connection
from bot.store.records import Request
from bot.store.stats import Total

Period = Literal["today", "week", "last-week", "month", "last-month", "all"]
Contest = Literal["daily", "nyt", "races"]

_SHOWN_RANKS = 10
_PODIUM_RANKS = 3
_BEFORE_ANY_GAME = date(2000, 1, 1)
_POINTS_BY_COST = {cost: points(True, cost, 0) for cost in range(1, POINTS_FOR_NO_GUESS)}


class Ranked(NamedTuple):
    rank: int
    total: Total


class Leaderboard(NamedTuple):
    contest: Contest
    period: Period
    ranked: list[Ranked]  # the top, and the caller if they are lower
    players: int


class Score(NamedTuple):
    points: int
    guesses: int | None  # None for a loss
    hinted: bool


class PodiumStep(NamedTuple):
    rank: int
    points: int
    names: list[str | None]


class Podium(NamedTuple):
    monday: date
    steps: list[PodiumStep]  # empty if nobody scored
    is_final: bool  # False while a daily of that week is open


def leaderboard(connection: Connection, request: Request, contest: Contest, period: Period) -> Leaderboard:
    """Each contest has points of its own."""
    server_id = request.server_id
    calendar = Calendar.of(servers.settings(connection, server_id))
    first, last = _dates_of(period, calendar.today(request.at))
    if contest == "nyt":
        totals, name_of = nyt.standings(connection, server_id, first, last, calendar), nyt.name_of
    elif contest == "races":
        totals, name_of = race.standings(connection, server_id, first, last, calendar), race.name_of
    else:
        totals, name_of = _daily_totals(connection, server_id, first, last), stats.latest_name
    everyone = _ranked(totals)
    shown = everyone[:_SHOWN_RANKS]
    shown += [ranked for ranked in everyone[_SHOWN_RANKS:] if ranked.total.player_id == request.player_id]
    named = [
        Ranked(rank, total._replace(name=name_of(connection, server_id, total.player_id))) for rank, total in shown
    ]
    return Leaderboard(contest, period, named, len(everyone))


def scores_on(connection: Connection, server_id: int, day: date) -> dict[Score, list[str | None]]:
    """The names of those who finished a date's puzzle, by score, the best first."""
    names = defaultdict(list)
    for name, won, guesses, hints in stats.results_on(connection, server_id, day):
        names[Score(points(won, guesses, hints), guesses if won else None, won and hints > 0)].append(name)
    best_first = sorted(names, key=lambda score: (-score.points, score.hinted, score.guesses))
    return {score: names[score] for score in best_first}


def podium(connection: Connection, server_id: int, monday: date) -> Podium:
    """The first three ranks of the week that began on this Monday, with everyone who shares them."""
    sunday = sunday_of(monday)
    names = stats.names_between(connection, server_id, monday, sunday)
    steps: dict[int, PodiumStep] = {}
    for rank, total in _scorers_of_week(connection, server_id, monday):
        if rank <= _PODIUM_RANKS:
            steps.setdefault(rank, PodiumStep(rank, total.points, [])).names.append(names.get(total.player_id))
    return Podium(monday, list(steps.values()), stats.last_closing(connection, server_id, sunday) is None)


def winners(connection: Connection, server_id: int, monday: date) -> list[int]:
    """The players who share the first rank of the week that began on this Monday, in the leaderboard's order."""
    return [total.player_id for rank, total in _scorers_of_week(connection, server_id, monday) if rank == 1]


def _scorers_of_week(connection: Connection, server_id: int, monday: date) -> list[Ranked]:
    return _ranked(total for total in _daily_totals(connection, server_id, monday, sunday_of(monday)) if total.points)


def _daily_totals(connection: Connection, server_id: int, first: date, last: date) -> list[Total]:
    return stats.daily_totals(connection, server_id, first, last, _POINTS_BY_COST, LEAST_POINTS)


def _ranked(totals: Iterable[Total]) -> list[Ranked]:
    """Equal points share a rank."""
    ordered = sorted(
        totals, key=lambda total: (-total.points, total.played, total.mean_guesses or inf, total.player_id)
    )
    rank_of: dict[int, int] = {}
    return [Ranked(rank_of.setdefault(total.points, position), total) for position, total in enumerate(ordered, 1)]


def _dates_of(period: Period, today: date) -> tuple[date, date]:
    """The first and the last."""
    monday, first_of_month = monday_of(today), today.replace(day=1)
    return {
        "today": (today, today),
        "week": (monday, today),
        "last-week": (monday - WEEK, monday - DAY),
        "month": (first_of_month, today),
        "last-month": ((first_of_month - DAY).replace(day=1), first_of_month - DAY),
        "all": (_BEFORE_ANY_GAME, today),
    }[period]
