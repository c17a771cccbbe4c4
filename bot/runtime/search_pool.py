"""Shares a few worker processes between players' searches."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from bot.runtime.search_worker import Found, Search, SearchWorker
from wordle.advice import PATIENT_SECONDS

MOST_WORKERS = 4
_HURRIED_SECONDS = 0.25


def spare_cores() -> int:
    """One core is left for the event loop, unless it is the only one."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(max(cores - 1, 1), MOST_WORKERS)


class SearchPool:
    def __init__(self, size: int, new_worker: Callable[[], SearchWorker]) -> None:
        self.hurried = False
        self._workers = [new_worker() for _ in range(size)]
        self._idle = list(self._workers)  # the last used is taken first, so no more processes start than are needed
        self._places = asyncio.Semaphore(size)
        self._threads = ThreadPoolExecutor(size, "solver")  # each waits for one worker

    async def search(self, search: Search) -> Found:
        async with self._places:
            worker, deadline = self._idle.pop(), _HURRIED_SECONDS if self.hurried else PATIENT_SECONDS
            try:
                return await asyncio.get_running_loop().run_in_executor(self._threads, worker.run, search, deadline)
            finally:
                self._idle.append(worker)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.close()
