"""A race whose interactions and timer fall to either of two processes."""

import asyncio
import re

import pytest

from tests.loopback import USER
from tests.process.rig import MISSES, refused, sql

pytestmark = pytest.mark.slow

PLAYERS = range(USER, USER + 16, 2)


async def test_a_scoreboard_outlives_its_token_a_kill_and_its_message(discord, start, database_url):
    bots = await asyncio.gather(start(database_url), start(database_url))
    posted = await discord.slash("race", minutes=60)
    scoreboard, guesses_shown = posted.original, []
    discord.age(16 * 60)

    async def play(user):
        board = await discord.click(scoreboard, "Join", user=user)
        for word in MISSES[:3]:
            board = await discord.submit(await discord.click(board, "Guess"), word)

    def shows_every_guess():
        guesses_shown.append(sum(map(int, re.findall(r"`(\d)/6`", scoreboard.text))))
        return guesses_shown[-1] == 3 * len(PLAYERS)

    await asyncio.gather(*map(play, PLAYERS), discord.until(shows_every_guess))
    assert guesses_shown == sorted(guesses_shown)
    assert [error.code for error in refused(discord) if error.code != 40060] == [50027]  # and no rate limit

    await discord.until(lambda: sql(database_url, "SELECT id FROM races WHERE version = shown_version"))
    await bots[0].kill()
    scoreboard.deleted = True
    await discord.click(await discord.click(await discord.slash("race"), "End race"), "End race")
    await discord.until(lambda: not sql(database_url, "SELECT * FROM timers WHERE kind = 'race'"))
    (results,) = discord.messages()
    assert "Race results" in results.text and discord.calls["POST /channels/{channel}/messages"] == 1
    assert sql(database_url, "SELECT DISTINCT outcome FROM games") == [("expired",)]
