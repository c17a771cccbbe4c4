"""A player's statistics, and a server's streak."""

from collections import Counter
from collections.abc import Container, Sequence
from datetime import date
from typing import NamedTuple

from bot.service import nyt
from bot.service.calendar import DAY, Calendar, Streak, daily_streak, streak_of
from bot.service.open_days import open_days
from bot.service.policy import Scoring, points, policy_of
from bot.service.refusals import Refusal
from bot.store import digests, moderation, servers, stats
from bot.store.database import Connection
from bot.store.records import Kind, Request
from bot.store.stats import GameResult
from wordle.lessons import Mistake

_RECENT_DAILIES = 30
_POSTED_SECONDS = 86400  # a private message, and so its button, goes when its player's app restarts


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


class Form(NamedTuple):
    """How well a player's last rated dailies were played."""

    skills: list[int]  # the oldest first
    mistake: tuple[Mistake, int] | None  # the commonest, and in how many of them
    withholds: bool  # a daily of theirs is left out, since others can still play it


class Record(NamedTuple):
    """The dailies that two players both finished, by whether the first scored more points."""

    won: int
    drawn: int
    lost: int


class Statistics(NamedTuple):
    by_kind: dict[Kind, Tally]  # of the games played with this bot
    nyt: Tally  # self-reported
    form: Form
    record: Record | None  # the caller's against this player


class AlreadyPosted(Refusal):
    pass


def statistics(connection: Connection, request: Request, player_id: int, public: bool) -> Statistics:
    """A shared game counts, won or lost, for everyone who guessed in it."""
    server_id, is_own = request.server_id, player_id == request.player_id
    calendar = Calendar.of(servers.settings(connection, server_id))
    today = calendar.today(request.at)
    dailies = stats.results_of(connection, server_id, player_id, Kind.DAILY)
    found = {Kind.DAILY: _tally_of_dates(dailies, today, _excused(connection, request, player_id))}
    for kind in (kind for kind in Kind if policy_of(kind).scoring == Scoring.STREAK):
        results = stats.results_of(connection, server_id, player_id, kind)
        found[kind] = _tally(results, streak_of(result.won for result in results), None)
    history = nyt.history(connection, server_id, player_id)
    shared = [GameResult(day, guesses is not None, guesses or 0, 0) for day, guesses in history.items()]
    withheld = () if is_own and not public else open_days(connection, server_id, calendar, request.at)
    return Statistics(
        found,
        # A player further east may have shared tomorrow's already, and a summary of yesterday may be still to come.
        _tally_of_dates(shared, max([today, *history]), {today - DAY, today}),
        _form(dailies, withheld),
        None if is_own else _record(connection, request, player_id, dailies),
    )


def note_posted(connection: Connection, request: Request, message_id: int) -> None:
    """Of the private message whose button was pressed."""
    if not digests.note(connection, ("posted", message_id), request.at + _POSTED_SECONDS):
        raise AlreadyPosted


def forget_posted(connection: Connection, _request: Request, message_id: int) -> None:
    """For a post that Discord did not take, so that the button can be pressed again."""
    digests.forget(connection, ("posted", message_id))


def streak_of_player(connection: Connection, request: Request) -> Streak:
    """The caller's streak in the daily, as their statistics show it."""
    today = Calendar.of(servers.settings(connection, request.server_id)).today(request.at)
    results = stats.results_of(connection, request.server_id, request.player_id, Kind.DAILY)
    return _tally_of_dates(results, today, _excused(connection, request, request.player_id)).streak


def group_streak(connection: Connection, server_id: int, day: date, *, still_played: bool) -> int:
    """The run of dates, up to this one, on which someone solved the daily."""
    won_on = dict.fromkeys(stats.days_solved(connection, server_id, day), True)
    return daily_streak(won_on, day if still_played else day + DAY, servers.excused(connection, server_id)).current


def _form(dailies: Sequence[GameResult], withheld: Container[date]) -> Form:
    rated = [(result.day, result.skill, result.mistake) for result in dailies if result.skill is not None]
    recent = [(skill, mistake) for day, skill, mistake in rated if day not in withheld][-_RECENT_DAILIES:]
    mistakes = Counter(Mistake(mistake) for _, mistake in reversed(recent) if mistake)  # a tie goes to the latest
    withholds = any(day in withheld for day, _, _ in rated)
    return Form([skill for skill, _ in recent], next(iter(mistakes.most_common(1)), None), withholds)


def _record(connection: Connection, request: Request, rival_id: int, theirs: Sequence[GameResult]) -> Record | None:
    if any(moderation.is_excluded(connection, request.server_id, each) for each in (request.player_id, rival_id)):
        return None
    own = stats.results_of(connection, request.server_id, request.player_id, Kind.DAILY)
    to_beat = {result.day: _points(result) for result in theirs}
    leads = [_points(result) - to_beat[result.day] for result in own if result.day in to_beat]
    return Record(sum(lead > 0 for lead in leads), leads.count(0), sum(lead < 0 for lead in leads)) if leads else None


def _points(result: GameResult) -> int:
    return points(result.won, result.guesses, result.hints)


def _excused(connection: Connection, request: Request, player_id: int) -> set[date]:
    in_progress = stats.days_in_progress(connection, request.server_id, player_id, request.at)
    return in_progress.union(servers.excused(connection, request.server_id))


def _tally_of_dates(results: Sequence[GameResult], today: date, excused: Container[date]) -> Tally:
    streak = daily_streak({result.day: result.won for result in results if result.day}, today, excused)
    return _tally(results, streak, sum(map(_points, results)))


def _tally(results: Sequence[GameResult], streak: Streak, earned: int | None) -> Tally:
    won_in = Counter(result.guesses for result in results if result.won)
    return Tally(len(results), [won_in[guesses] for guesses in range(1, max([6, *won_in]) + 1)], streak, earned)
