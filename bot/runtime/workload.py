"""The work that a process has in hand, which a shutdown waits for."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from bot.runtime.metrics import Metrics

MOST_CHORES = 300
_DRAIN_SECONDS = 20


class Workload:
    def __init__(self, metrics: Metrics) -> None:
        self.stopping = False
        self._metrics = metrics
        self._in_hand: set[asyncio.Future[None]] = set()
        self._chores: dict[asyncio.Task[Any], None] = {}  # the oldest first

    @contextmanager
    def in_hand(self) -> Iterator[None]:
        finished = asyncio.get_running_loop().create_future()
        self._in_hand.add(finished)
        try:
            yield
        finally:
            self._in_hand.remove(finished)
            finished.set_result(None)

    @contextmanager
    def chore(self) -> Iterator[None]:
        """Work after a reply. If there is too much, the oldest is cancelled, as that is what a rate limit holds up."""
        if len(self._chores) >= MOST_CHORES:
            oldest = next(iter(self._chores))
            del self._chores[oldest]
            oldest.cancel()
            self._metrics.chores_dropped.inc()
        task = asyncio.current_task()
        assert task
        self._chores[task] = None
        try:
            yield
        finally:
            self._chores.pop(task, None)

    async def finish(self) -> None:
        """Turn new work away, and wait for what is in hand."""
        self.stopping = True
        for _ in range(2):  # the second time for the refusals sent meanwhile
            if self._in_hand:
                await asyncio.wait(self._in_hand, timeout=_DRAIN_SECONDS / 2)
