"""The solver's process. A search never shares an interpreter with the event loop."""

import asyncio
import multiprocessing
import os
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from bot.errors import Unavailable
from bot.runtime import signals
from bot.runtime.ratelimit import RateLimit
from bot.service.refusals import SolverBusy, StillSearching
from bot.service.wordlists import HintWords
from bot.store.records import Request
from wordle.advice import Advice, TurnReview
from wordle.errors import WordleError
from wordle.game import Game, Position

Result = TypeVar("Result")

QUEUE_LIMIT = 12
SEARCHES_A_MINUTE = 15
_PLACES_EACH = 2  # so that one player cannot fill the queue
_HINT_SECONDS, _REVIEW_SECONDS, _HURRIED_SECONDS = 2.0, 4.0, 0.25
_HUNG_SECONDS = 30


@dataclass(frozen=True)
class Search:
    """The best move of a position, or the review of a finished game."""

    subject: Position | Game
    words: HintWords


class Solver:
    def __init__(self) -> None:
        self._limit = RateLimit(SEARCHES_A_MINUTE)
        self._courier = ThreadPoolExecutor(1, "solver")
        self._quick = ThreadPoolExecutor(1, "hints")
        self._worker: tuple[BaseProcess, Connection] | None = None
        self.queue: list[int] = []  # the players whose searches are running or waiting
        self.hurried = False  # set at shutdown, so that everyone in the queue still gets an answer

    async def best_move(self, request: Request, position: Position, words: HintWords) -> Advice:
        advice: Advice = await self._run(request, Search(position, words))
        return advice

    async def review(self, request: Request, game: Game, words: HintWords) -> list[TurnReview]:
        return list(await self._run(request, Search(game, words)))

    async def run_quick(self, work: Callable[[], Result]) -> Result:
        """Hints that need no search take turns on one thread. On several, they would crowd out the event loop."""
        return await asyncio.get_running_loop().run_in_executor(self._quick, work)

    def close(self) -> None:
        self._quick.shutdown(wait=False, cancel_futures=True)
        self._courier.shutdown(wait=False, cancel_futures=True)
        self._end_worker()

    async def _run(self, request: Request, search: Search) -> Any:
        if self.queue.count(request.player_id) >= _PLACES_EACH:
            raise StillSearching
        if len(self.queue) >= QUEUE_LIMIT:
            raise SolverBusy
        self._limit.use(request.player_id, request.at)
        self.queue.append(request.player_id)
        try:
            result = await asyncio.get_running_loop().run_in_executor(self._courier, self._exchange, search)
        finally:
            self.queue.remove(request.player_id)
        if isinstance(result, Exception):
            raise result
        return result

    def _exchange(self, search: Search) -> object:
        budget = _HINT_SECONDS if isinstance(search.subject, Position) else _REVIEW_SECONDS
        with suppress(EOFError, OSError):
            pipe = self._living_pipe()
            pipe.send((search, _HURRIED_SECONDS if self.hurried else budget))
            if pipe.poll(_HUNG_SECONDS):
                return pipe.recv()
        if -self._end_worker() in signals.STOP_SIGNALS:
            return self._exchange(search)  # the signal was meant for the bot, and came before the worker ignored it
        return Unavailable("The solver's process died or hung. The next search starts a new one.")

    def _living_pipe(self) -> Connection:
        if self._worker is None or not self._worker[0].is_alive():
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), name="wordle-solver", daemon=True)
            process.start()
            theirs.close()
            self._worker = process, ours
        return self._worker[1]

    def _end_worker(self) -> int:
        """Its exit code."""
        worker, self._worker = self._worker, None
        if worker is None:
            return 0
        worker[0].kill()
        worker[0].join()
        return worker[0].exitcode or 0


def _serve(pipe: Connection) -> None:
    signals.ignore_stop()  # they reach the whole process group, and the bot decides when its work is finished
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(5)  # on a small machine, guesses come before searches
    with suppress(EOFError, OSError):
        while True:
            search, budget = pipe.recv()
            pipe.send(_solve(search, budget))


def _solve(search: Search, budget: float) -> object:
    from wordle.solver import best_move, review  # only this process loads NumPy

    subject = search.subject
    try:
        lexicon = search.words.lexicon()
        return (
            best_move(subject, lexicon, budget) if isinstance(subject, Position) else review(subject, lexicon, budget)
        )
    except WordleError as refusal:
        return refusal
    except Exception as error:
        # The error's own message could hold the last word that fits.
        where = "".join(traceback.format_tb(error.__traceback__))
        return RuntimeError(f"{type(error).__name__} in the solver:\n{where}")


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
