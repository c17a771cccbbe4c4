"""The costly work behind hints and reviews: off the event loop, and done once however many ask for it."""

import asyncio
import os
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar, cast

from cachetools import LRUCache

from bot.errors import Unavailable
from bot.runtime.limits import WorkQueue
from bot.runtime.search_worker import AnySearch, Found, Search, SearchWorker
from bot.runtime.worker_pool import WorkerPool
from bot.service.wordlists import HintWords
from bot.store.records import Request
from wordle.advice import PATIENT_SECONDS, Advice, TurnReview
from wordle.errors import WordleError
from wordle.game import Game, Position

Result = TypeVar("Result")

_RESULTS_REMEMBERED = 4096
_MOST_WORKERS = 4
_HURRIED_SECONDS = 0.25
_BACKGROUND_SECONDS = 60


class Solver:
    def __init__(
        self, searches: WorkQueue, new_worker: Callable[..., SearchWorker] = SearchWorker, workers: int | None = None
    ) -> None:
        self._searches, self._pool = searches, WorkerPool(workers or _spare_cores(), new_worker)
        self._background = WorkerPool(1, partial(new_worker, background=True))
        self._deadline: float = PATIENT_SECONDS
        self._results = LRUCache[Hashable, asyncio.Future[Any]](_RESULTS_REMEMBERED)  # finished or not
        self._quick_thread = ThreadPoolExecutor(1, "hints")  # several would crowd out the event loop

    def hurry(self) -> None:
        """At shutdown, so that everyone in the queue still gets an answer."""
        self._deadline = _HURRIED_SECONDS

    async def best_move(
        self, request: Request, position: Position, words: HintWords, on_wait: Callable[[], None]
    ) -> Advice:
        """`on_wait` is called if the player will have to wait for a search."""
        return cast(Advice, await self._search(request, Search(position, words), on_wait))

    async def review(
        self, request: Request, game: Game, words: HintWords, on_wait: Callable[[], None]
    ) -> tuple[TurnReview, ...]:
        return cast(tuple[TurnReview, ...], await self._search(request, Search(game, words), on_wait))

    async def in_background(self, search: AnySearch[Result | None]) -> Result:
        """In a worker of its own, so that no player waits behind it. Raises `Unavailable` without a whole result."""
        try:
            found = await self._background.run(lambda worker: worker.run(search, _BACKGROUND_SECONDS))
        except WordleError as error:  # its message could hold a word of an open puzzle
            raise Unavailable(f"The game does not suit its word list ({type(error).__name__}).") from None
        if found is None:
            raise Unavailable("The machine was too busy to finish the search in time.")
        return found

    def run_quick(self, work: Callable[[], Result]) -> asyncio.Future[Result]:
        """For work that needs no search, but is too slow for the event loop."""
        return asyncio.get_running_loop().run_in_executor(self._quick_thread, work)

    def run_quick_once(self, subject: Hashable, words: HintWords, work: Callable[[], Result]) -> asyncio.Future[Result]:
        """The same, for work whose result depends on nothing but `subject` and `words`."""
        return self._shared(_key(subject, words), partial(self.run_quick, work))

    def close(self) -> None:
        self._quick_thread.shutdown(wait=False, cancel_futures=True)
        self._pool.close()
        self._background.close()

    def _search(self, request: Request, search: Search, on_wait: Callable[[], None]) -> asyncio.Future[Found]:
        key = _key(*search)
        found = self._shared(key, lambda: self._searches.start(request, partial(self._search_afresh, key, search)))
        if not found.done():
            on_wait()
        return found

    async def _search_afresh(self, key: Hashable, search: Search) -> Found:
        found = await self._pool.run(lambda worker: worker.run(search, self._deadline))
        if any(part.cut_short for part in (found if isinstance(found, tuple) else [found])):
            self._results.pop(key, None)  # so that asking again gets the whole answer
        return found

    def _shared(self, key: Hashable, start: Callable[[], asyncio.Future[Result]]) -> asyncio.Future[Result]:
        def forget_failure(result: asyncio.Future[Result]) -> None:
            if result.cancelled() or result.exception():
                self._results.pop(key, None)

        if key not in self._results:
            self._results[key] = start()
            self._results[key].add_done_callback(forget_failure)
        return asyncio.shield(self._results[key])  # others may be waiting for it too


def _spare_cores() -> int:
    """One core is left for the event loop, unless it is the only one."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(max(cores - 1, 1), _MOST_WORKERS)


def _key(subject: Hashable, words: HintWords) -> Hashable:
    """A position or game holds its rules. The lists count by their hash, or each result would keep a list alive."""
    return subject, type(words).__name__, hash(words)
