"""Deleting what is no longer needed."""

from collections.abc import Collection

from bot.service.uploads import KEPT_SECONDS
from bot.store import boards, dailies, server_lists, servers
from bot.store.database import Connection

KEPT_DAYS = 30  # after the bot is removed from a server


def forget_expired(connection: Connection, now: int) -> None:
    dailies.forget_spent_tries(connection, now)
    boards.forget_expired(connection, now)
    server_lists.forget_removed(connection, now - KEPT_SECONDS)


def purge_left_server(connection: Connection, now: int, shards: Collection[int], shard_count: int) -> bool:
    """Delete some data of a server that removed the bot long enough ago. True if there may be more."""
    return servers.purge(connection, now - KEPT_DAYS * 86400, shards, shard_count)
