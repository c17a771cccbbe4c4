"""SIGTERM finishes the work in hand and exits 0, at whatever moment it comes."""

import asyncio
import signal
import sqlite3
from contextlib import closing

import psutil

from tests.loopback import GUILD, USER
from tests.process.rig import CALLBACK, rows, sql


async def test_work_in_hand_is_finished_and_new_work_is_turned_away(discord, start, database_url):
    bot = await start(database_url)
    await discord.slash("wordle start")
    await discord.slash("wordle start", channel=GUILD + 2, length=8, boards=4)
    held_up = discord.fail(CALLBACK, 429, seconds=1)
    guess = asyncio.create_task(discord.slash("guess", word="tares"))
    await discord.until(lambda: not held_up.remaining)
    hint = asyncio.create_task(discord.slash("hint", kind="best", channel=GUILD + 2))
    # The worker is then still starting, and has not yet told the system that it ignores the signal.
    await discord.until(lambda: len(psutil.Process(bot.process.pid).children()) == 2)

    bot.signal(signal.SIGTERM)

    while "restarting" not in (late := await discord.slash("wordle board", user=USER + 2)).text:
        pass
    bot.signal(signal.SIGTERM)
    assert late.ephemeral and rows(await guess) == ["tares"] and "Best move" in (await hint).text
    assert await bot.exited() == 0
    assert sorted(sql(database_url, "SELECT kind FROM moves")) == [("guess",), ("hint",)]


async def test_while_opening_the_database(discord, start, database_url, tmp_path):
    with closing(sqlite3.connect(tmp_path / "wordle.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        bot = await start(database_url, wait=False)
        process = psutil.Process(bot.process.pid)
        await discord.until(lambda: any(file.path.endswith("wordle.db") for file in process.open_files()))
        bot.signal(signal.SIGTERM)
    assert (await bot.exited(), bot.output) == (0, "")


async def test_while_logging_in(discord, start):
    silence = discord.fail("GET /users/@me", "timeout", seconds=60)
    bot = await start("", wait=False)
    await discord.until(lambda: not silence.remaining)
    assert (await bot.stop(signal.SIGINT), bot.output) == (0, "")


async def test_while_waiting_to_identify(discord, start):
    bot = await start("", SHARD_COUNT="2", wait=False)
    await discord.until(lambda: discord.calls["GET /gateway/bot"] == 2)
    assert await bot.stop() == 0
    assert " ERROR " not in bot.output and " WARNING " not in bot.output
