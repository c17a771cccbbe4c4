"""Who ranks where on the leaderboards."""

from collections.abc import Iterable
from datetime import date
from math import ceil, inf
from typing import Literal, NamedTuple

from bot.service import nyt, race
from bot.service.calendar import DAY, WEEK, Calendar, monday_of
from bot.service.open_days import open_days
from bot.service.policy import LEAST_POINTS, POINTS_FOR_NO_GUESS, points
from bot.store import moderation, servers, stats
from bot.store.database import Connection
from bot.store.records import Kind, Request
from bot.store.stats import Total

Period = Literal["today", "week", "last-week", "month", "last-month", "all"]
Contest = Literal["daily", "skill", "nyt", "races"]

_RANKS_A_PAGE = 10
_DAYS_A_GAME, _MOST_GAMES_NEEDED = 3, 10  # to be ranked by skill
_BEFORE_ANY_GAME = date(2000, 1, 1)
_POINTS_BY_COST = {cost: points(True, cost, 0) for cost in range(1, POINTS_FOR_NO_GUESS)}


class Ranked(NamedTuple):
    rank: int
    total: Total


class Minimum(NamedTuple):
    """How many games it takes to be ranked by skill."""

    games: int
    caller_lacks: int  # 0 if they have enough, or if more would not help since they are excluded
    period_is_over: bool
    withholds: bool  # some dates of the period are left out, since they can still be played
    withholds_all: bool  # so nobody is ranked, however much they play


class Leaderboard(NamedTuple):
    contest: Contest
    period: Period
    ranked: list[Ranked]  # one page, and the caller if they are on another
    players: int
    page: int  # from 0
    pages: int
    minimum: Minimum | None


def leaderboard(connection: Connection, request: Request, contest: Contest, period: Period, page: int) -> Leaderboard:
    """Each contest has a score of its own."""
    server_id, minimum = request.server_id, None
    calendar = Calendar.of(servers.settings(connection, server_id))
    today = calendar.today(request.at)
    first, last = _dates_of(period, today)
    if contest == "nyt":
        totals, name_of = nyt.standings(connection, server_id, first, last, calendar), nyt.name_of
    elif contest == "races":
        totals, name_of = race.standings(connection, server_id, first, last, calendar), race.name_of
    elif contest == "skill":
        (totals, minimum), name_of = _by_skill(connection, request, first, last, calendar), stats.latest_name
    else:
        totals, name_of = daily_totals(connection, server_id, first, last), stats.latest_name
    everyone = in_order(totals)
    pages = ceil(len(everyone) / _RANKS_A_PAGE) or 1
    page = min(page, pages - 1)  # there may be fewer players than when the button was made
    shown = [
        Ranked(rank, total._replace(name=name_of(connection, server_id, total.player_id)))
        for position, (rank, total) in enumerate(everyone)
        if position // _RANKS_A_PAGE == page or total.player_id == request.player_id
    ]
    return Leaderboard(contest, period, shown, len(everyone), page, pages, minimum)


def place_this_week(connection: Connection, server_id: int, player_id: int, today: date) -> tuple[int, int] | None:
    """The player's rank by daily points, and how many players there are. None if they are not ranked."""
    everyone = in_order(daily_totals(connection, server_id, monday_of(today), today))
    return next(((rank, len(everyone)) for rank, total in everyone if total.player_id == player_id), None)


def daily_totals(connection: Connection, server_id: int, first: date, last: date) -> list[Total]:
    return stats.daily_totals(connection, server_id, first, last, _POINTS_BY_COST, LEAST_POINTS)


def in_order(totals: Iterable[Total]) -> list[Ranked]:
    """Equal scores share a rank."""
    ordered = sorted(
        totals, key=lambda total: (-score_of(total), total.played, total.mean_guesses or inf, total.player_id)
    )
    rank_of: dict[float, int] = {}
    return [Ranked(rank_of.setdefault(score_of(total), position), total) for position, total in enumerate(ordered, 1)]


def score_of(total: Total) -> float:
    return total.points if total.skill is None else total.skill


def _by_skill(
    connection: Connection, request: Request, first: date, last: date, calendar: Calendar
) -> tuple[list[Total], Minimum]:
    """The minimum grows with the period, or nobody would be ranked in the first days of a week or month."""
    server_id, still_open = request.server_id, open_days(connection, request.server_id, calendar, request.at)
    last_closed = min(last, still_open.first - DAY)
    least = min(max(ceil(((last_closed - first).days + 1) / _DAYS_A_GAME), 1), _MOST_GAMES_NEEDED)
    totals = stats.skill_totals(connection, server_id, first, last_closed, besides=still_open.still_played)
    withholds = any(first <= day <= last for day in (max(first, still_open.first), *still_open.still_played))
    withholds_all = all(first + DAY * days in still_open for days in range((last - first).days + 1))
    # The caller's games of open dates are yet to count, so they are not told to play them again.
    own = stats.results_of(connection, server_id, request.player_id, Kind.DAILY)
    played = sum(
        1 for game in own if game.day and first <= game.day <= last and game.skill is not None and not game.hints
    )
    lacks = 0 if moderation.is_excluded(connection, server_id, request.player_id) else max(least - played, 0)
    minimum = Minimum(least, lacks, last < calendar.today(request.at), withholds, withholds_all)
    return [total for total in totals if total.played >= least], minimum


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
