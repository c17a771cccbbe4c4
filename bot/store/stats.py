"""Queries over the results of finished games."""

from collections.abc import Collection, Mapping
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection, Float, case, cast, func, null, select

from bot.store import counting, games, schema
from bot.store.records import Kind, Request, StoredGame
from bot.store.schema import results

_result, _game = results.c, schema.games.c
_WON = func.count(case((_result.won, 1)))


class GameResult(NamedTuple):
    day: date | None
    won: bool
    guesses: int
    hints: int
    skill: int | None = None  # of a daily that has been rated
    mistake: str | None = None


class Total(NamedTuple):
    """A player's line on a leaderboard."""

    player_id: int
    name: str | None  # None if it is not known, or has not been looked up
    points: int
    played: int
    mean_guesses: float | None  # in the games that they won; None if they won none
    won: int | None = None  # None for races, which are ranked and not won or lost
    skill: float | None = None  # their mean, to one decimal place. Only the leaderboard of skill has it


class DailyResult(NamedTuple):
    name: str | None
    won: bool
    guesses: int
    hints: int
    hard: bool
    skill: int | None  # None until the game has been rated
    luck: int | None


def results_of(connection: Connection, server_id: int, player_id: int, kind: Kind) -> list[GameResult]:
    """In the order that they ended."""
    own = select(*_result[GameResult._fields]).where(_result.server_id == server_id, _result.player_id == player_id)
    rows = connection.execute(
        own.where(_result.kind == kind, counting.NOT_VOIDED).order_by(_result.ended_at, _result.game_id)
    )
    return list(map(GameResult._make, rows.all()))


def daily_totals(
    connection: Connection, server_id: int, first: date, last: date, points: Mapping[int, int], least: int
) -> list[Total]:
    """`points` gives a win's points by its guesses plus hints. Any other win gets `least`."""
    for_win = case(dict(points), value=_result.guesses + _result.hints, else_=least)
    earned, mean = func.sum(case((_result.won, for_win), else_=0)), func.avg(case((_result.won, _result.guesses)))
    totals = (
        select(_result.player_id, null(), earned, func.count(), cast(mean, Float), _WON)
        .where(_result.server_id == server_id, _result.day.between(first, last), counting.ranks(server_id))
        .group_by(_result.player_id)
    )
    return [Total(*row) for row in connection.execute(totals).all()]


def skill_totals(
    connection: Connection, server_id: int, first: date, last: date, besides: Collection[date]
) -> list[Total]:
    """Over the dailies that were played without hints and have been rated. Points and guesses are left out."""
    totals = (
        select(_result.player_id, func.count(), _WON, func.sum(_result.skill))
        .where(_result.server_id == server_id, _result.day.between(first, last), counting.ranks(server_id))
        .where(_result.hints == 0, _result.skill.is_not(None), _result.day.not_in(besides))
        .group_by(_result.player_id)
    )
    rows = connection.execute(totals).all()
    return [
        Total(player_id, None, 0, played, None, won, round(skill / played, 1)) for player_id, played, won, skill in rows
    ]


def results_on(connection: Connection, server_id: int, day: date) -> list[DailyResult]:
    """The results of a date's puzzle, in the order that they ended."""
    found = (
        select(_game.starter_name, *_result[DailyResult._fields[1:]])
        .join_from(schema.games, results)
        .where(_game.server_id == server_id, _game.day == day, counting.ranks(server_id))
        .order_by(_result.ended_at, _result.game_id)
    )
    return list(map(DailyResult._make, connection.execute(found)))


def last_closing(connection: Connection, server_id: int, up_to: date) -> int | None:
    """When the last open daily of this date or an earlier one closes. None if all have ended."""
    still_open = (_game.server_id == server_id, _game.closes_at.is_not(None))
    # The dates are compared here, so that the database reads only the small index of open games.
    found = connection.execute(select(_game.day, _game.closes_at).where(*still_open))
    return max((closes_at for day, closes_at in found if day and day <= up_to), default=None)


def days_solved(connection: Connection, server_id: int, up_to: date) -> list[date]:
    """The dates on which someone solved the daily."""
    solved = select(_result.day).where(_result.server_id == server_id, _result.won, _result.day <= up_to).distinct()
    return list(connection.scalars(solved.where(counting.ranks(server_id))))


def days_in_progress(connection: Connection, server_id: int, player_id: int, now: int) -> set[date]:
    own = (_game.starter_id == player_id, _game.server_id == server_id)
    return set(connection.scalars(select(_game.day).where(*own, _game.day.is_not(None), _game.closes_at > now)))


def last_finished(connection: Connection, request: Request) -> StoredGame | None:
    own = select(_result.game_id).where(_result.server_id == request.server_id, _result.player_id == request.player_id)
    game_id = connection.scalar(own.order_by(_result.ended_at.desc(), _result.game_id.desc()).limit(1))
    return games.by_id(connection, game_id) if game_id else None


def names_between(connection: Connection, server_id: int, first: date, last: date) -> dict[int, str | None]:
    """By player, the name under which they last opened the daily within these dates."""
    opened = select(_game.starter_id, _game.starter_name).where(_game.server_id == server_id)
    rows = connection.execute(opened.where(_game.day.between(first, last)).order_by(_game.day))
    return {row.starter_id: row.starter_name for row in rows}


def latest_name(connection: Connection, server_id: int, player_id: int) -> str | None:
    """The name under which a player last opened the daily."""
    own = select(_game.starter_name).where(_game.starter_id == player_id, _game.server_id == server_id)
    name: str | None = connection.scalar(own.where(_game.day.is_not(None)).order_by(_game.day.desc()).limit(1))
    return name
