"""The channel in which a server's results are counted, and how far its history has been read."""

from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from bot.store.engine import upsert
from bot.store.schema import tracked_channels

_tracked = tracked_channels.c


class History(StrEnum):
    UNREAD = "unread"
    READING = "reading"
    PAUSED = "paused"
    BLOCKED = "blocked"  # the bot could not see the messages
    READ = "read"


class TrackedChannel(NamedTuple):
    channel_id: int
    history: History = History.UNREAD
    oldest_read: int | None = None  # a message's id. The history is read from the newest message back
    messages_read: int = 0
    results_added: int = 0
    names_unmatched: int = 0


def of_server(connection: Connection, server_id: int, *, lock: bool = False) -> TrackedChannel | None:
    query = select(*_tracked[TrackedChannel._fields]).where(_tracked.server_id == server_id)
    row = connection.execute(query.with_for_update() if lock else query).first()
    return TrackedChannel(*row)._replace(history=History(row.history)) if row else None


def save(connection: Connection, server_id: int, tracked: TrackedChannel) -> None:
    upsert(connection, tracked_channels, {"server_id": server_id, **tracked._asdict()})


def remove(connection: Connection, server_id: int) -> None:
    connection.execute(delete(tracked_channels).where(_tracked.server_id == server_id))


def channel_ids(connection: Connection) -> set[int]:
    return set(connection.scalars(select(_tracked.channel_id)))
