"""A player's statistics, and a server's streak."""

from collections import Counter
from collections.abc import Container, Sequence
from datetime import date
from typing import NamedTuple

from bot.service import nyt
from bot.service.calendar import DAY, Calendar, Streak, daily_streak, streak_of
from bot.service.policy import Scoring, points, policy_of
from bot.store import servers, stats
from bot.store.database import Connection
from bot.store.records import Kind, Request
from bot.store.stats import GameResult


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


class Tallies(NamedTuple):
    by_kind: dict[Kind, Tally]  # of the games played with this bot
    nyt: Tally  # self-reported


def tallies(connection: Connection, request: Request, player_id: int) -> Tallies:
    """A shared game counts, won or lost, for everyone who guessed in it."""
    found, today = {}, Calendar.of(servers.settings(connection, request.server_id)).today(request.at)
    for kind in (Kind.DAILY, *(kind for kind in Kind if policy_of(kind).scoring == Scoring.STREAK)):
        results = stats.results_of(connection, request.server_id, player_id, kind)
        if policy_of(kind).scoring == Scoring.POINTS:
            found[kind] = _tally_of_dates(results, today, _excused(connection, request, player_id))
        else:
            found[kind] = _tally(results, streak_of(result.won for result in results), None)
    history = nyt.history(connection, request.server_id, player_id)
    shared = [GameResult(day, guesses is not None, guesses or 0, 0) for day, guesses in history.items()]
    # A player further east may have shared tomorrow's already, and a summary of yesterday may be still to come.
    return Tallies(found, _tally_of_dates(shared, max([today, *history]), {today - DAY, today}))


def streak_of_player(connection: Connection, request: Request) -> Streak:
    """The caller's streak in the daily, as their statistics show it."""
    today = Calendar.of(servers.settings(connection, request.server_id)).today(request.at)
    results = stats.results_of(connection, request.server_id, request.player_id, Kind.DAILY)
    return _tally_of_dates(results, today, _excused(connection, request, request.player_id)).streak


def group_streak(connection: Connection, server_id: int, day: date, *, still_played: bool) -> int:
    """The run of dates, up to this one, on which someone solved the daily."""
    won_on = dict.fromkeys(stats.days_solved(connection, server_id, day), True)
    return daily_streak(won_on, day if still_played else day + DAY, servers.excused(connection, server_id)).current


def _excused(connection: Connection, request: Request, player_id: int) -> set[date]:
    in_progress = stats.days_in_progress(connection, request.server_id, player_id, request.at)
    return in_progress.union(servers.excused(connection, request.server_id))


def _tally_of_dates(results: Sequence[GameResult], today: date, excused: Container[date]) -> Tally:
    streak = daily_streak({result.day: result.won for result in results if result.day}, today, excused)
    return _tally(results, streak, sum(points(won, guesses, hints) for _, won, guesses, hints in results))


def _tally(results: Sequence[GameResult], streak: Streak, earned: int | None) -> Tally:
    won_in = Counter(result.guesses for result in results if result.won)
    return Tally(len(results), [won_in[guesses] for guesses in range(1, max([6, *won_in]) + 1)], streak, earned)
