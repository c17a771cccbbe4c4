"""The limits on costly work: how often one player may ask for it, and how much may run and wait.

Each process counts for itself.
"""

import asyncio
import math
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from cachetools import LRUCache
from discord.app_commands import Cooldown

from bot.service.refusals import Busy, Refusal, SolverBusy, StillSearching, TooOften
from bot.store.records import Request

Result = TypeVar("Result")

_MINUTE = 60
_PLAYERS_REMEMBERED = 2000  # more than a process can serve costly work to in a minute


class WorkQueue:
    def __init__(
        self, *, per_minute: int, at_once: int, waiting: int = 0, each: float = math.inf, full: type[Refusal] = Busy
    ) -> None:
        """`per_minute` and `each`, which is at once, are for one player."""
        self._per_minute, self._places, self._each, self._full = per_minute, at_once + waiting, each, full
        self._running = asyncio.Semaphore(at_once)
        self._cooldowns = LRUCache[int, Cooldown](_PLAYERS_REMEMBERED)
        self.players: list[int] = []  # whose work is running or waiting

    @asynccontextmanager
    async def turn(self, request: Request) -> AsyncIterator[None]:
        """Raises a `Refusal` if the queue is full, or this player has had their share."""
        self._admit(request)
        try:
            async with self._running:
                yield
        finally:
            self.players.remove(request.player_id)

    def start(self, request: Request, work: Callable[[], Coroutine[Any, Any, Result]]) -> asyncio.Task[Result]:
        """The same for work that others may come to wait for, in a queue where none waits to run."""
        self._admit(request)
        task = asyncio.create_task(work())
        task.add_done_callback(lambda _: self.players.remove(request.player_id))
        return task

    def _admit(self, request: Request) -> None:
        if self.players.count(request.player_id) >= self._each:
            raise StillSearching
        if len(self.players) >= self._places:
            raise self._full
        cooldown = self._cooldowns.get(request.player_id)
        if cooldown is None or cooldown.get_retry_after(request.at) > _MINUTE:  # the latter if the clock was set back
            cooldown = self._cooldowns[request.player_id] = Cooldown(self._per_minute, _MINUTE)
        if wait := cooldown.update_rate_limit(request.at):
            raise TooOften(self._per_minute, math.ceil(wait))
        self.players.append(request.player_id)


class Limits:
    def __init__(self) -> None:
        self.exports = WorkQueue(per_minute=5, at_once=1, waiting=4)  # one can take 100 MiB
        self.uploads = WorkQueue(per_minute=20, at_once=8)  # a preview's controls and showing a list too
        self.pictures = WorkQueue(per_minute=60, at_once=2, waiting=30)  # charts too. Past the limit, text is shown
        self.statistics = WorkQueue(per_minute=30, at_once=2, waiting=20)  # which leaves a reader free for boards
        self.suggestions = WorkQueue(per_minute=240, at_once=50)  # Discord asks as a player types
        self.hints = WorkQueue(per_minute=30, at_once=50, each=2, full=SolverBusy)  # reviews and /solve too
        self.searches = WorkQueue(per_minute=15, at_once=12, full=SolverBusy)  # those of them that need a new search
