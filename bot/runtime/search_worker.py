"""A process that runs searches, so that they never share an interpreter with the event loop."""

import multiprocessing
import os
import threading
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import NamedTuple

from bot.errors import Unavailable
from bot.runtime import signals
from bot.service.wordlists import HintWords
from wordle.advice import Advice, TurnReview
from wordle.errors import WordleError
from wordle.game import Game, Position

Found = Advice | tuple[TurnReview, ...]

HUNG_SECONDS = 30  # past a search's deadline


class Search(NamedTuple):
    """The best move of a position, or the review of a finished game."""

    subject: Position | Game
    words: HintWords

    def run(self, deadline: float) -> Found:
        from wordle.solver import best_move, review  # only a worker loads NumPy

        if isinstance(self.subject, Position):
            return best_move(self.subject, self.words.lexicon(), deadline=deadline)
        return review(self.subject, self.words.lexicon(), deadline=deadline)


class SearchWorker:
    """Its process starts with the first search, and again after it has died."""

    def __init__(self) -> None:
        self._running: tuple[BaseProcess, Connection] | None = None
        self._closed = False

    def run(self, search: Search, deadline: float) -> Found:
        """Blocks until the search ends."""
        try:
            return self._exchange(search, deadline)
        except TimeoutError:
            self._end_process()  # its exit code says nothing: Windows reports our own kill as SIGTERM
        except (EOFError, OSError):
            # A signal that was meant for the bot can come before a new process has begun to ignore it.
            if -self._end_process() in signals.STOP_SIGNALS and not self._closed:
                with suppress(EOFError, OSError):
                    return self._exchange(search, deadline)
                self._end_process()
        raise Unavailable("The solver's process died or hung. The next search starts a new one.")

    def close(self) -> None:
        self._closed = True
        self._end_process()

    def _exchange(self, search: Search, deadline: float) -> Found:
        pipe = self._living_pipe()
        pipe.send((search, deadline))
        if not pipe.poll(deadline + HUNG_SECONDS):
            raise TimeoutError
        found: Found | Exception = pipe.recv()
        if isinstance(found, Exception):
            raise found
        return found

    def _living_pipe(self) -> Connection:
        if self._running is None or not self._running[0].is_alive():
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), name="wordle-solver", daemon=True)
            process.start()
            theirs.close()
            self._running = process, ours
        return self._running[1]

    def _end_process(self) -> int:
        """Its exit code."""
        running, self._running = self._running, None
        if running is None:
            return 0
        running[0].kill()
        running[0].join()
        return running[0].exitcode or 0


def _serve(pipe: Connection) -> None:
    signals.ignore_stop()  # they reach the whole process group, and the bot decides when its work is finished
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(5)  # on a small machine, guesses come before searches
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_result_or_error(*pipe.recv()))


def _result_or_error(search: Search, deadline: float) -> Found | Exception:
    try:
        return search.run(deadline)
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
