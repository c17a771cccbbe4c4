"""Several processes on one database."""

import asyncio
import re
import time

from tests.loopback import GUILD, USER
from tests.process.crowd import Crowd
from tests.process.rig import MISSES, refused, rows, sql

SERVERS = [GUILD + (n << 22) for n in range(6)]  # on shards 0 and 1 by turns


async def test_processes_that_start_together_share_the_work(discord, start, postgres_url):
    began = time.monotonic()
    bots = [await start(postgres_url, SHARD_COUNT="2", SHARD_IDS=shard, wait=False) for shard in "01"]
    await asyncio.gather(*(bot.ready() for bot in bots))
    assert len(sql(postgres_url, "SELECT * FROM alembic_version")) == 1 and len(discord.syncs) == 1
    first, second = discord.gateway.identifies
    assert second.identified_at - began > 5

    lost_answer = discord.fail("POST /channels/*/messages", 500, lands=True)
    for server in SERVERS:
        await discord.slash("wordle-admin daily", guild=server, admin=True, channel_=server + 1, hour=0)
    await discord.until(lambda: not sql(postgres_url, "SELECT id FROM servers WHERE recap_day IS NULL"))

    form = await discord.click(await discord.slash("wordle start"), "Guess")
    first.shard, second.shard = second.shard, first.shard  # Discord does not promise which shard gets an interaction
    assert rows(await discord.submit(form, "tares")) == ["tares"]

    burst = []
    await discord.slash("wordle start", channel=GUILD + 2)
    for number, word in enumerate((*MISSES, "tacos", "lutes")):  # two of them come too late
        first.shard, second.shard = second.shard, first.shard
        burst.append(asyncio.create_task(discord.slash("guess", channel=GUILD + 2, user=USER + 2 * number, word=word)))
        await asyncio.sleep(0)
    await asyncio.gather(*burst)

    assert await asyncio.gather(*(bot.stop() for bot in bots)) == [0, 0]
    (board,) = discord.messages(GUILD + 2)
    assert len(re.findall(r"[⬛🟨🟩] `", board.text)) == 6
    assert sorted(message.channel for message in discord.posted) == [server + 1 for server in SERVERS]
    # Discord's nonce would hide a second post, so count the requests too.
    assert discord.calls["POST /channels/{channel}/messages"] == len(SERVERS) + 1 and not lost_answer.remaining


async def test_two_processes_given_the_same_interactions(discord, start, any_database_url):
    bots = [await start(any_database_url)]
    sql(any_database_url, "DELETE FROM gates")
    bots.append(await start(any_database_url))
    assert len(discord.syncs) == 1
    crowd = Crowd(discord)
    async with crowd.playing():
        await crowd.sees_guesses(30)
    crowd.check(any_database_url)
    assert not crowd.unanswered

    await discord.slash("wordle start", channel=GUILD + 99)
    await discord.slash("hint", channel=GUILD + 99)
    await discord.slash("daily", word="tares")
    assert await asyncio.gather(*(bot.stop() for bot in bots)) == [0, 0]
    assert sql(any_database_url, "SELECT count(*) FROM moves WHERE kind = 'hint'") == [(1,)]
    assert sql(any_database_url, "SELECT count(*) FROM moves JOIN games ON id = game_id WHERE number = 1") == [(1,)]
    assert {error.code for error in refused(discord)} == {40060}
    assert not any(" ERROR " in bot.output or " WARNING " in bot.output for bot in bots)
