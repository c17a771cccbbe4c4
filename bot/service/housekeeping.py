"""Deleting what is no longer needed."""

from collections.abc import Collection

from bot.service.uploads import KEPT_SECONDS
from bot.store import boards, digests, list_drafts, messages, server_lists, servers, timers
from bot.store.database import Connection
from bot.store.timers import Timer

KEPT_DAYS = 30  # after the bot is removed from a server


def repair_boards(connection: Connection, behind: list[Timer], now: int) -> None:
    for timer in behind:
        timers.set_no_later_than(connection, timer, now)


def forget_expired(connection: Connection, now: int) -> None:
    digests.forget_expired(connection, now)
    messages.forget_expired(connection, now)
    boards.forget_expired(connection, now)
    list_drafts.forget_expired(connection, now)
    server_lists.forget_removed(connection, now - KEPT_SECONDS)


def purge_left_server(connection: Connection, now: int, shards: Collection[int], shard_count: int) -> bool:
    """Delete some data of a server that removed the bot long enough ago. True if there may be more."""
    return servers.purge(connection, now - KEPT_DAYS * 86400, shards, shard_count)
