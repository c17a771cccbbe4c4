"""Shares the workers between players' searches and, while none is waiting, the proofs that ran out of time."""

import asyncio
import logging
import os
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import NamedTuple

from bot.runtime.search_worker import Found, Search, SearchWorker
from wordle.game import Position

_log = logging.getLogger(__name__)

MOST_WORKERS = 4
MOST_PROOFS = 16  # waiting for an idle worker
_HINT_SECONDS, _REVIEW_SECONDS, _HURRIED_SECONDS, _PROOF_SECONDS = 2.0, 4.0, 0.25, 30.0


class _Proof(NamedTuple):
    search: Search
    keep: Callable[[Found], None]


def spare_cores() -> int:
    """One core is left for the event loop, unless it is the only one."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(max(cores - 1, 1), MOST_WORKERS)


class SearchPool:
    def __init__(self, size: int, new_worker: Callable[[], SearchWorker]) -> None:
        self.hurried = False
        self._new_worker = new_worker
        self._workers: list[SearchWorker] = []
        self._idle: list[SearchWorker] = []
        self._places = asyncio.Semaphore(size)
        self._threads = ThreadPoolExecutor(size, "solver")  # each waits for one worker
        self._searches = 0  # running or waiting
        self._proofs: deque[_Proof] = deque(maxlen=MOST_PROOFS)
        self._proof_ended: asyncio.Event | None = None  # None while no proof is running
        self._giving_way = False

    async def search(self, search: Search) -> Found:
        self._searches += 1
        try:
            async with self._places:
                return await self._run(await self._take_worker(), search)
        finally:
            self._searches -= 1
            self._prove_next()

    def prove_later(self, search: Search, keep: Callable[[Found], None]) -> None:
        """Search again for longer, once a worker has nothing else to do, and give `keep` the result."""
        self._proofs.append(_Proof(search, keep))
        self._prove_next()

    def close(self) -> None:
        self.hurried = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.close()

    async def _take_worker(self) -> SearchWorker:
        if not self._idle and self._proof_ended:  # stopping a proof is far quicker than starting a process
            self._giving_way = True
            await self._proof_ended.wait()
        if self._idle:
            return self._idle.pop()
        self._workers.append(self._new_worker())
        return self._workers[-1]

    async def _run(self, worker: SearchWorker, search: Search) -> Found:
        usual = _HINT_SECONDS if isinstance(search.subject, Position) else _REVIEW_SECONDS
        seconds = _HURRIED_SECONDS if self.hurried else usual
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._threads, worker.run, search, seconds, lambda: False
            )
        finally:
            self._idle.append(worker)

    def _prove_next(self) -> None:
        if self._searches or self._proof_ended or self.hurried or not self._proofs:
            return
        # The newest first, as its game is the likeliest to be open still.
        proof, worker, loop = self._proofs.pop(), self._idle.pop(), asyncio.get_running_loop()
        self._proof_ended, self._giving_way = asyncio.Event(), False

        def ended(result: Future[Found]) -> None:
            with suppress(RuntimeError):  # the event loop has closed, and nobody wants the result
                loop.call_soon_threadsafe(self._end_proof, proof, worker, result)

        self._threads.submit(worker.run, proof.search, _PROOF_SECONDS, self._must_stop).add_done_callback(ended)

    def _must_stop(self) -> bool:
        return self._giving_way or self.hurried

    def _end_proof(self, proof: _Proof, worker: SearchWorker, result: Future[Found]) -> None:
        assert self._proof_ended
        self._proof_ended.set()
        self._proof_ended = None
        self._idle.append(worker)
        if self._must_stop():
            self._proofs.append(proof)
        elif error := result.exception():
            _log.warning("A proof was abandoned: %s", error)
        else:
            proof.keep(result.result())
        self._prove_next()
