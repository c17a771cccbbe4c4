"""The limits on costly work: how often one player may ask for it, and how much may run and wait.

Each process counts for itself. The solver and autocomplete keep their own limits.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.runtime.ratelimit import RateLimit
from bot.service.refusals import Busy
from bot.store.records import Request


class WorkQueue:
    def __init__(self, *, per_minute: int, at_once: int, waiting: int) -> None:
        self._rate, self._running, self._places = RateLimit(per_minute), asyncio.Semaphore(at_once), at_once + waiting

    @asynccontextmanager
    async def turn(self, request: Request) -> AsyncIterator[None]:
        """Raises `Busy` if the queue is full, and `TooOften` if this player has had their share."""
        if not self._places:
            raise Busy
        self._rate.use(request.player_id, request.at)
        self._places -= 1
        try:
            async with self._running:
                yield
        finally:
            self._places += 1


class Limits:
    def __init__(self) -> None:
        self.exports = WorkQueue(per_minute=5, at_once=1, waiting=4)  # one can take 100 MiB
        self.uploads = WorkQueue(per_minute=10, at_once=1, waiting=4)  # parsing competes with the event loop
        self.pictures = WorkQueue(per_minute=60, at_once=2, waiting=30)  # charts too. Past the limit, text is shown
        self.statistics = WorkQueue(per_minute=30, at_once=2, waiting=20)  # which leaves a reader free for boards
