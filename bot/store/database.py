"""Runs each transaction on a thread, off the event loop, and within a deadline."""

import asyncio
import math
import threading
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Generic, TypeVar, TypeVarTuple

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from bot.errors import Unavailable, Uncertain
from bot.store import slow_work
from bot.store.engine import begin, cause, diagnose, location, open_engine, sqlite_file
from bot.store.migrate import migrate

__all__ = ["PATIENT", "QUICK", "Connection", "Database", "persistently"]

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

QUICK = 2.0  # seconds: leaves time to say "try again" within Discord's three
PATIENT = 30.0  # for work that nobody waits on, or that was deferred

# A commit that has begun is waited for in steps, so that a pause of the process, however long, uses up only one.
_COMMIT_STEPS, _COMMIT_STEP_SECONDS = 30, 1.0
_PERSISTENT_PAUSES = (0.25, 0.5, 1, 2, 4, 8, *[15] * 40)  # seconds: about ten minutes in all
_TOO_LATE = "The database did not answer in time."


class _Transaction(Generic[Result]):
    """Shared by the thread that runs it and the task that waits. Either the commit begins or the task gives up."""

    def __init__(
        self,
        work: Callable[..., Result],
        arguments: tuple[Any, ...],
        deadline: float,
        prepared: dict[slow_work.Job, Any] | None = None,
    ) -> None:
        self.work, self.arguments, self.deadline = work, arguments, deadline
        self.prepared, self.writing = prepared, prepared is not None
        self.committing = self._abandoned = False
        self._lock = threading.Lock()

    def check_wanted(self) -> None:
        if not self.committing and (self._abandoned or time.monotonic() >= self.deadline):
            raise Unavailable(_TOO_LATE)

    def begin_commit(self) -> None:
        with self._lock:
            self.check_wanted()
            self.committing = True

    def abandon(self) -> bool:
        """True if nothing has been committed, and then nothing will be."""
        with self._lock:
            self._abandoned = not self.committing
            return self._abandoned


class Database:
    def __init__(self, address: str) -> None:
        """Connect, and create or upgrade the tables."""
        self._engine = open_engine(address)
        migrate(self._engine)
        self.location = location(self._engine)
        # Each kind of work has its own threads, so that an export holds up no board, and a leaderboard no guess.
        self._writers = ThreadPoolExecutor(1 if sqlite_file(self._engine) else 4, "writer")
        self._readers = ThreadPoolExecutor(3, "reader")
        self._slow_reader = ThreadPoolExecutor(1, "slow-reader")
        self._preparer = ThreadPoolExecutor(1, "preparer")  # several would crowd out the event loop
        self._connections: dict[int, Connection] = {}  # by thread

    async def read(
        self,
        query: Callable[[Connection, *Arguments], Result],
        *arguments: *Arguments,
        seconds: float = QUICK,
        slow: bool = False,
    ) -> Result:
        """Raises `Unavailable` after `seconds`.

        Reads marked `slow` run one at a time, apart from the others, which also bounds the memory that they take.
        """
        transaction = _Transaction(query, arguments, time.monotonic() + seconds)
        return await self._run_in_thread(self._slow_reader if slow else self._readers, transaction)

    async def write(
        self,
        change: Callable[[Connection, *Arguments], Result],
        *arguments: *Arguments,
        seconds: float = QUICK,
        deadline: Callable[[], Awaitable[float]] | None = None,
    ) -> Result:
        """Returns with the change committed, or raises with nothing committed. `Uncertain` is the one exception.

        No commit begins after `seconds`, or after the `time.monotonic` that `deadline` gives. One that has begun is
        waited for. A change must be safe to repeat: it runs again after `outside_writes`, or a lost connection.
        """
        prepared: dict[slow_work.Job, Any] = {}
        while True:
            limit = min(await deadline() if deadline else math.inf, time.monotonic() + seconds)
            try:
                return await self._run_in_thread(self._writers, _Transaction(change, arguments, limit, prepared))
            except slow_work.NotPrepared as needed:
                job = needed.job
            prepared[job] = await asyncio.get_running_loop().run_in_executor(self._preparer, job.work, *job.arguments)

    def close(self) -> None:
        for threads in (self._writers, self._readers, self._slow_reader, self._preparer):
            threads.shutdown(cancel_futures=True)
        for connection in self._connections.values():
            connection.close()

    async def _run_in_thread(self, threads: ThreadPoolExecutor, transaction: _Transaction[Result]) -> Result:
        transaction.check_wanted()
        loop = asyncio.get_running_loop()
        result = loop.run_in_executor(threads, self._run, transaction)
        timer: asyncio.TimerHandle

        def time_is_up(steps_left: int) -> None:
            nonlocal timer
            if transaction.abandon() or not steps_left:
                result.cancel()
            else:
                timer = loop.call_later(_COMMIT_STEP_SECONDS, time_is_up, steps_left - 1)

        timer = loop.call_later(transaction.deadline - time.monotonic(), time_is_up, _COMMIT_STEPS)
        try:
            return await result
        except asyncio.CancelledError:
            abandoned, task = transaction.abandon(), asyncio.current_task()
            if task and task.cancelling():  # the caller was cancelled, as opposed to the result
                raise
            raise Unavailable(_TOO_LATE) if abandoned else Uncertain("The database never confirmed a commit.") from None
        finally:
            timer.cancel()

    def _run(self, transaction: _Transaction[Result]) -> Result:
        try:
            try:
                return self._attempt(transaction)
            except DBAPIError as error:
                if not error.connection_invalidated:
                    raise
            # The server restarted, or the connection was cut.
            return self._repeat_commit(transaction) if transaction.committing else self._attempt(transaction)
        except (DBAPIError, self._engine.dialect.loaded_dbapi.Error) as error:
            raise diagnose(self._engine, error) or Unavailable(f"The database failed: {cause(error)}.") from None

    def _repeat_commit(self, transaction: _Transaction[Result]) -> Result:
        try:
            return self._attempt(transaction)
        except Exception as error:  # even a refusal, which may be due to the first commit having arrived
            why = cause(error) if isinstance(error, DBAPIError) else type(error).__name__
            raise Uncertain(f"The connection was lost during a commit, and repeating it failed: {why}.") from None

    def _attempt(self, transaction: _Transaction[Result]) -> Result:
        transaction.check_wanted()
        thread = threading.get_ident()
        if thread not in self._connections:
            self._connections[thread] = self._engine.connect()
        connection = self._connections[thread]
        slow_work.prepared.set(transaction.prepared)
        try:
            begin(connection, writing=transaction.writing)
            result = transaction.work(connection, *transaction.arguments)
            if transaction.writing:
                transaction.begin_commit()
            connection.commit()
        except BaseException:
            connection.rollback()
            raise
        return result


async def persistently(write: Callable[[], Awaitable[Result]]) -> Result:
    """Repeat a write through an outage of the database. It must be safe to make twice."""
    for pause in _PERSISTENT_PAUSES:
        with suppress(Unavailable):
            return await write()
        await asyncio.sleep(pause)
    return await write()
