"""Statistics and leaderboards, as queries over the results of finished games."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, Row, case, func, select

from bot.service.calendar import DAY, Streak, daily_streak, streak_of
from bot.store import games, schema, servers
from bot.store.records import Act, Kind, Record
from bot.store.schema import excused_days, results

Period = Literal["today", "week", "month", "all"]

_SHOWN_PLACES = 10
_result, _game = results.c, schema.games.c
_margin = 7 - _result.guesses - _result.hints
_POINTS = case((~_result.won, 0), (_margin < 1, 1), else_=_margin)


class Tally(NamedTuple):
    played: int
    distribution: list[int]  # games won in 1 guess, in 2, and so on
    streak: Streak

    @property
    def wins(self) -> int:
        return sum(self.distribution)

    @property
    def mean_guesses(self) -> float:
        return sum(guesses * won for guesses, won in enumerate(self.distribution, 1)) / self.wins


class Place(NamedTuple):
    rank: int
    player_id: int
    name: str | None
    points: int


class Leaderboard(NamedTuple):
    places: list[Place]  # the top, and the caller's own if it is lower
    players: int


def tallies(connection: Connection, act: Act, player: int) -> dict[Kind, Tally]:
    """A shared game counts, won or lost, for everyone who guessed in it. Challenges count for nobody."""
    own = select(_result.day, _result.won, _result.guesses).where(
        _result.server_id == act.server, _result.player_id == player
    )
    daily = connection.execute(own.where(_result.kind == Kind.DAILY)).all()
    as_they_ended = own.order_by(_result.ended_at, _result.game_id)
    shared = connection.execute(as_they_ended.where(_result.kind == Kind.CHANNEL)).all()
    in_progress = select(_game.day).where(
        _game.starter_id == player, _game.server_id == act.server, _game.day.is_not(None), _game.closes_at > act.at
    )
    excused = _excused(connection, act.server) | set(connection.scalars(in_progress))
    today = servers.settings(connection, act.server).calendar.today(act.at)
    return {
        Kind.DAILY: _tally(daily, daily_streak({day: won for day, won, _ in daily}, today, excused)),
        Kind.CHANNEL: _tally(shared, streak_of(won for _, won, _ in shared)),
    }


def leaderboard(connection: Connection, act: Act, period: Period) -> Leaderboard:
    """Only dailies score, since everyone gets the same word and one try."""
    today = servers.settings(connection, act.server).calendar.today(act.at)
    since = {"today": today, "week": today - DAY * today.weekday(), "month": today.replace(day=1), "all": date.min}
    totals = (
        select(_result.player_id, func.sum(_POINTS), func.count())
        .where(_result.server_id == act.server, _result.day >= since[period])
        .group_by(_result.player_id)
    )
    rows = sorted(connection.execute(totals), key=lambda row: (-row[1], row[2], row[0]))
    rank_of: dict[int, int] = {}
    places = []
    for position, (player, points, _) in enumerate(rows, 1):
        rank = rank_of.setdefault(points, position)
        if position <= _SHOWN_PLACES or player == act.player:
            places.append(Place(rank, player, _latest_name(connection, act.server, player), points))
    return Leaderboard(places, len(rows))


def group_streak(connection: Connection, server_id: int, day: date, *, still_played: bool) -> int:
    """The run of dates, up to this one, on which someone solved the daily."""
    solved = select(_result.day).where(_result.server_id == server_id, _result.won, _result.day <= day).distinct()
    won_on = dict.fromkeys(connection.scalars(solved), True)
    return daily_streak(won_on, day if still_played else day + DAY, _excused(connection, server_id)).current


def last_finished(connection: Connection, act: Act) -> Record | None:
    own = select(_result.game_id).where(_result.server_id == act.server, _result.player_id == act.player)
    game_id = connection.scalar(own.order_by(_result.ended_at.desc(), _result.game_id.desc()).limit(1))
    return games.by_id(connection, game_id) if game_id else None


def _tally(rows: Sequence[Row[Any, Any, Any]], streak: Streak) -> Tally:
    won_in = Counter(guesses for _, won, guesses in rows if won)
    return Tally(len(rows), [won_in[guesses] for guesses in range(1, max([6, *won_in]) + 1)], streak)


def _excused(connection: Connection, server_id: int) -> set[date]:
    return set(connection.scalars(select(excused_days.c.day).where(excused_days.c.server_id == server_id)))


def _latest_name(connection: Connection, server_id: int, player: int) -> str | None:
    own = select(_game.starter_name).where(_game.starter_id == player, _game.server_id == server_id)
    name: str | None = connection.scalar(own.where(_game.day.is_not(None)).order_by(_game.day.desc()).limit(1))
    return name
