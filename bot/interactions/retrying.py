"""Repeats a request through an interaction's token while there is time, and says what became of it."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

import aiohttp
import discord

from bot.runtime.rest import Done, NotSent, Refused, Unknown

Value = TypeVar("Value")

ALREADY_ANSWERED, _EXPIRED = 40060, 10062
_FIRST_PAUSE_SECONDS = 0.1
_GRACE_SECONDS = 1  # for the answer to a request that arrived just in time


async def until(
    deadline: float, request: Callable[[], Awaitable[Value]], *, repeatable: bool = True
) -> Done[Value] | Refused | NotSent | Unknown:
    """Unless it is `repeatable`, a request is repeated only while it surely had no effect."""
    in_doubt, pause = False, _FIRST_PAUSE_SECONDS
    while True:
        try:
            async with asyncio.timeout(max(deadline - time.monotonic(), 0) + _GRACE_SECONDS):
                return Done(await request())
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            if isinstance(error, discord.HTTPException) and error.status < 500:
                maybe_our_own = in_doubt and error.code in (ALREADY_ANSWERED, _EXPIRED)
                return Unknown(error) if maybe_our_own else Refused(error.status, error.code, error)
            in_doubt |= not (isinstance(error, aiohttp.ClientConnectorError) or getattr(error, "status", 0) == 503)
            if (in_doubt and not repeatable) or time.monotonic() + pause > deadline:
                return Unknown(error) if in_doubt else NotSent(error)
        await asyncio.sleep(pause)
        pause *= 2


async def stop_blind_retries(_session: object, _context: object, end: aiohttp.TraceRequestEndParams) -> None:
    """After a 5xx, discord.py would retry for 25 seconds, past an interaction's three, and could double a follow-up."""
    if end.response.status >= 500 and "Authorization" not in end.headers and end.method in ("POST", "PATCH"):
        end.response.raise_for_status()
