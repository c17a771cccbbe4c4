"""The channel in which a server's results are counted, and how far its history has been read."""

from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Connection, delete, select, update

from bot.store.engine import insert_new
from bot.store.schema import tracked_channels

_tracked = tracked_channels.c


class History(StrEnum):
    UNREAD = "unread"
    READING = "reading"
    PAUSED = "paused"
    BLOCKED = "blocked"  # the bot could not see the messages
    READ = "read"


class ProgressMessage(NamedTuple):
    """An admin's private message that shows the reading. Only its interaction's token can edit it."""

    token: str
    message_id: int
    locale: str
    until: int


class TrackedChannel(NamedTuple):
    channel_id: int
    history: History = History.UNREAD
    oldest_read: int | None = None  # a message's id. The history is read from the newest message back
    messages_read: int = 0
    results_added: int = 0
    names_unmatched: int = 0
    progress: ProgressMessage | None = None


_PROGRESS_COLUMNS = tuple(f"progress_{field}" for field in ProgressMessage._fields)


def of_server(connection: Connection, server_id: int, *, lock: bool = False) -> TrackedChannel | None:
    query = select(tracked_channels).where(_tracked.server_id == server_id)
    row = connection.execute(query.with_for_update() if lock else query).first()
    if row is None:
        return None
    progress = ProgressMessage(row.progress_token, row.progress_message_id, row.progress_locale, row.progress_until)
    counts = row.messages_read, row.results_added, row.names_unmatched
    return TrackedChannel(
        row.channel_id, History(row.history), row.oldest_read, *counts, progress if progress.token else None
    )


def save(connection: Connection, server_id: int, tracked: TrackedChannel) -> None:
    values = tracked._asdict()
    progress = values.pop("progress") or [None] * len(_PROGRESS_COLUMNS)
    values.update(zip(_PROGRESS_COLUMNS, progress, strict=True))
    if not insert_new(connection, tracked_channels, {"server_id": server_id, **values}):
        connection.execute(update(tracked_channels).where(_tracked.server_id == server_id).values(values))


def forget_token(connection: Connection, server_id: int, token: str) -> None:
    holds_it = (_tracked.server_id == server_id, _tracked.progress_token == token)
    connection.execute(update(tracked_channels).where(*holds_it).values(dict.fromkeys(_PROGRESS_COLUMNS)))


def remove(connection: Connection, server_id: int) -> None:
    connection.execute(delete(tracked_channels).where(_tracked.server_id == server_id))


def channel_ids(connection: Connection) -> set[int]:
    return set(connection.scalars(select(_tracked.channel_id)))
