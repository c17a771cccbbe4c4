"""The life of the process: start, serve, and stop cleanly on a signal."""

import asyncio
import gc
import logging
import sys
from collections.abc import Awaitable, Callable

import discord

from bot.runtime import connecting, portal, signals
from bot.runtime.identifying import shards_and_limit
from bot.runtime.logs import start_logging
from bot.settings import Settings

_log = logging.getLogger(__name__)

_LOGIN_SECONDS = 60


def prepare_process(settings: Settings) -> None:
    signals.exit_on_stop()
    start_logging(settings.log_level, settings.token)
    connecting.point_at_discord(settings)


async def serve(
    bot: discord.AutoShardedClient, settings: Settings, stored_in: str, finish_work: Callable[[], Awaitable[None]]
) -> None:
    _tune_interpreter()
    async with bot:
        serving = asyncio.create_task(_connect(bot, settings, stored_in))
        await _until_done_or_signalled(serving)
        if serving.done():
            serving.result()
        await finish_work()
        serving.cancel()


def _tune_interpreter() -> None:
    # By default the collector scans every interaction in flight several times, and now and then all the libraries.
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000)
    # A guess takes the interpreter's lock many times, and by default waits 5 ms for it each time that a hint has it.
    sys.setswitchinterval(0.001)


async def _until_done_or_signalled(serving: asyncio.Task[None]) -> None:
    loop, signalled = asyncio.get_running_loop(), asyncio.Event()
    signals.on_stop(lambda: loop.call_soon_threadsafe(signalled.set))
    await asyncio.wait([serving, asyncio.create_task(signalled.wait())], return_when=asyncio.FIRST_COMPLETED)
    signals.ignore_stop()  # a second signal must not cut the shutdown short


async def _connect(bot: discord.AutoShardedClient, settings: Settings, stored_in: str) -> None:
    with connecting.explained():
        async with asyncio.timeout(_LOGIN_SECONDS):
            await bot.login(settings.token)
            if settings.shard_count is None:
                # Left to itself, the library would also take the gateway's address from this answer.
                bot.shard_count, _ = await shards_and_limit(bot)
        print(f"Logged in as {bot.user}. Press Ctrl-C to stop.")
        print(f"Invite the bot to a server: {connecting.invite_link(bot.application_id or 0)}")
        print(f"Games are stored in {stored_in}", flush=True)
        if bot.application and (warning := portal.install_warning(bot.application)):
            _log.warning("%s", warning)
        await bot.connect()
