"""After each fault, no move that a player saw is lost, none is doubled, and the bot serves again without help."""

import asyncio
import re
import resource
import socket
import sqlite3
from contextlib import closing
from random import uniform

import aiohttp
import psutil
import pytest

from tests.loopback import GUILD, NoReply
from tests.postgres import Cluster
from tests.process.crowd import Crowd
from tests.process.rig import CALLBACK, rows, sql

QUIET = GUILD + 99  # a channel that the crowd leaves alone


async def _told_to_try_again(discord, bot):
    """Several at once, so that a queue behind the fault would show."""
    for reply in await asyncio.gather(*(discord.slash("guess", channel=QUIET, word="zoeal") for _ in range(8))):
        assert reply.ephemeral and "try again" in reply.text and reply.final_latency < 3
        error_id = re.search(r"Error id: (\w+)", reply.text)[1]
        await discord.until(lambda error_id=error_id: f"Error {error_id} in /guess: The database" in bot.output)


async def test_kill_under_load(discord, start, any_database_url):
    bot, crowd = await start(any_database_url), Crowd(discord)
    async with crowd.playing():
        for _ in range(2):
            await crowd.sees_guesses(20)
            await asyncio.sleep(uniform(0, 0.1))
            await bot.kill()
            await bot.start()
        await crowd.sees_guesses(20)
    crowd.check(any_database_url)


async def test_sqlite_locked_and_then_a_full_disk(discord, start, database_url, tmp_path):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    bot = await start(database_url, METRICS_PORT=str(port))
    process = psutil.Process(bot.process.pid)
    await discord.slash("wordle start", channel=QUIET)

    with closing(sqlite3.connect(tmp_path / "wordle.db")) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        await _told_to_try_again(discord, bot)
        assert "6 turns left" in (await discord.slash("wordle board", channel=QUIET)).text
    assert rows(await discord.slash("guess", channel=QUIET, word="tares")) == ["tares"]

    usual = process.rlimit(resource.RLIMIT_FSIZE)
    process.rlimit(resource.RLIMIT_FSIZE, (0, usual[1]))
    await _told_to_try_again(discord, bot)
    process.rlimit(resource.RLIMIT_FSIZE, usual)
    assert rows(await discord.slash("guess", channel=QUIET, word="mynas")) == ["tares", "mynas"]
    assert sql(database_url, "PRAGMA integrity_check") == [("ok",)]

    listening = [tuple(link.laddr) for link in process.net_connections() if link.status == psutil.CONN_LISTEN]
    assert listening == [("127.0.0.1", port)]
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/metrics") as response:
        metrics = await response.text()
    assert 'wordle_interactions_total{handler="/guess"} 18.0' in metrics
    assert 'wordle_errors_total{cause="unavailable"} 16.0' in metrics
    assert 'wordle_answer_seconds_bucket{le="3.0"}' in metrics and "wordle_solver_queue 0.0" in metrics


@pytest.mark.usefixtures("postgres")  # for its check that PostgreSQL is installed
async def test_postgres_restarted_and_stopped(discord, start):
    with Cluster("fsync=off") as cluster:
        url = cluster.new_database()
        bot, crowd = await start(url), Crowd(discord, pause=0.05)
        await discord.slash("wordle start", channel=QUIET)
        async with crowd.playing():
            await crowd.sees_guesses(20)
            await asyncio.to_thread(cluster.restart)
            await crowd.sees_guesses(20)

        await asyncio.to_thread(cluster.stop)
        await _told_to_try_again(discord, bot)
        await asyncio.to_thread(cluster.start)
        assert rows(await discord.slash("guess", channel=QUIET, word="tares")) == ["tares"]

        await asyncio.to_thread(cluster.restart)  # while the bot is idle, which no player should notice
        assert rows(await discord.slash("guess", channel=QUIET, word="mynas")) == ["tares", "mynas"]
        assert rows(await discord.slash("wordle board", channel=QUIET)) == ["tares", "mynas"]

        crowd.check(url)
        assert not crowd.unanswered and cluster.password not in bot.output


async def test_discord_fails_or_drops_the_gateway(discord, start, database_url):
    bot, crowd = await start(database_url), Crowd(discord, pause=0.05)
    await discord.slash("wordle start", channel=QUIET)
    faults = {"tares": (429, False), "mynas": (500, False), "lores": ("timeout", False), "soare": ("timeout", True)}
    for turn, (word, (outcome, lands)) in enumerate(faults.items(), 1):
        fault = discord.fail(CALLBACK, outcome, lands=lands)
        reply = await discord.slash("guess", channel=QUIET, word=word)
        assert rows(reply) == list(faults)[:turn] and len(reply.messages) == 1 and not fault.remaining
    await discord.until(lambda: reply.errors)  # the last one's retry is over

    discord.fail(CALLBACK, "timeout", seconds=60)
    with pytest.raises(NoReply):
        await discord.slash("guess", channel=QUIET, word="zoeal")
    again = await discord.slash("guess", channel=QUIET, word="zoeal")
    assert again.ephemeral and "No turn was used" in again.text
    assert rows(await discord.slash("wordle board", channel=QUIET)) == [*faults, "zoeal"]

    async with crowd.playing():
        await crowd.sees_guesses(20)
        discord.drop_websocket()
        await discord.until(lambda: discord.gateway.identifies[0].resumes)
        await crowd.sees_guesses(20)
    assert not crowd.unanswered and len(discord.gateway.identifies) == 1

    discord.drop_websocket(resumable=False)
    await bot.ready()
    async with crowd.playing():
        await crowd.sees_guesses(20)
    crowd.check(database_url)
    assert not re.search(r"token\d", bot.output), "an interaction's token is in the log"


async def test_a_global_rate_limit_on_a_recap_blocks_nothing_for_good(discord, start, database_url):
    bot = await start(database_url)
    await discord.slash("wordle-admin daily", admin=True, channel_=QUIET, hour=0)
    limited = discord.fail("POST /channels/*/messages", 429, seconds=600)
    await discord.until(lambda: not limited.remaining)
    await discord.until(lambda: sql(database_url, "SELECT recap_claimed_at, recap_day FROM servers") == [(None, None)])

    discord.fail("GET /gateway/bot", 429)
    discord.drop_websocket(resumable=False)
    await bot.ready()
    assert "6 turns left" in (await discord.slash("wordle start")).text
