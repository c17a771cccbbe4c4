"""The life of the process: start, serve, and stop cleanly on a signal."""

import asyncio
import gc
import sys
from contextlib import closing

from bot.client import WordleBot
from bot.runtime import connecting, signals
from bot.runtime.identifying import shards_and_limit
from bot.runtime.logs import start_logging
from bot.service.wordlists import WordLists
from bot.settings import Settings
from bot.store.database import Database

_LOGIN_SECONDS = 60


def serve(settings: Settings) -> None:
    signals.exit_on_stop()
    start_logging(settings.log_level, settings.token)
    connecting.point_at_discord(settings)
    lists = WordLists.read(settings.answers, settings.guesses)
    lists.of(lists.usual_length)  # so that the first player does not wait for it
    with closing(Database(settings.database_url)) as database:
        _tune_interpreter()
        asyncio.run(_serve(settings, database, lists))


def _tune_interpreter() -> None:
    # By default the collector scans every interaction in flight several times, and now and then all the libraries.
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000)
    # A guess takes the interpreter's lock many times, and by default waits 5 ms for it each time that a hint has it.
    sys.setswitchinterval(0.001)


async def _serve(settings: Settings, database: Database, lists: WordLists) -> None:
    bot = WordleBot(database, lists, shard_count=settings.shard_count, shard_ids=settings.shard_ids)
    if settings.metrics_port:
        bot.metrics.serve(settings.metrics_host, settings.metrics_port)
    with closing(bot.solver):
        async with bot:
            serving = asyncio.create_task(_connect(bot, settings))
            await _until_done_or_signalled(serving)
            if serving.done():
                serving.result()
            await bot.finish_work()
            serving.cancel()


async def _until_done_or_signalled(serving: asyncio.Task[None]) -> None:
    loop, signalled = asyncio.get_running_loop(), asyncio.Event()
    signals.on_stop(lambda: loop.call_soon_threadsafe(signalled.set))
    await asyncio.wait([serving, asyncio.create_task(signalled.wait())], return_when=asyncio.FIRST_COMPLETED)
    signals.ignore_stop()  # a second signal must not cut the shutdown short


async def _connect(bot: WordleBot, settings: Settings) -> None:
    with connecting.explained():
        async with asyncio.timeout(_LOGIN_SECONDS):
            await bot.login(settings.token)
            if settings.shard_count is None:
                # Left to itself, the library would also take the gateway's address from this answer.
                bot.shard_count, _ = await shards_and_limit(bot)
        print(f"Logged in as {bot.user}. Press Ctrl-C to stop.")
        print(f"Invite the bot to a server: {connecting.invite_link(bot.application_id or 0)}")
        print(f"Games are stored in {bot.database.location}", flush=True)
        await bot.connect()
