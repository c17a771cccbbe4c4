"""Runs each transaction on a thread, within a deadline, so that the event loop only talks."""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from bot.errors import Unavailable
from bot.store.engine import begin, cause, location, open_engine, sqlite_file
from bot.store.migrate import migrate

__all__ = ["PATIENT", "QUICK", "Connection", "Database"]

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

QUICK = 2.0  # seconds: leaves time to say "try again" within Discord's three
PATIENT = 30.0  # for work that nobody waits on, or that was deferred

_COMMIT_ALLOWANCE = 0.25  # no commit starts this close to the deadline, so "try again" means that nothing changed


class Database:
    def __init__(self, address: str) -> None:
        """Connect, and create or upgrade the tables."""
        self._engine = open_engine(address)
        migrate(self._engine)
        self.location = location(self._engine)
        # Readers have their own threads, so that a large leaderboard never holds up a guess.
        self._writers = ThreadPoolExecutor(1 if sqlite_file(self._engine) else 4, "writer")
        self._readers = ThreadPoolExecutor(3, "reader")
        self._connections: dict[int, Connection] = {}  # by thread

    async def read(
        self, query: Callable[[Connection, *Arguments], Result], *arguments: *Arguments, seconds: float = QUICK
    ) -> Result:
        return await self._hop(lambda connection: query(connection, *arguments), seconds, writing=False)

    async def write(
        self, change: Callable[[Connection, *Arguments], Result], *arguments: *Arguments, seconds: float = QUICK
    ) -> Result:
        """Commits before it returns. If the change raises, nothing is kept."""
        return await self._hop(lambda connection: change(connection, *arguments), seconds, writing=True)

    def close(self) -> None:
        self._writers.shutdown(cancel_futures=True)
        self._readers.shutdown(cancel_futures=True)
        for connection in self._connections.values():
            connection.close()

    async def _hop(self, work: Callable[[Connection], Result], seconds: float, *, writing: bool) -> Result:
        threads = self._writers if writing else self._readers
        last_commit = time.perf_counter() + seconds - _COMMIT_ALLOWANCE
        try:
            async with asyncio.timeout(seconds):
                return await asyncio.get_running_loop().run_in_executor(threads, self._run, work, last_commit, writing)
        except TimeoutError:
            raise Unavailable(f"The database did not answer within {seconds:g} s.") from None

    def _run(self, work: Callable[[Connection], Result], last_commit: float, writing: bool) -> Result:
        try:
            try:
                return self._transact(work, last_commit, writing)
            except DBAPIError as error:
                if not error.connection_invalidated:
                    raise
                # The server restarted. Every change is safe to repeat, even if its commit did arrive.
                return self._transact(work, last_commit, writing)
        except (DBAPIError, self._engine.dialect.loaded_dbapi.Error) as error:
            raise Unavailable(f"The database failed: {cause(error)}.") from None

    def _transact(self, work: Callable[[Connection], Result], last_commit: float, writing: bool) -> Result:
        thread = threading.get_ident()
        if thread not in self._connections:
            self._connections[thread] = self._engine.connect()
        connection = self._connections[thread]
        try:
            begin(connection, writing=writing)
            result = work(connection)
            if writing and time.perf_counter() > last_commit:
                raise TimeoutError
            connection.commit()
        except BaseException:
            connection.rollback()
            raise
        return result
