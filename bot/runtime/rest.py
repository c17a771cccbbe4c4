"""Calls to Discord other than replies: paced, within a time limit, and with an outcome that is safe to act on.

discord.py waits out rate limits by itself, but cancelling its wait for the global limit blocks every later request
for good. So each call runs in a task of its own, and a call whose time is up is stopped at its next attempt to send.
The client must be given `http_trace=tracing()`, which is how attempts are seen, paced and stopped.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import aiohttp
import discord

_log = logging.getLogger(__name__)

Value = TypeVar("Value")

MESSAGE_GONE = 10008  # Discord's code for a message that has been deleted

_REQUESTS_A_SECOND = 40  # over all processes; Discord allows a bot 50
_MOST_CALLS = 1000  # in hand at once, counting those that the library holds after their time is up


@dataclass(frozen=True)
class Done(Generic[Value]):
    value: Value


@dataclass(frozen=True)
class Refused:
    """Discord said no, and would again."""

    status: int
    code: int  # Discord's own, such as 50013 for a missing permission
    error: discord.HTTPException


@dataclass(frozen=True)
class NotSent:
    """It surely had no effect, so it can be tried later."""

    error: Exception | None = None
    retry_after: float = 0  # seconds, if a rate limit was the cause


@dataclass(frozen=True)
class Unknown:
    """It may have had its effect."""

    error: Exception | None = None


class _Abandoned(Exception):
    pass


class _Call:
    def __init__(self, seconds: float) -> None:
        self.deadline = time.monotonic() + seconds
        self.settled = asyncio.Event()  # once it is set, the caller has its answer
        self.on_the_wire = False
        self.attempts_in_doubt = 0
        self.retry_after = 0.0

    def unfinished(self, error: Exception | None = None) -> NotSent | Unknown:
        return Unknown(error) if self.attempts_in_doubt else NotSent(error, self.retry_after)


_calls: dict[asyncio.Task[Any] | None, _Call] = {}  # by the task that makes each


async def call(request: Callable[[], Awaitable[Value]], *, seconds: float) -> Done[Value] | Refused | NotSent | Unknown:
    """Make one request, such as `lambda: channel.send(...)`. Nothing is sent after this returns or is cancelled.

    The library holds back the result of a call that empties a bucket until the bucket refills, commonly for five
    seconds. Allow longer than that, or such a call ends as `Unknown`.
    """
    if len(_calls) >= _MOST_CALLS:
        return NotSent()
    state = _Call(seconds)
    task = asyncio.create_task(_make(request, state))
    _calls[task] = state
    task.add_done_callback(_finished)
    timer = asyncio.get_running_loop().call_later(seconds, state.settled.set)
    try:
        await state.settled.wait()
    finally:
        timer.cancel()
        state.settled.set()
        if state.on_the_wire:  # the only time when cancelling is safe. A hung request would block its bucket
            task.cancel()
    return task.result() if task.done() else state.unfinished()


def tracing(share: float = 1) -> aiohttp.TraceConfig:
    """`share` is this process's part of the whole bot's global limit, such as its fraction of the shards."""
    pacer = _Pacer(1 / (_REQUESTS_A_SECOND * share))

    async def on_start(_session: object, _context: object, attempt: aiohttp.TraceRequestStartParams) -> None:
        if state := _calls.get(asyncio.current_task()):
            if "Authorization" in attempt.headers:  # an interaction's token is exempt from the global limit
                await pacer.wait(state)
            if state.settled.is_set():
                raise _Abandoned
            state.on_the_wire, state.retry_after = True, 0
            state.attempts_in_doubt += 1

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(on_start)
    trace.on_request_end.append(_on_answer)
    trace.on_request_exception.append(_on_error)
    return trace


class _Pacer:
    def __init__(self, gap: float) -> None:
        self._gap, self._next, self._queue = gap, 0.0, asyncio.Lock()

    async def wait(self, state: _Call) -> None:
        async with self._queue:
            if not state.settled.is_set():
                await asyncio.sleep(self._next - time.monotonic())
                self._next = time.monotonic() + self._gap


async def _on_answer(_session: object, _context: object, attempt: aiohttp.TraceRequestEndParams) -> None:
    if state := _calls.get(asyncio.current_task()):
        state.on_the_wire = False
        state.attempts_in_doubt -= _turned_away(attempt.response.status)
        if attempt.response.status == 429:
            state.retry_after = float(attempt.response.headers.get("Retry-After", 1))
            if time.monotonic() + state.retry_after > state.deadline:
                state.settled.set()


async def _on_error(_session: object, _context: object, attempt: aiohttp.TraceRequestExceptionParams) -> None:
    if state := _calls.get(asyncio.current_task()):
        state.on_the_wire = False
        state.attempts_in_doubt -= isinstance(attempt.exception, aiohttp.ClientConnectorError)


async def _make(request: Callable[[], Awaitable[Value]], state: _Call) -> Done[Value] | Refused | NotSent | Unknown:
    try:
        return Done(await request())
    except discord.HTTPException as error:
        if not _turned_away(error.status):
            return Unknown(error)
        # A 401 without a code is about the bot's token, and says nothing of this request.
        if error.status in (429, 503) or (error.status, error.code) == (401, 0):
            return state.unfinished(error)
        return Refused(error.status, error.code, error)
    except (_Abandoned, aiohttp.ClientError, OSError) as error:
        return state.unfinished(error)


def _finished(task: asyncio.Task[Any]) -> None:
    state = _calls.pop(task)
    if state.settled.is_set() and not task.cancelled() and task.exception():
        _log.error("A call to Discord failed after its time was up.", exc_info=task.exception())
    state.settled.set()


def _turned_away(status: int) -> bool:
    """Any other error from Discord's side can follow a request that had its effect."""
    return 400 <= status < 500 or status == 503
