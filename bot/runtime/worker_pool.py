"""Shares a few worker processes between those who need one."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

from bot.runtime.worker import Worker

Result = TypeVar("Result")
Kind = TypeVar("Kind", bound=Worker)


class WorkerPool(Generic[Kind]):
    def __init__(self, size: int, new_worker: Callable[[], Kind]) -> None:
        self._workers = [new_worker() for _ in range(size)]
        self._idle = list(self._workers)  # the last used is taken first, so no more processes start than are needed
        self._places = asyncio.Semaphore(size)
        self._threads = ThreadPoolExecutor(size, "worker")  # each waits for one worker

    async def run(self, use: Callable[[Kind], Result]) -> Result:
        """Once a worker is free, `use` gets it, on a thread."""
        async with self._places:
            worker = self._idle.pop()
            try:
                return await asyncio.get_running_loop().run_in_executor(self._threads, use, worker)
            finally:
                self._idle.append(worker)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.close()
