"""What is late, or too much, changes nothing."""

import asyncio
import threading
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from bot.runtime import admission, workload
from bot.runtime.limits import WorkQueue
from bot.ui.actions import OpenForm
from bot.ui.card import note
from tests.loopback import GUILD, USER
from tests.process.rig import MISSES, rows, sql

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("skew", [-60, 60])
async def test_a_late_interaction_changes_nothing_whatever_the_clocks_say(wired, database_url, skew):
    async with wired(skew) as w:
        discord = w.discord
        await w.settled(discord.slash("wordle start", late=4.1))  # the first since the start
        assert sql(database_url, "SELECT id FROM games") == []
        for channel, step in enumerate((0, -120, 120), GUILD + 1):
            discord.skew += step  # as if the machine's own clocks had jumped
            assert not (await w.settled(discord.slash("wordle start", channel=channel))).ephemeral
            await w.settled(discord.slash("guess", channel=channel, word="zoeal", late=3.1))
            board = await w.settled(discord.slash("guess", channel=channel, word="tares"))
            assert rows(board) == ["tares"] and (await w.settled(discord.click(board, "Guess"))).modal
        assert w.count("turned_away", how="late") == 4


async def test_past_its_bound_the_bot_tells_some_and_drops_the_rest_unplayed(wired, database_url, monkeypatch):
    monkeypatch.setattr(admission, "MOST_UNANSWERED", 3)
    monkeypatch.setattr(admission, "_REFUSALS", 2)
    monkeypatch.setattr(admission, "_RATION_SECONDS", 1000)
    async with wired() as w:
        board, release = await w.discord.slash("wordle start"), asyncio.Event()

        async def held(ctx, *_):
            ctx.responder.defer()
            await release.wait()
            return note("released")

        w.bot.router.add(OpenForm, held)
        in_hand = asyncio.gather(*(w.discord.click(board, "Guess") for _ in range(3)))
        await w.discord.until(w.bot.admission.is_behind)
        for word in MISSES[:2]:
            told = await w.discord.slash("guess", word=word)
            assert told.ephemeral and "too busy" in told.text
        dropped = [
            asyncio.create_task(w.discord.slash("guess", word="zoeal")),
            asyncio.create_task(w.discord.autocomplete("wordle-admin daily", "timezone", "Lon", admin=True)),
        ]
        await w.discord.until(lambda: w.count("turned_away", how="dropped") == 2)
        for task in dropped:
            task.cancel()
        release.set()
        await w.discord.until(lambda: not w.bot.workload._in_hand)
        assert [reply.text for reply in await in_hand] == ["released"] * 3
        assert rows(await w.discord.slash("guess", word="tares")) == ["tares"]
        assert w.count("turned_away", how="told") == 2


def test_the_bot_is_behind_once_many_have_waited_long_for_the_database(monkeypatch):
    gate, now = admission.Admission(None), 100
    monkeypatch.setattr(admission, "time", SimpleNamespace(monotonic=lambda: now))
    waits = [gate.waiting_for_database.joined() for _ in range(admission._LONG_QUEUE)]
    for wait in waits:
        wait.__enter__()
    assert not gate.is_behind()
    now += 0.6
    assert gate.is_behind()
    waits[0].__exit__(None, None, None)
    assert not gate.is_behind()
    now += 0.6
    assert gate.is_behind()


async def test_a_long_queue_counts_only_while_the_event_loop_is_slow(monkeypatch):
    gate, now = admission.Admission(None), 100
    monkeypatch.setattr(admission, "time", SimpleNamespace(monotonic=lambda: now))
    with ExitStack() as in_hand:
        for _ in range(admission._LONG_QUEUE):
            assert gate.decide(now) == admission.Verdict.PLAY
            in_hand.enter_context(gate.unanswered.joined())
        assert not gate.is_behind()
        now += 0.6
        await asyncio.sleep(0)
        assert gate.is_behind()
        now += 2
        assert not gate.is_behind()


async def test_removals_that_discord_holds_up_are_bounded_keep_nobody_out_and_are_made_later(wired, monkeypatch):
    monkeypatch.setattr(admission, "MOST_UNANSWERED", 2)
    monkeypatch.setattr(workload, "MOST_OPTIONAL", 1)
    async with wired() as w:
        await w.settled(w.discord.slash("wordle start"))
        hang = w.discord.fail("DELETE /webhooks/*", "timeout", seconds=60, times=2)
        for left, word in zip((1, 0, 0), MISSES, strict=False):
            assert word in rows(await w.discord.slash("guess", word=word))
            await w.discord.until(lambda left=left: hang.remaining == left)
        await w.discord.until(lambda: len(w.discord.messages()) == 1)
        assert w.count("work_dropped") == 2


async def test_a_patient_write_goes_on_only_after_a_defer(wired, monkeypatch):
    monkeypatch.setattr("bot.interactions.responder._COMMIT_BY_SECONDS", 0)
    async with wired() as w:
        question = await w.discord.slash("privacy delete")
        erased = await w.discord.click(question, "erase")
        assert erased.ack.name == "DEFER" and "deleted" in erased.text


async def test_exports_run_one_at_a_time_in_a_bounded_queue(wired, monkeypatch):
    running, release = [], threading.Event()
    monkeypatch.setattr("bot.service.privacy.export", lambda *_: running.append(1) or release.wait(60))
    async with wired() as w:
        w.bot.limits.exports = WorkQueue(per_minute=5, at_once=1, waiting=1)
        asked = [asyncio.create_task(w.discord.slash("privacy export", user=USER + 2 * n)) for n in range(3)]
        await w.discord.until(lambda: running and asked[2].done())
        assert "too busy" in asked[2].result().text and len(running) == 1
        assert "turns left" in (await w.discord.slash("wordle start")).text
        release.set()
        assert all(reply.attachments for reply in await asyncio.gather(*asked[:2]))


async def test_a_server_that_removes_the_bot_during_a_lost_connection_is_marked_as_left(
    wired, database_url, monkeypatch
):
    monkeypatch.setattr("discord.backoff.ExponentialBackoff.delay", lambda _: 0)
    async with wired() as w:
        stays = GUILD + (1 << 22)
        for guild in (GUILD, stays):
            await w.discord.slash("wordle start", guild=guild)
        w.discord.drop_websocket(resumable=False)
        w.discord.remove_guild(GUILD)
        left = "SELECT id FROM servers WHERE left_at IS NOT NULL"
        await w.discord.until(lambda: sql(database_url, left))
        assert sql(database_url, left) == [(GUILD,)] and [guild.id for guild in w.bot.guilds] == [stays]
