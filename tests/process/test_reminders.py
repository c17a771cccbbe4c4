"""Reminders from processes that die."""

import asyncio
from datetime import UTC, datetime

import pytest

from tests.loopback import USER
from tests.process.rig import sql

pytestmark = pytest.mark.slow

PLAYERS = [USER + 2 * number for number in range(8)]
SENDS = "POST /channels/{channel}/messages"


async def test_a_kill_in_the_middle_of_a_dm_and_two_processes_after_it_give_one_dm_each(discord, start, database_url):
    first = await start(database_url)
    zone = f"UTC{12 - datetime.now(UTC).hour:+}"  # where it is past noon, and far from midnight
    await discord.slash("wordle-admin daily", admin=True, timezone=zone)
    for player in PLAYERS:
        await discord.slash("remind", user=player, hour=12)
    discord.closed_dms.add(PLAYERS[-1])

    discord.fail("POST /channels/*/messages", "timeout", seconds=60, lands=True)
    sql(database_url, "UPDATE timers SET due_at = 0 WHERE subject_id = :player", player=PLAYERS[0])
    await discord.until(lambda: discord.dms(PLAYERS[0]))
    await first.kill()

    await asyncio.gather(start(database_url), start(database_url))
    sql(database_url, "UPDATE timers SET due_at = 0")  # which also spares the wait for the lease
    settled = "SELECT count(*) FROM reminders WHERE last_day IS NOT NULL"
    await discord.until(lambda: sql(database_url, settled) == [(len(PLAYERS),)])
    assert [len(discord.dms(player)) for player in PLAYERS] == [1] * 7 + [0]
    # Discord's nonce would hide a second DM, so count the requests too.
    assert discord.calls[SENDS] == discord.calls["POST /users/@me/channels"] == len(PLAYERS) + 1
