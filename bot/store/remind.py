"""Players' daily reminders."""

from datetime import date
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, delete, select, update

from bot.store.engine import upsert
from bot.store.schema import games, reminders, timers

TIMER = "reminder"

_reminder = reminders.c


class Reminder(NamedTuple):
    server_id: int
    player_id: int
    hour: int | None  # None once it is off
    locale: str  # the player's
    server_name: str
    channel_id: int  # where the player asked for it, which the DM links to
    dm_channel_id: int | None = None
    last_day: date | None = None  # the last date for which a DM went out, or may have
    refused_at: int | None = None  # when Discord refused a DM, which turned it off
    since: date | None = None  # when the player last set it


_REMINDERS = select(*_reminder[Reminder._fields]).order_by(_reminder.server_id)


def find(connection: Connection, server_id: int, player_id: int) -> Reminder | None:
    row = connection.execute(_REMINDERS.where(_is(server_id, player_id))).first()
    return Reminder(*row) if row else None


def all_of(connection: Connection, player_id: int) -> list[Reminder]:
    return list(map(Reminder._make, connection.execute(_REMINDERS.where(_reminder.player_id == player_id))))


def save(connection: Connection, reminder: Reminder) -> None:
    upsert(connection, reminders, reminder._asdict())


def forget(connection: Connection, server_id: int, player_id: int) -> None:
    connection.execute(delete(reminders).where(_is(server_id, player_id)))


def has_played_after(connection: Connection, reminder: Reminder, day: date) -> bool:
    """Whether its player has opened the daily of a later date."""
    own = (games.c.starter_id == reminder.player_id, games.c.server_id == reminder.server_id)
    return connection.scalar(select(games.c.id).where(*own, games.c.day > day).limit(1)) is not None


def move_timers(connection: Connection, server_id: int, hour: int, due_at: int) -> None:
    """Set the timers of a server's reminders for this hour."""
    waiting = (_reminder.server_id == server_id, _reminder.hour == hour)
    theirs = timers.c.subject_id.in_(select(_reminder.player_id).where(*waiting))
    connection.execute(
        update(timers).where(timers.c.kind == TIMER, timers.c.server_id == server_id, theirs).values(due_at=due_at)
    )


def _is(server_id: int, player_id: int) -> ColumnElement[bool]:
    return and_(_reminder.server_id == server_id, _reminder.player_id == player_id)
