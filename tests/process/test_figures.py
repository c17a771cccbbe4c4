"""Background work in real workers, through a kill."""

import asyncio

import pytest

from tests.process.rig import MISSES, restart, sql

pytestmark = pytest.mark.slow


async def test_a_rating_and_the_solvers_game_outlive_a_kill(discord, start, database_url):
    bot = await start(database_url)
    for word in MISSES:
        await discord.slash("daily", word=word)
    await restart(bot, database_url)
    sql(database_url, "UPDATE timers SET due_at = 0 WHERE kind IN ('rating', 'solver_daily')")  # any lease is over
    async with asyncio.timeout(120):
        while sql(database_url, "SELECT 1 FROM timers WHERE kind IN ('rating', 'solver_daily')"):
            await asyncio.sleep(0.1)
    assert sql(database_url, "SELECT count(skill), count(luck), count(mistake) FROM results") == [(1, 1, 1)]
    assert "Solver: " in (await discord.slash("daily")).text
