"""Transactions that PostgreSQL runs side by side must not wait for each other."""

import pytest
from sqlalchemy import text

from bot.service import game
from bot.store.records import Place, Request

_OWN_LOCKS = text("SELECT objid FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()")


async def test_a_held_guess_is_taken_under_the_lock_that_erasing_takes_first(world):
    def locks_after_taking(connection):
        if connection.dialect.name != "postgresql":
            return None
        with pytest.raises(game.NothingHeld):
            game.take_held(connection, Request(1, Place.SERVER, 2, 3, 42, "Alice", 0), 1)
        return list(connection.scalars(_OWN_LOCKS))

    locked = await world.database.write(locks_after_taking)
    if locked is None:
        pytest.skip("SQLite has one writer at a time")
    assert 42 in locked
