"""A process for work that must never share an interpreter with the event loop."""

import multiprocessing
import os
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import TypeVar

from bot.errors import Unavailable
from bot.runtime import signals
from wordle.errors import WordleError

Result = TypeVar("Result")

IDLE_SECONDS = 30
_MOST_STARTS = 4  # for one call


class WorkerLost(Unavailable):
    """The work took too long or too much memory, or its process was killed."""


class Worker:
    """Its process starts with the first call, and again after it has ended."""

    def __init__(self, name: str, most_bytes: int | None = None, niceness: int = 5, *, stays: bool = False) -> None:
        """Only Linux keeps to `most_bytes` of memory. Unless it `stays`, an idle process ends, to free its memory."""
        self._name, self._most_bytes, self._niceness, self._stays = name, most_bytes, niceness, stays
        self._idle: threading.Timer | None = None
        self._running: tuple[BaseProcess, Connection] | None = None
        self._closed = False

    def call(self, work: Callable[[], Result], seconds: float) -> Result:
        """Blocks until the work ends, or its time is up. It and its result are pickled."""
        self._stop_idling()
        try:
            return self._call(work, seconds)
        finally:
            if not (self._stays or self._closed):
                idle = threading.Timer(IDLE_SECONDS, self._end_process)
                idle.daemon = True
                idle.start()
                self._idle = idle

    def close(self) -> None:
        self._closed = True
        self._stop_idling()
        self._end_process()

    def _stop_idling(self) -> None:
        if idle := self._idle:
            idle.cancel()
            idle.join()  # it may be ending the process just now

    def _call(self, work: Callable[[], Result], seconds: float) -> Result:
        for _ in range(_MOST_STARTS):
            try:
                return self._exchange(work, seconds)
            except (TimeoutError, MemoryError):
                self._end_process()  # its exit code says nothing: Windows reports our own kill as SIGTERM
                break
            except (EOFError, OSError):
                # Each signal that was meant for the bot can come before a new process has begun to ignore it.
                if -self._end_process() not in signals.STOP_SIGNALS or self._closed:
                    break
        raise WorkerLost(f"The {self._name}'s process died or hung. A new one starts when it is needed.")

    def _exchange(self, work: Callable[[], Result], seconds: float) -> Result:
        pipe = self._living_pipe()
        pipe.send(work)
        if not pipe.poll(seconds):
            raise TimeoutError
        result: Result | Exception = pipe.recv()
        if isinstance(result, Exception):
            raise result
        return result

    def _living_pipe(self) -> Connection:
        if self._running is None or not self._running[0].is_alive():
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            arguments = theirs, self._most_bytes, self._niceness
            process = context.Process(target=_serve, args=arguments, name=f"wordle-{self._name}", daemon=True)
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


def _serve(pipe: Connection, most_bytes: int | None, niceness: int) -> None:
    signals.ignore_stop()  # they reach the whole process group, and the bot decides when its work is finished
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(niceness)  # on a small machine, guesses come first
    if most_bytes and sys.platform == "linux":
        import resource

        with suppress(ValueError):  # the host has set a lower limit
            resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, most_bytes))
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_result_or_error(pipe.recv()))


def _result_or_error(work: Callable[[], Result]) -> Result | Exception:
    try:
        return work()
    except WordleError as refusal:
        return refusal
    except MemoryError:
        return MemoryError()  # a new one, since the traceback would keep the memory
    except Exception as error:
        # The error's own message could hold the last word that fits, or a file's text.
        where = "".join(traceback.format_tb(error.__traceback__))
        return RuntimeError(f"{type(error).__name__} in {multiprocessing.current_process().name}:\n{where}")


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
