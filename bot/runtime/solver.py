"""The costly work behind hints and reviews: done once, off the event loop, and within limits."""

import asyncio
from collections.abc import Callable, Hashable, Iterator, Sized
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar, cast

from bot.runtime.ratelimit import RateLimit
from bot.runtime.remembered import Remembered
from bot.runtime.search_pool import SearchPool, spare_cores
from bot.runtime.search_worker import Found, Search, SearchWorker
from bot.service.refusals import SolverBusy, StillSearching
from bot.service.wordlists import HintWords
from bot.store.records import Request
from wordle.advice import Advice, TurnReview
from wordle.game import Game, Position

Result = TypeVar("Result")

# For each player
REQUESTS_A_MINUTE, REQUESTS_AT_ONCE = 30, 2
SEARCHES_A_MINUTE = 15
# For the whole process
QUEUE_LIMIT, QUICK_QUEUE_LIMIT = 12, 32
SEARCHES_REMEMBERED, QUICK_REMEMBERED = 4096, 512


class Solver:
    def __init__(self, new_worker: Callable[[], SearchWorker] = SearchWorker, workers: int | None = None) -> None:
        self._pool = SearchPool(workers or spare_cores(), new_worker)
        self._searches: Remembered[Found] = Remembered(SEARCHES_REMEMBERED)
        self._quick_results: Remembered[Any] = Remembered(QUICK_REMEMBERED)
        self._quick_thread = ThreadPoolExecutor(1, "hints")  # several would crowd out the event loop
        self._quick_jobs = 0
        self._request_rate, self._search_rate = RateLimit(REQUESTS_A_MINUTE), RateLimit(SEARCHES_A_MINUTE)
        self._being_served: list[int] = []

    @property
    def queue(self) -> Sized:
        """The searches that are running or waiting."""
        return self._searches.in_hand

    @property
    def hurried(self) -> bool:
        """Set at shutdown, so that everyone in the queue still gets an answer."""
        return self._pool.hurried

    @hurried.setter
    def hurried(self, hurried: bool) -> None:
        self._pool.hurried = hurried

    @contextmanager
    def serving(self, request: Request) -> Iterator[None]:
        """Goes around all the work for one request, so that no player can fill the queues."""
        if self._being_served.count(request.player_id) >= REQUESTS_AT_ONCE:
            raise StillSearching
        self._request_rate.use(request.player_id, request.at)
        self._being_served.append(request.player_id)
        try:
            yield
        finally:
            self._being_served.remove(request.player_id)

    async def best_move(
        self, request: Request, position: Position, words: HintWords, on_wait: Callable[[], None]
    ) -> Advice:
        """`on_wait` is called if the player will have to wait for a search."""
        return cast(Advice, await self._search(request, Search(position, words), on_wait))

    async def review(
        self, request: Request, game: Game, words: HintWords, on_wait: Callable[[], None]
    ) -> tuple[TurnReview, ...]:
        return cast(tuple[TurnReview, ...], await self._search(request, Search(game, words), on_wait))

    async def run_quick(self, work: Callable[[], Result]) -> Result:
        """For work that needs no search, but is too slow for the event loop."""
        if self._quick_jobs >= QUICK_QUEUE_LIMIT:
            raise SolverBusy
        self._quick_jobs += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._quick_thread, work)
        finally:
            self._quick_jobs -= 1

    async def run_quick_once(self, subject: Hashable, words: HintWords, work: Callable[[], Result]) -> Result:
        """The same, for work whose result depends on nothing but `subject` and `words`."""
        return cast(Result, await self._quick_results.get(_key(subject, words), partial(self.run_quick, work)))

    def close(self) -> None:
        self._quick_thread.shutdown(wait=False, cancel_futures=True)
        self._pool.close()

    async def _search(self, request: Request, search: Search, on_wait: Callable[[], None]) -> Found:
        key = _key(*search)
        if self._searches.needs_work(key):
            if len(self.queue) >= QUEUE_LIMIT:
                raise SolverBusy
            self._search_rate.use(request.player_id, request.at)
        if not self._searches.is_ready(key):
            on_wait()
        return await self._searches.get(key, partial(self._search_afresh, key, search))

    async def _search_afresh(self, key: Hashable, search: Search) -> Found:
        found = await self._pool.search(search)
        if isinstance(found, Advice) and not found.proven:
            self._pool.prove_later(search, partial(self._searches.keep, key))
        return found


def _key(subject: Hashable, words: HintWords) -> Hashable:
    """A position or game holds its rules. The lists count by their hash, or each result would keep a list alive."""
    return subject, type(words).__name__, hash(words)
