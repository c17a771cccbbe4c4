"""The state of each date's live results."""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, select, update

from bot.store import counting
from bot.store.engine import insert_new
from bot.store.schema import games, live_days, results

_live = live_days.c


class LiveDay(NamedTuple):
    server_id: int
    day: date
    version: int = 0  # rises with each change to the date's results
    shown_version: int = 0
    quiet_until: int = 0  # Discord is not asked again before then
    channel_id: int | None = None  # where the message is, or is being sent
    posted: bool = False  # or it may have been, and so is not posted again
    message_id: int | None = None  # None if it was deleted, or Discord never confirmed it


def add(connection: Connection, server_id: int, day: date) -> None:
    """Unless it has a row already."""
    insert_new(connection, live_days, LiveDay(server_id, day)._asdict())


def locked(connection: Connection, server_id: int, day: date) -> LiveDay | None:
    row = connection.execute(select(*_live[LiveDay._fields]).where(_is(server_id, day)).with_for_update()).first()
    return LiveDay(*row) if row else None


def change(connection: Connection, live: LiveDay, **values: object) -> None:
    connection.execute(update(live_days).where(_is(live.server_id, live.day)).values(values))


def days_of(connection: Connection, server_id: int) -> set[date]:
    return set(connection.scalars(select(_live.day).where(_live.server_id == server_id)))


def latest_finishers(
    connection: Connection, server_id: int, day: date, most: int, besides: Collection[int]
) -> list[str | None]:
    """Their names, the latest first, apart from the players of these games."""
    finished = (
        select(games.c.starter_name)
        .join_from(games, results)
        .where(games.c.server_id == server_id, games.c.day == day, counting.ranks(server_id))
        .where(games.c.id.not_in(besides))
        .order_by(results.c.ended_at.desc(), results.c.game_id.desc())
    )
    return list(connection.scalars(finished.limit(most)))


def _is(server_id: int, day: date) -> ColumnElement[bool]:
    return and_(_live.server_id == server_id, _live.day == day)
