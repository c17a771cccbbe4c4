"""Facts kept as a hash that can be tested for, and holds nothing else: above all, of players who erased their data."""

import hashlib
from collections.abc import Collection

from sqlalchemy import Connection, delete, select

from bot.store.engine import insert_new
from bot.store.schema import digests

# An id, last, after what it is about. Stored digests depend on these parts, so never change them.
Fact = tuple[object, ...]


def note(connection: Connection, fact: Fact, expires_at: int | None = None) -> bool:
    """False if it was noted already."""
    return insert_new(connection, digests, {"digest": _digest(fact), "expires_at": expires_at})


def noted(connection: Connection, facts: Collection[Fact]) -> set[Fact]:
    by_digest = {_digest(fact): fact for fact in facts}
    return {
        by_digest[found]
        for found in connection.scalars(select(digests.c.digest).where(digests.c.digest.in_(by_digest)))
    }


def forget(connection: Connection, fact: Fact) -> None:
    connection.execute(delete(digests).where(digests.c.digest == _digest(fact)))


def forget_expired(connection: Connection, now: int) -> None:
    connection.execute(delete(digests).where(digests.c.expires_at <= now))


def _digest(fact: Fact) -> str:
    return hashlib.sha256(" ".join(map(str, fact)).encode()).hexdigest()
