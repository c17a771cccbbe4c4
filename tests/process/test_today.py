"""Today's live results, from processes that die."""

import asyncio
from datetime import UTC, datetime

import pytest

from tests.loopback import GUILD, USER
from tests.process.rig import MISSES, sql

pytestmark = pytest.mark.slow


async def test_a_kill_in_the_middle_of_the_post_and_two_processes_after_it_give_one_message(
    discord, start, database_url
):
    first = await start(database_url)
    zone = f"UTC{12 - datetime.now(UTC).hour:+}"  # where it is noon, and far from the recap
    await discord.slash("wordle-admin daily", admin=True, timezone=zone, hour=23, channel_=GUILD + 1)

    async def finish(user):
        for word in MISSES:
            await discord.slash("daily", user=user, word=word)

    discord.fail("POST /channels/*/messages", "timeout", seconds=60, lands=True)
    await finish(USER)
    await discord.until(lambda: discord.posted)
    await first.kill()

    await asyncio.gather(start(database_url), start(database_url))
    sql(database_url, "UPDATE timers SET due_at = 0 WHERE kind = 'today'")  # which spares the wait for the lease
    await asyncio.gather(finish(USER + 2), finish(USER + 4))
    await discord.until(lambda: "3 players have finished" in discord.posted[0].text)
    assert len(discord.posted) == discord.calls["POST /channels/{channel}/messages"] == 1
