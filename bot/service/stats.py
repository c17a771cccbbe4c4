"""A player's statistics, and the leaderboard."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import Literal, NamedTuple

from bot.service.calendar import DAY, Calendar, Streak, daily_streak, streak_of
from bot.service.policy import LEAST_POINTS, POINTS_FOR_NO_GUESS, Scoring, points, policy_of
from bot.store import servers, stats
from bot.store.database import Connection
from bot.store.records import Kind, Request
from bot.store.stats import GameResult

Period = Literal["today", "week", "month", "all"]

_SHOWN_RANKS = 10
_POINTS_BY_COST = {cost: points(True, cost, 0) for cost in range(1, POINTS_FOR_NO_GUESS)}


class Tally(NamedTuple):
    played: int
    distribution: list[int]  # games won in 1 guess, in 2, and so on
    streak: Streak
    points: int | None  # None for games that earn none

    @property
    def wins(self) -> int:
        return sum(self.distribution)

    @property
    def mean_guesses(self) -> float:
        return sum(guesses * won for guesses, won in enumerate(self.distribution, 1)) / self.wins


class Ranked(NamedTuple):
    rank: int
    player_id: int
    name: str | None
    points: int


class Leaderboard(NamedTuple):
    ranked: list[Ranked]  # the top, and the caller if they are lower
    players: int


def tallies(connection: Connection, request: Request, player_id: int) -> dict[Kind, Tally]:
    """A shared game counts, won or lost, for everyone who guessed in it."""
    found = {}
    for kind in (Kind.DAILY, *(kind for kind in Kind if policy_of(kind).scoring == Scoring.STREAK)):
        results = stats.results_of(connection, request.server_id, player_id, kind)
        if policy_of(kind).scoring == Scoring.POINTS:
            earned = sum(points(won, guesses, hints) for _, won, guesses, hints in results)
            found[kind] = _tally(results, _streak_of_dates(connection, request, player_id, results), earned)
        else:
            found[kind] = _tally(results, streak_of(result.won for result in results), None)
    return found


def leaderboard(connection: Connection, request: Request, period: Period) -> Leaderboard:
    """Only dailies score, since everyone gets the same word and one try."""
    today = Calendar.of(servers.settings(connection, request.server_id)).today(request.at)
    first = {"today": today, "week": today - DAY * today.weekday(), "month": today.replace(day=1), "all": date.min}
    totals = stats.daily_totals(connection, request.server_id, first[period], today, _POINTS_BY_COST, LEAST_POINTS)
    totals.sort(key=lambda total: (-total.points, total.played, total.player_id))
    rank_of: dict[int, int] = {}
    ranked = []
    for position, total in enumerate(totals, 1):
        rank = rank_of.setdefault(total.points, position)
        if position <= _SHOWN_RANKS or total.player_id == request.player_id:
            name = stats.latest_name(connection, request.server_id, total.player_id)
            ranked.append(Ranked(rank, total.player_id, name, total.points))
    return Leaderboard(ranked, len(totals))


def group_streak(connection: Connection, server_id: int, day: date, *, still_played: bool) -> int:
    """The run of dates, up to this one, on which someone solved the daily."""
    won_on = dict.fromkeys(stats.days_solved(connection, server_id, day), True)
    return daily_streak(won_on, day if still_played else day + DAY, servers.excused(connection, server_id)).current


def _streak_of_dates(connection: Connection, request: Request, player_id: int, results: Sequence[GameResult]) -> Streak:
    excused = servers.excused(connection, request.server_id)
    excused |= stats.days_in_progress(connection, request.server_id, player_id, request.at)
    today = Calendar.of(servers.settings(connection, request.server_id)).today(request.at)
    return daily_streak({result.day: result.won for result in results if result.day}, today, excused)


def _tally(results: Sequence[GameResult], streak: Streak, earned: int | None) -> Tally:
    won_in = Counter(result.guesses for result in results if result.won)
    return Tally(len(results), [won_in[guesses] for guesses in range(1, max([6, *won_in]) + 1)], streak, earned)
