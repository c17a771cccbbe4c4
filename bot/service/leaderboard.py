"""Who ranks where on the leaderboards."""

from collections.abc import Iterable
from datetime import date
from math import inf
from typing import Literal, NamedTuple

from bot.service import nyt, race
from bot.service.calendar import DAY, WEEK, Calendar, monday_of
from bot.service.policy import LEAST_POINTS, POINTS_FOR_NO_GUESS, points
from bot.store import servers, stats
from bot.store.database import Connection
from bot.store.records import Request
from bot.store.stats import Total

Period = Literal["today", "week", "last-week", "month", "last-month", "all"]
Contest = Literal["daily", "nyt", "races"]

_SHOWN_RANKS = 10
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
        totals, name_of = daily_totals(connection, server_id, first, last), stats.latest_name
    everyone = in_order(totals)
    shown = everyone[:_SHOWN_RANKS]
    shown += [ranked for ranked in everyone[_SHOWN_RANKS:] if ranked.total.player_id == request.player_id]
    named = [
        Ranked(rank, total._replace(name=name_of(connection, server_id, total.player_id))) for rank, total in shown
    ]
    return Leaderboard(contest, period, named, len(everyone))


def place_this_week(connection: Connection, server_id: int, player_id: int, today: date) -> tuple[int, int] | None:
    """The player's rank by daily points, and how many players there are. None if they are not ranked."""
    everyone = in_order(daily_totals(connection, server_id, monday_of(today), today))
    return next(((rank, len(everyone)) for rank, total in everyone if total.player_id == player_id), None)


def daily_totals(connection: Connection, server_id: int, first: date, last: date) -> list[Total]:
    return stats.daily_totals(connection, server_id, first, last, _POINTS_BY_COST, LEAST_POINTS)


def in_order(totals: Iterable[Total]) -> list[Ranked]:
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
