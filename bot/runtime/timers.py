"""Runs timed work when it is due. `bot.store.timers` says how it survives restarts."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from discord.ext import tasks

from bot.delivery.calls import TryLater
from bot.runtime.logs import logged
from bot.runtime.workload import Workload
from bot.store import gates, timers
from bot.store.database import Database
from bot.store.timers import Timer

_log = logging.getLogger(__name__)

POLL_SECONDS = 2


class _Job(NamedTuple):
    work: Callable[[Timer], Awaitable[None]]
    per_second: int | None  # None for slow work


class Timers:
    """Each kind has a queue and a pace of its own, so that thousands of recaps cannot hold up the end of a race."""

    def __init__(self, database: Database, workload: Workload, now: Callable[[], int]) -> None:
        self._database, self._workload, self._now = database, workload, now
        self._jobs: dict[str, _Job] = {}
        self._busy_kinds: set[str] = set()
        self._tasks: set[asyncio.Task[None]] = set()

    def add(self, kind: str, work: Callable[[Timer], Awaitable[None]], *, per_second: int) -> None:
        """Within the lease, the work must set or cancel its timer, or raise `TryLater`.

        The pace is for all processes together.
        """
        self._jobs[kind] = _Job(work, per_second)

    def add_slow(self, kind: str, work: Callable[[Timer], Awaitable[None]]) -> None:
        """For work that is safe to do twice. It must cancel its timer, or else fail.

        A process does one of a kind at a time, and a shutdown does not wait for it. Failures are retried a few times.
        """
        self._jobs[kind] = _Job(work, None)

    def start(self) -> None:
        self._poll.start()

    def stop(self) -> None:
        self._poll.cancel()
        for task in self._tasks:
            task.cancel()

    @tasks.loop(seconds=POLL_SECONDS)
    async def _poll(self) -> None:
        with logged("Looking for timed work"):
            for kind in await self._kinds_due() - self._busy_kinds:
                self._busy_kinds.add(kind)
                self._spawn(self._run_all(kind))

    async def _run_all(self, kind: str) -> None:
        job = self._jobs[kind]
        with logged(f"Taking {kind} timers"):
            while True:
                if job.per_second is None:
                    for timer in await self._database.write(timers.lease, kind, self._now(), 1):
                        await self._run_slow(job, timer)
                else:
                    await gates.pass_gate(self._database, kind, 1.0)
                    for timer in await self._database.write(timers.lease, kind, self._now(), job.per_second):
                        self._spawn(self._run(job, timer))  # a slow one holds up no other
                if kind not in await self._kinds_due():
                    break
        self._busy_kinds.discard(kind)

    async def _run(self, job: _Job, timer: Timer) -> None:
        if not self._workload.stopping:
            with self._workload.in_hand(), logged(f"The {timer.kind} timer of server {timer.server_id}"):
                try:
                    await job.work(timer)
                except TryLater as error:
                    _log_delay(timer, error)
                    if error.wait_seconds:  # otherwise when its lease ends, by when no request in doubt can still land
                        await self._database.write(timers.postpone, timer, self._now() + math.ceil(error.wait_seconds))

    async def _run_slow(self, job: _Job, timer: Timer) -> None:
        with logged(f"The {timer.kind} timer of server {timer.server_id}"):
            try:
                await job.work(timer)
            except TryLater as error:
                _log_delay(timer, error)
                await self._database.write(timers.back_off, timer, self._now())
            except Exception:
                await self._database.write(timers.back_off, timer, self._now())
                raise

    async def _kinds_due(self) -> set[str]:
        if self._workload.stopping:
            return set()
        return await self._database.read(timers.kinds_due, self._now()) & self._jobs.keys()

    def _spawn(self, work: Awaitable[None]) -> None:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


def _log_delay(timer: Timer, error: TryLater) -> None:
    level = logging.INFO if error.wait_seconds else logging.WARNING  # a rate limit is no fault
    _log.log(level, "The %s timer of server %s was held up: %s", timer.kind, timer.server_id, error)
