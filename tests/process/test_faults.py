"""After each fault, no move that a player saw is lost, none is doubled, and the bot serves again without help."""

import asyncio
import re
import resource
import signal
import socket
import sqlite3
from contextlib import closing

import aiohttp
import psutil
import pytest

from tests.loopback import GUILD, USER, NoReply
from tests.loopback.library import serving
from tests.postgres import Cluster
from tests.process.crowd import Crowd
from tests.process.rig import MISSES, restart, rows, sql

QUIET = GUILD + 99  # a channel that the crowd leaves alone


async def _told_to_try_again(discord, bot):
    """Several at once, so that a queue behind the fault would show."""
    for reply in await asyncio.gather(*(discord.slash("guess", channel=QUIET, word="zoeal") for _ in range(8))):
        assert reply.ephemeral and "try again" in reply.text
        error_id = re.search(r"Error id: (\w+)", reply.text)[1]
        await discord.until(lambda error_id=error_id: f"Error {error_id} in /guess: The database" in bot.output)


async def test_kill_under_load(discord, start, any_database_url):
    bot, crowd = await start(any_database_url), Crowd(discord)
    async with crowd.playing():
        await crowd.sees_guesses(20)
        await restart(bot, any_database_url)
        await crowd.sees_guesses(20)
    crowd.check(any_database_url)


async def test_sqlite_locked_then_a_full_disk_then_a_pause(discord, start, database_url, tmp_path):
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

    bot.signal(signal.SIGSTOP)
    missed = (discord.slash("guess", channel=QUIET, word=word) for word in ("lores", "soare"))
    assert all(isinstance(silence, NoReply) for silence in await asyncio.gather(*missed, return_exceptions=True))
    bot.signal(signal.SIGCONT)
    assert rows(await discord.slash("guess", channel=QUIET, word="zoeal")) == ["tares", "mynas", "zoeal"]

    listening = [tuple(link.laddr) for link in process.net_connections() if link.status == psutil.CONN_LISTEN]
    assert listening == [("127.0.0.1", port)]
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/metrics") as response:
        metrics = await response.text()
    assert 'wordle_interactions_total{handler="/guess"} 21.0' in metrics
    assert 'wordle_errors_total{cause="unavailable"} 16.0' in metrics
    assert 'wordle_turned_away_total{how="late"} 2.0' in metrics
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


@pytest.mark.slow
async def test_the_gateway_drops_during_play_and_a_global_rate_limit(discord, database_url, monkeypatch):
    monkeypatch.setattr("discord.backoff.ExponentialBackoff.delay", lambda _: 0)
    async with serving(discord, database_url):
        crowd = Crowd(discord, pause=0.05)
        async with crowd.playing():
            await crowd.sees_guesses(10)
            discord.drop_websocket()
            await discord.until(lambda: discord.gateway.identifies[0].resumes)
            await crowd.sees_guesses(10)
        assert not crowd.unanswered and len(discord.gateway.identifies) == 1

        limited = discord.fail("GET /gateway/bot", 429)
        discord.drop_websocket(resumable=False)
        await discord.until(lambda: discord.gateway.identifies[-1].ready and len(discord.gateway.identifies) == 2)
        async with crowd.playing():
            await crowd.sees_guesses(10)
        crowd.check(database_url)
        assert not limited.remaining


async def test_one_board_remains_after_a_kill_and_a_quarter_of_an_hour(discord, start, postgres_url):
    async def one_board_shows(count):
        def settled():
            return [len(re.findall(r"[⬛🟨🟩] `", board.text)) for board in discord.messages()] == [count]

        await discord.until(settled)

    bot = await start(postgres_url)
    await discord.slash("wordle start")
    await asyncio.gather(*(discord.slash("guess", word=word, user=USER + 2 * n) for n, word in enumerate(MISSES[:3])))
    await one_board_shows(3)
    await discord.until(lambda: sql(postgres_url, "SELECT moves_shown FROM messages") == [(3,)])
    await restart(bot, postgres_url)
    await discord.slash("guess", word=MISSES[3])
    await one_board_shows(4)
    discord.age(16 * 60)
    await discord.slash("guess", word=MISSES[4])
    await one_board_shows(5)
