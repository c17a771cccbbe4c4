"""The solver's process: its queue, its death, and the bot's."""

import asyncio

import psutil

from bot.runtime.solver import QUEUE_LIMIT
from tests.loopback import USER
from tests.process.rig import rows, sql


def _worker(bot):
    children = psutil.Process(bot.process.pid).children()
    (worker,) = [child for child in children if "--multiprocessing-fork" in child.cmdline()]
    return worker


async def test_a_stuck_worker_fills_the_queue_dies_and_is_replaced(discord, start, database_url):
    bot = await start(database_url)
    await discord.slash("wordle start")
    await discord.slash("guess", word="tares")
    await discord.slash("guess", word="mynas")
    assert "Play ||" in (await discord.slash("hint", kind="best")).text

    first = _worker(bot)
    first.suspend()
    asked = [discord.slash("hint", kind="best", user=USER + 2 * n) for n in range(QUEUE_LIMIT + 1)]
    in_order = asyncio.as_completed(asked)
    turned_away = await next(in_order)
    assert "queue is full" in turned_away.text and turned_away.ephemeral and turned_away.ack.name == "MESSAGE"
    assert len(rows(await discord.slash("guess", word="zoeal"))) == 3

    first.kill()
    failed, *served = [await reply for reply in in_order]
    assert failed.ephemeral and "try again" in failed.text
    assert all("Play ||" in reply.text for reply in served)
    assert sql(database_url, "SELECT count(*) FROM moves WHERE kind = 'hint'") == [(1 + len(served),)]

    second = _worker(bot)
    second.kill()  # while idle, which no player should notice
    await discord.until(lambda: second.status() == psutil.STATUS_ZOMBIE and second.num_threads() == 1)
    assert "Play ||" in (await discord.slash("hint", kind="best")).text

    bot.process.kill()  # the bot alone
    assert await bot.exited() == -9, "this also waits for the worker, which shares the bot's output"
