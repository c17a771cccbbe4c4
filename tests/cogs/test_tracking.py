from unittest import mock

import pytest

from bot.store import schema
from bot.store.timers import LEASE_SECONDS
from tests.cogs.days import configure, everything, figures, rows, tick
from tests.cogs.shares import (
    TODAY,
    activity_posts,
    count,
    edit,
    let_bot,
    post,
    read_history,
    read_messages,
    share,
    stored,
    summary,
    track,
)
from tests.cogs.test_nyt import summaries_across_zones
from tests.cogs.test_privacy import erase
from tests.world import Seen


@pytest.fixture(autouse=True)
def small_pages(monkeypatch):
    monkeypatch.setattr("bot.delivery.history.PAGE_SIZE", 2)


def as_it_is_now(world, shown):
    history = world.channel.history(viewer=world.admin.actor)
    return Seen(next(message for message in history if message.id == shown.message.id))


async def test_with_the_setting_off_the_command_explains_and_nothing_changes(world):
    assert "WORDLE_READ_MESSAGES" in await track(world, channel=world.channel)
    await post(world, world.alice, share(3))
    assert await everything(world) == {}


async def test_one_channel_is_counted_and_other_messages_cost_no_database_work(world):
    alice, bob, other = world.alice, world.bob, world.guild.create_text_channel("other")
    await read_messages(world)
    await track(world, channel=other)
    shown = await track(world, channel=world.channel)
    assert shown.private and shown.buttons == ["history-read"] and "⚠️" not in shown
    await read_messages(world)  # a restart forgets nothing

    with mock.patch.object(world.database, "_run_in_thread", wraps=world.database._run_in_thread) as transactions:
        await post(world, alice.at(other), share(1))
        for chat in ("good morning", "I got Wordle 1,719 3/6 today", f"Wordle {TODAY} 1/6", "🟩🟩🟩🟩🟩"):
            await post(world, alice, chat)
    assert not transactions.called

    own = await post(world, alice, share(3) + "\nit was SLOTH")
    await activity_posts(world, summary(f"2/6: <@{bob.id}> @Alice"))
    await bob.actor.edit(await post(world, bob, "🟩🟩🟩🟩🟩"), share(1))
    assert "Already counted" in await count(alice, own)
    assert await stored(world) == {(alice.id, TODAY): 3, (bob.id, TODAY): 1} | {
        (p.id, TODAY - 1): 2 for p in (alice, bob)
    }
    assert "SLOTH" not in str(await everything(world))

    await erase(alice)
    await post(world, alice, share(4, 100))
    assert "stopped" in await track(world) and "No channel" in await track(world)
    await post(world, bob, share(4, 100))
    assert set(await stored(world)) == {(bob.id, TODAY), (bob.id, TODAY - 1)}
    assert "no longer tracked" in await world.admin.click(shown, "history-read")


async def test_history_is_read_with_progress_and_resumes_after_a_pause_or_a_restart(world):
    alice, admin = world.alice, world.admin
    await post(world, alice, share(5))
    await activity_posts(world, summary("2/6: @Alice @Stranger"))
    world.clock.advance(days=1)
    for text in (share(1), "good morning", share(4, TODAY + 1), share(None, 412)):
        await post(world, alice, text)
    await read_messages(world)
    offer = await track(world, channel=world.channel)
    await tick(world)
    assert await stored(world) == {}

    reading = await admin.click(offer, "history-read")
    await tick(world)
    assert figures(as_it_is_now(world, reading), "Messages read") == [2]
    paused = await admin.click(reading, "history-pause")
    await tick(world)
    assert len(await stored(world)) == 2 and await rows(world, schema.messages) == []

    await admin.click(paused, "history-read")
    world.env.inject_error("GET", "/channels/*/messages", status=503, times=1)
    await tick(world)
    assert figures(as_it_is_now(world, reading), "Messages read") == [2]
    world.clock.advance(seconds=LEASE_SECONDS)
    await read_messages(world)
    for _ in range(3):
        await tick(world)
    done = as_it_is_now(world, reading)
    assert "whole history" in done
    assert [figures(done, label) for label in ("Messages read", "Results added", "could not match")] == [[6], [4], [1]]
    assert await stored(world) == {(alice.id, n): score for n, score in {412: None, 1718: 2, 1719: 5, 1720: 4}.items()}
    assert await rows(world, schema.timers) == [] and await rows(world, schema.messages) == []

    await admin.click(done, "history-read")
    await tick(world)
    assert figures(await track(world, channel=world.channel), "Results added") == [0]


async def test_an_edit_ranks_by_when_it_was_made_however_it_is_counted(world):
    alice, bob = world.alice, world.bob
    await read_messages(world)
    for player in (bob, alice):  # Bob's messages are found only in the history
        greeting = await post(world, player, "good morning")
        world.clock.advance(minutes=1)
        loss = await post(world, player, share(None))
        world.clock.advance(minutes=1)
        await edit(world, player, greeting, share(1))
        await track(world, channel=world.channel)
    assert await stored(world) == {(alice.id, TODAY): None}
    assert "Already counted" in await count(alice, greeting)
    world.clock.advance(minutes=1)
    await edit(world, alice, loss, share(2))
    await read_history(world)
    assert await stored(world) == {(alice.id, TODAY): None, (bob.id, TODAY): None}


async def test_a_removed_result_stays_out_until_its_message_is_put_right(world):
    alice = world.alice
    await read_messages(world)
    await track(world, channel=world.channel)
    message = await post(world, alice, share(1))
    await alice.click(await count(alice, message), "remove-result")
    await read_history(world)
    world.clock.advance(minutes=1)
    await edit(world, alice, message, share(1) + " oops")
    assert await stored(world) == {}
    await edit(world, alice, message, share(4))
    assert await stored(world) == {(alice.id, TODAY): 4}


async def test_history_places_summaries_across_pages_a_reset_and_a_change_of_time_zone(world):
    await summaries_across_zones(world)
    for streak, moment in ((1, "07T19:30"), (2, "09T08:00"), (3, "10T08:00")):
        world.clock.set(f"2026-03-{moment}-05:00")
        await activity_posts(world, summary(f"{3 + streak}/6: <@{world.bob.id}>", streak=streak))
    await read_messages(world)
    expected = {1718: 1, 1719: 2, 1720: 3, 1722: 4, 1723: 5, 1724: 6}
    for zone in ("New York", "Auckland"):
        await configure(world, timezone=zone)
        await read_history(world)
        assert await stored(world) == {(world.bob.id, puzzle): guesses for puzzle, guesses in expected.items()}


async def test_history_that_the_bot_cannot_see_is_never_taken_for_read(world):
    for puzzle in range(5):
        await post(world, world.alice, share(3, puzzle))
    await read_messages(world)
    await let_bot(world, view_channel=False)
    assert "View Channel" in await track(world, channel=world.channel)
    await let_bot(world, read_message_history=False)
    shown = await track(world, channel=world.channel)
    assert "Read Message History" in shown and "View Channel" not in shown
    assert (await world.admin.click(shown, "history-read")).buttons == ["history-read"]

    await let_bot(world)
    await world.admin.click(shown, "history-read")
    await tick(world)
    for take_away in (let_bot(world, read_message_history=False), let_bot(world, view_channel=False), world.restart()):
        await take_away
        await tick(world)
        await let_bot(world)
        await read_messages(world)
        shown = await track(world, channel=world.channel)
        assert "could not see" in shown and figures(shown, "Messages read") == [2]
        await world.admin.click(shown, "history-read")

    world.clock.advance(minutes=15)
    await tick(world)
    assert await rows(world, schema.messages) == []
    await tick(world)
    assert len(await stored(world)) == 5
