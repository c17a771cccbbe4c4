"""Results that are worked out once, however many ask for them and whenever they ask."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar

Result = TypeVar("Result")


class Remembered(Generic[Result]):
    """Keeps the `most` results that were last used. A failure is not kept."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._results: OrderedDict[Hashable, Result] = OrderedDict()
        self.in_hand: dict[Hashable, asyncio.Task[Result]] = {}

    def is_ready(self, key: Hashable) -> bool:
        return key in self._results

    def needs_work(self, key: Hashable) -> bool:
        return key not in self._results and key not in self.in_hand

    async def get(self, key: Hashable, work: Callable[[], Awaitable[Result]]) -> Result:
        if key in self._results:
            self._results.move_to_end(key)
            return self._results[key]
        if key not in self.in_hand:
            self.in_hand[key] = asyncio.create_task(self._work_out(key, work))
        return await asyncio.shield(self.in_hand[key])  # others may be waiting for it too

    def keep(self, key: Hashable, result: Result) -> None:
        self._results[key] = result
        if len(self._results) > self._most:
            self._results.popitem(last=False)

    async def _work_out(self, key: Hashable, work: Callable[[], Awaitable[Result]]) -> Result:
        try:
            result = await work()
        finally:
            del self.in_hand[key]
        self.keep(key, result)
        return result
