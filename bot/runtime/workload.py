"""The work that a process has in hand, which a shutdown waits for."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

_DRAIN_SECONDS = 20


class Workload:
    def __init__(self) -> None:
        self.stopping = False
        self._in_hand: set[asyncio.Future[None]] = set()

    @contextmanager
    def in_hand(self) -> Iterator[None]:
        finished = asyncio.get_running_loop().create_future()
        self._in_hand.add(finished)
        try:
            yield
        finally:
            self._in_hand.remove(finished)
            finished.set_result(None)

    async def finish(self) -> None:
        """Turn new work away, and wait for what is in hand."""
        self.stopping = True
        for _ in range(2):  # the second time for the refusals sent meanwhile
            if self._in_hand:
                await asyncio.wait(self._in_hand, timeout=_DRAIN_SECONDS / 2)
