"""The work that a process has in hand, which a shutdown waits for."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from bot.runtime.metrics import Metrics

MOST_OPTIONAL = 300
_DRAIN_SECONDS = 20


class Workload:
    def __init__(self, metrics: Metrics) -> None:
        self.stopping = False
        self._metrics = metrics
        self._in_hand: set[asyncio.Future[None]] = set()
        self._optional: dict[asyncio.Timeout, None] = {}  # the oldest first

    @contextmanager
    def in_hand(self) -> Iterator[None]:
        finished = asyncio.get_running_loop().create_future()
        self._in_hand.add(finished)
        try:
            yield
        finally:
            self._in_hand.remove(finished)
            finished.set_result(None)

    @asynccontextmanager
    async def optional_work(self) -> AsyncIterator[None]:
        """If there is too much, the oldest ends with `TimeoutError`, as that is what a rate limit holds up."""
        if len(self._optional) >= MOST_OPTIONAL:
            oldest = next(iter(self._optional))
            del self._optional[oldest]
            oldest.reschedule(0)
            self._metrics.work_dropped.inc()
        async with asyncio.timeout(None) as limit:
            self._optional[limit] = None
            try:
                yield
            finally:
                self._optional.pop(limit, None)

    async def finish(self) -> None:
        """Turn new work away, and wait for what is in hand."""
        self.stopping = True
        for _ in range(2):  # the second time for the refusals sent meanwhile
            if self._in_hand:
                await asyncio.wait(self._in_hand, timeout=_DRAIN_SECONDS / 2)
