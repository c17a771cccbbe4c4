"""Uploads the lettered tiles in the background, and notices those that are deleted.

Each alphabet that lacks tiles has a timer, so one process does the work and it carries on after a restart.
"""

import asyncio
import logging
import time
from contextlib import suppress
from functools import partial

from discord.ext import commands, tasks

from bot.client import WordleBot
from bot.delivery import emoji
from bot.delivery.calls import TryLater
from bot.runtime.logs import logged
from bot.store import timers
from bot.store.timers import LEASE_SECONDS, Timer
from bot.ui.tiles import ALPHABETS, Alphabet, picture_of

_log = logging.getLogger(__name__)

TIMER = "tiles"  # its subject is a place in `ALPHABETS`
_CHECK_SECONDS, _CHECK_SOON_SECONDS = 300, 10  # the latter while tiles are being uploaded
_AFTER_REFUSAL_SECONDS = 3600


class TileWatch(commands.Cog):
    def __init__(self, bot: WordleBot) -> None:
        self._bot, self._next_check = bot, 0.0
        self._checked: set[Alphabet] = set()

    async def cog_load(self) -> None:
        self.watch.start()

    async def cog_unload(self) -> None:
        self.watch.cancel()

    @tasks.loop(seconds=2)
    async def watch(self) -> None:
        bot, wanted = self._bot, set(self._bot.tiles.wanted)
        if wanted == self._checked and time.monotonic() < self._next_check:
            return
        self._checked, self._next_check = wanted, time.monotonic() + _CHECK_SECONDS
        with logged("Checking the tiles"), suppress(TryLater):
            bot.tiles.know(await emoji.own_emoji(bot))
            for alphabet in filter(bot.tiles.missing, wanted):
                await bot.database.write(timers.set_if_new, Timer(TIMER, 0, ALPHABETS.index(alphabet)), bot.now())
            if await _next_alphabet(bot) is not None:
                self._next_check = time.monotonic() + _CHECK_SOON_SECONDS


async def _next_alphabet(bot: WordleBot) -> int | None:
    """The first that is being uploaded or is about to be. One that has a long wait lets the others by."""
    return await bot.database.read(timers.first_subject, TIMER, bot.now() + LEASE_SECONDS)


async def _upload(bot: WordleBot, timer: Timer) -> None:
    # One alphabet at a time, since they share letters and a rate limit.
    first = await _next_alphabet(bot)
    is_first = first is None or first >= timer.subject_id
    wait = await _upload_some(bot, ALPHABETS[timer.subject_id]) if is_first else _CHECK_SOON_SECONDS
    await bot.database.write(timers.set_to, timer, None if wait is None else bot.now() + wait)


async def _upload_some(bot: WordleBot, alphabet: Alphabet) -> int | None:
    """Returns the seconds to wait before uploading more, or None if it is whole."""
    stop_at, problem, name = time.monotonic() + LEASE_SECONDS / 3, None, ""
    bot.tiles.know(await emoji.own_emoji(bot))
    for name in bot.tiles.missing(alphabet):
        problem = await emoji.upload(bot, name, await asyncio.to_thread(picture_of, name))
        if problem or bot.workload.stopping or time.monotonic() > stop_at:
            break
    bot.tiles.know(await emoji.own_emoji(bot))
    if problem and name not in bot.tiles.ids:
        _log.warning(
            "Discord refused the emoji %s (%s), so some boards have squares. See: wordle-bot doctor", name, problem
        )
        return _AFTER_REFUSAL_SECONDS
    return 0 if bot.tiles.missing(alphabet) else None


async def setup(bot: WordleBot) -> None:
    bot.timers.add(TIMER, partial(_upload, bot), per_second=len(ALPHABETS))
    await bot.add_cog(TileWatch(bot))
