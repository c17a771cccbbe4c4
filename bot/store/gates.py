"""Processes take turns through the database, at limits that Discord sets for the whole bot."""

import asyncio
import time

from sqlalchemy import Connection, or_, select, update

from bot.store.database import Database
from bot.store.engine import insert_new
from bot.store.schema import gates

_POLL_SECONDS = 0.5  # the holder may reopen a gate early


async def pass_gate(database: Database, name: str, shut_for: float) -> None:
    """Wait for a gate to open, then go through and shut it on the others."""
    while wait := await database.write(_try_gate, name, shut_for):
        await asyncio.sleep(min(wait, _POLL_SECONDS))


def reopen(connection: Connection, name: str) -> None:
    connection.execute(update(gates).where(gates.c.name == name).values(opens_at=0))


def _try_gate(connection: Connection, name: str, shut_for: float) -> float:
    """0 once through, or else the seconds to wait."""
    now = time.time()
    # A gate shut for much longer than anyone shuts it means that a clock was set back.
    is_open = or_(gates.c.opens_at <= now, gates.c.opens_at > now + shut_for + 60)
    shut = update(gates).where(gates.c.name == name, is_open).values(opens_at=now + shut_for)
    if insert_new(connection, gates, {"name": name, "opens_at": now + shut_for}) or connection.execute(shut).rowcount:
        return 0
    opens_at: float = connection.execute(select(gates.c.opens_at).where(gates.c.name == name)).scalar_one()
    return max(opens_at - now, 0.01)
