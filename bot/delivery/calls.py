"""One request to Discord: repeated while there is time, and with an outcome that is safe to act on.

The client must be given `http_trace=tracing()`. That is how each attempt is seen and paced, and how discord.py is kept
from repeating a request by itself, which could outlast an interaction or double a message.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

import aiohttp
import discord

from bot.store.timers import LEASE_SECONDS

Value = TypeVar("Value")

MESSAGE_GONE, ALREADY_ANSWERED, _INTERACTION_GONE = 10008, 40060, 10062  # Discord's codes

TIMER_CALL_SECONDS = LEASE_SECONDS / 4  # a timer's work may take a few calls, and should end within its lease
_FIRST_PAUSE_SECONDS = 0.1
_REQUESTS_A_SECOND = 40  # over all processes; Discord allows a bot 50
_MOST_CALLS = 1000  # as the bot, counting those that the library holds after their time is up


@dataclass(frozen=True)
class Done(Generic[Value]):
    value: Value


@dataclass(frozen=True)
class Refused:
    """Discord said no, and would again."""

    status: int
    code: int  # Discord's own, such as 50013 for a missing permission
    error: discord.HTTPException
    after_doubt: bool = False  # an earlier attempt may have had its effect


@dataclass(frozen=True)
class NotSent:
    """It surely had no effect, so it can be tried later."""

    error: Exception | None = None
    retry_after: float = 0  # seconds, if a rate limit was the cause


@dataclass(frozen=True)
class Unknown:
    """It may have had its effect."""

    error: Exception | None = None
    retry_after: float = 0


Failed = Refused | NotSent | Unknown


class TryLater(Exception):
    """Discord has said neither yes nor no. A timer whose work raises this comes due again."""

    def __init__(self, outcome: Failed) -> None:
        super().__init__(cause(outcome))
        self.wait_seconds = 0 if isinstance(outcome, Refused) else outcome.retry_after


class _Call:
    def __init__(self, seconds: float) -> None:
        self.limit = asyncio.timeout(seconds)
        self.is_over = self.on_the_wire = self.in_doubt = False
        self.retry_after = 0.0

    def unfinished(self, error: Exception | None = None) -> NotSent | Unknown:
        return (Unknown if self.in_doubt or self.on_the_wire else NotSent)(error, self.retry_after)

    def has_time_for(self, seconds: float) -> bool:
        return asyncio.get_running_loop().time() + seconds < (self.limit.when() or 0)


_current: ContextVar[_Call | None] = ContextVar("call", default=None)
_in_hand: set[asyncio.Future[Any]] = set()


async def with_token(
    request: Callable[[], Awaitable[Value]], *, seconds: float, repeatable: bool = True
) -> Done[Value] | Failed:
    """With an interaction's token. Unless it is `repeatable`, it is repeated only while it surely had no effect."""
    call = _Call(seconds)
    outer = _current.set(call)
    try:
        async with call.limit:
            return await _attempts(request, call, repeatable)
    except TimeoutError:
        return call.unfinished()
    finally:
        call.is_over = True
        _current.reset(outer)


async def as_bot(request: Callable[[], Awaitable[Value]], *, seconds: float) -> Done[Value] | Failed:
    """With the bot's own token. It must be safe to repeat. Nothing is sent after this returns or is cancelled.

    The library holds back the result of a call that empties a bucket until the bucket refills, commonly for five
    seconds. Allow longer than that, or such a call ends as `Unknown`.
    """
    if len(_in_hand) >= _MOST_CALLS:
        return NotSent()
    return await with_token(partial(_in_own_task, request), seconds=seconds)


def answer_of(outcome: Done[Value] | Failed) -> Done[Value] | Refused:
    """Discord's yes or no, or else `TryLater`."""
    if isinstance(outcome, NotSent | Unknown):
        raise TryLater(outcome)
    return outcome


def code_of(outcome: object) -> int:
    """Discord's own code for a failure, or 0."""
    error = outcome.error if isinstance(outcome, Failed) else None
    return error.code if isinstance(error, discord.HTTPException) else 0


def cause(failed: Failed) -> str:
    """For the log. An error's own text can hold a token."""
    if status := getattr(failed.error, "status", None):
        return f"HTTP {status}, code {code_of(failed)}"
    if not isinstance(failed, Refused) and failed.retry_after:
        return f"a rate limit asks for a wait of {failed.retry_after:.0f} s"
    return f"no answer ({type(failed.error).__name__})" if failed.error else "no answer in time"


async def _attempts(request: Callable[[], Awaitable[Value]], call: _Call, repeatable: bool) -> Done[Value] | Failed:
    pause = _FIRST_PAUSE_SECONDS
    while True:
        try:
            return Done(await request())
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            if isinstance(error, discord.HTTPException) and error.status < 500:
                return _turned_down(error, call)
            call.in_doubt |= _may_have_arrived(error)
            if (call.in_doubt and not repeatable) or not call.has_time_for(pause):
                return call.unfinished(error)
        await asyncio.sleep(pause)
        pause *= 2


async def _in_own_task(request: Callable[[], Awaitable[Value]]) -> Value:
    """Cancelling the library's wait for the global limit would block every later request for good.

    So an attempt whose time is up is left to run, and is stopped when it next tries to send.
    """
    task = asyncio.ensure_future(request())
    _in_hand.add(task)
    task.add_done_callback(_in_hand.discard)
    try:
        return await asyncio.shield(task)
    except asyncio.CancelledError:
        if (call := _current.get()) and call.on_the_wire:  # then it is safe, and a hung request would block its bucket
            task.cancel()
        raise


def _turned_down(error: discord.HTTPException, call: _Call) -> Failed:
    # A 401 without a code is about the bot's token, and says nothing of this request.
    says_nothing = error.status == 429 or (error.status, error.code) == (401, 0)
    due_to_own_attempt = call.in_doubt and error.code in (ALREADY_ANSWERED, _INTERACTION_GONE)
    if says_nothing or due_to_own_attempt:
        return call.unfinished(error)
    return Refused(error.status, error.code, error, call.in_doubt)


def _may_have_arrived(error: BaseException) -> bool:
    return not (isinstance(error, aiohttp.ClientConnectorError) or getattr(error, "status", 0) == 503)


def tracing(share: float = 1) -> aiohttp.TraceConfig:
    """`share` is this process's part of the whole bot's global limit, such as its fraction of the shards."""
    pacer = _Pacer(1 / (_REQUESTS_A_SECOND * share))

    async def on_start(_session: object, _context: object, attempt: aiohttp.TraceRequestStartParams) -> None:
        if call := _current.get():
            if "Authorization" in attempt.headers:  # an interaction's token is exempt from the global limit
                await pacer.wait(call)
            if call.is_over:
                raise asyncio.CancelledError
            call.on_the_wire, call.retry_after = True, 0

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(on_start)
    trace.on_request_end.append(_on_answer)
    trace.on_request_exception.append(_on_error)
    return trace


class _Pacer:
    def __init__(self, gap: float) -> None:
        self._gap, self._next, self._queue = gap, 0.0, asyncio.Lock()

    async def wait(self, call: _Call) -> None:
        async with self._queue:
            if not call.is_over:
                await asyncio.sleep(self._next - time.monotonic())
                self._next = time.monotonic() + self._gap


async def _on_answer(_session: object, _context: object, attempt: aiohttp.TraceRequestEndParams) -> None:
    if not (call := _current.get()):
        return
    response, call.on_the_wire = attempt.response, False
    call.in_doubt |= response.ok  # until the library hands over the result
    if response.status >= 500:
        response.raise_for_status()
    headers = response.headers
    if response.status == 429 or headers.get("X-RateLimit-Remaining") == "0":  # the library now waits
        wait = float(headers.get("X-RateLimit-Reset-After") or headers.get("Retry-After") or 1)
        call.retry_after = max(wait, float(headers.get("Retry-After", 0)))
        if not (call.is_over or call.limit.expired() or call.has_time_for(wait)):
            call.limit.reschedule(0)


async def _on_error(_session: object, _context: object, attempt: aiohttp.TraceRequestExceptionParams) -> None:
    if (call := _current.get()) and call.on_the_wire:
        call.on_the_wire = False
        call.in_doubt |= _may_have_arrived(attempt.exception)
