import re
from datetime import date
from functools import partial
from unittest import mock

import pytest
from sqlalchemy import update

from bot.delivery import once
from bot.service import privacy, remind, today
from bot.store import schema, timers
from bot.store.timers import Timer
from bot.ui.card import length_of
from tests.cogs.days import MISSES, configure, crowd, overlapped, play, posts, request_of, rows, tick, win

SENDS, EDITS = ("POST", "/channels/*/messages"), ("PATCH", "/channels/*/messages/*")
DAY = date(2026, 3, 4)


@pytest.fixture
async def world(world):
    """It is noon on 4 March, and the recap was turned on just now."""
    await configure(world, channel=world.channel)
    await tick(world)
    world.env.http_requests.clear()
    return world


def live(channel):
    return [post for post in posts(channel) if post.button("daily") != "daily"]


def tries(world):
    return [request.method for request in world.env.http_requests if request.path.startswith("/channels/")]


async def wait(world, **span):
    world.clock.advance(**span or {"seconds": 2})
    await tick(world)


async def finish(world, player, guesses=1):
    await win(player, guesses)
    await wait(world)


async def erase(player):
    await player.click(await player.slash("privacy delete"), "erase")


async def change(world, table, **values):
    await world.database.write(lambda connection: connection.execute(update(table).values(values)))


async def test_the_first_finish_posts_it_and_later_ones_edit_it_without_a_letter(world):
    world.add_tiles()
    await play(world.bob, "crane")
    await wait(world)
    assert tries(world) == []
    await finish(world, world.alice, 2)
    await change(world, schema.games, difficulty="hard")
    await play(world.join("@everyone"), *MISSES)
    await wait(world)
    await wait(world, minutes=5)
    (shown,) = live(world.channel)
    assert tries(world) == ["POST", "PATCH"] and "2 players have finished" in shown and "Bob" not in shown
    assert "**2/6** Alice ⭐\n-# ⬛⬛🟨⬛🟩\N{EN SPACE}🟩🟩🟩🟩🟩\n**X/6** @\N{ZERO WIDTH SPACE}everyone\n" in shown
    assert not re.search("|".join(["abide", "<:", *MISSES]), repr(shown), re.IGNORECASE)


async def test_play_opens_the_daily_privately_and_leaves_the_message(world):
    await finish(world, world.alice)
    (shown,) = live(world.channel)
    board = await world.bob.click(shown, "daily")
    assert board.private and "guess" in board.buttons and live(world.channel)[0].text == shown.text


async def test_finishes_close_together_share_an_edit_that_waits_its_turn(world):
    await finish(world, world.alice)
    for player in (world.bob, world.admin):
        await win(player)
        await tick(world)
    assert tries(world) == ["POST"]
    await wait(world)
    assert tries(world) == ["POST", "PATCH"] and "3 players" in live(world.channel)[0]


async def test_a_finish_while_the_edit_is_on_its_way_gets_another(world):
    await finish(world, world.alice)
    await win(world.bob)
    (timer,) = [row for row in await rows(world, schema.timers) if row.kind == today.TIMER]
    drawn = await world.database.write(today.next_update, timer, world.bot.now())
    await overlapped(
        world,
        lambda connection: today.note_change(connection, world.guild.id, DAY, world.bot.now()),
        lambda connection: today.shown(connection, drawn.live, world.bot.now(), False),
    )
    await wait(world)
    assert tries(world) == ["POST", "PATCH"]


@pytest.mark.parametrize(
    ("style", "expected"), [("contrast", "🟦⬛🟧"), ("text", "Alice · Hard\n-# Letters placed, guess by guess: 1, 5")]
)
async def test_it_follows_the_servers_style(world, style, expected):
    await finish(world, world.alice, 2)
    await change(world, schema.games, difficulty="hard")
    await world.admin.slash("wordle-admin rules", style=style)
    await wait(world)
    assert expected in live(world.channel)[0] and "🟩" not in live(world.channel)[0]


async def test_six_hundred_players_fit_and_the_latest_is_named(world):
    await play(world.alice, *MISSES[:5])
    await crowd(world, 599, words=(*MISSES[:5], "abide"), name="{}" + "*" * 29)
    await play(world.alice, MISSES[5])
    await wait(world)
    (shown,) = live(world.channel)
    assert "600 players" in shown and "**Also finished** · Alice, " in shown and "and 580 more" in shown
    assert length_of(shown.blocks) < 2000 and all(len(re.findall("[⬛🟨🟩]", block)) <= 100 for block in shown.blocks)
    assert "1/12" in await world.bob.click(shown, "scores")


async def test_a_server_that_had_a_recap_before_chooses_it_and_a_choice_is_kept(world):
    await change(world, schema.servers, live_results=None)
    await finish(world, world.alice)
    settings = await configure(world, channel=world.channel)
    await wait(world)
    assert "**Live results** are off" in settings and live(world.channel) == []

    assert "**Live results** are on" in await configure(world, live=True)
    await wait(world)
    assert "Alice" in live(world.channel)[0]

    await configure(world, live=False)
    await world.admin.slash("wordle-admin off")
    await configure(world, channel=world.channel)
    await finish(world, world.bob)
    await wait(world)
    assert live(world.channel) == []


async def test_it_moves_with_the_recaps_channel(world):
    other = world.guild.create_text_channel("games")
    await finish(world, world.alice)
    for here, there in ((other, world.channel), (world.channel, other)):
        await configure(world, channel=here)
        await wait(world)
        await wait(world)
        assert len(live(here)) == 1 and live(there) == []
    nonces = [request.json["nonce"] for request in world.env.http_requests if request.path.endswith("/messages")]
    assert len(set(nonces)) == 3


async def test_a_deleted_message_stays_deleted_until_tomorrow(world):
    await finish(world, world.alice)
    world.env.backend.messages[world.channel.id].clear()
    await finish(world, world.bob)
    await finish(world, world.admin)
    assert tries(world) == ["POST", "PATCH"]
    world.clock.advance(days=1)
    await finish(world, world.alice)
    assert "#2" in live(world.channel)[0]


async def test_a_refusal_is_repeated_only_after_an_hour_or_when_an_admin_asks(world):
    world.env.inject_error(*SENDS, status=403, code=50013, times=1)
    await finish(world, world.alice)
    await finish(world, world.bob)
    await wait(world, minutes=59)
    assert tries(world) == ["POST"]
    await configure(world)
    await wait(world)
    assert "Bob" in live(world.channel)[0]

    world.env.inject_error(*EDITS, status=403, code=50001, times=1)
    await finish(world, world.admin)
    await finish(world, world.join("Carol"))
    await wait(world, minutes=59)
    assert tries(world) == ["POST", "POST", "PATCH"]
    await wait(world, minutes=1)
    assert "Carol" in live(world.channel)[0]


async def test_finishes_after_midnight_go_to_their_own_dates_message(world):
    await finish(world, world.alice)
    await play(world.bob, "crane")
    await play(world.admin, "crane")
    world.clock.set("2026-03-05T00:30Z")
    await finish(world, world.bob)
    await finish(world, world.alice, 3)
    await tick(world, "2026-03-05T02:00Z")
    await wait(world)
    first, second = live(world.channel)
    assert "**2/6** Bob" in first and "**X/6** Admin" in first and "Bob" not in second and "**3/6** Alice" in second


async def test_an_erased_player_is_taken_off_every_dates_message_in_turn(world):
    for day in (4, 5, 20):
        world.clock.set(f"2026-03-{day:02}T13:00Z")
        await win(world.bob)
        await finish(world, world.alice)
        await wait(world)
    await erase(world.alice)
    await wait(world)
    assert ["Alice" in shown for shown in live(world.channel)] == [True, True, False]
    await wait(world, minutes=3)
    assert all("Bob" in shown and "Alice" not in shown for shown in live(world.channel))
    await erase(world.bob)
    await wait(world, minutes=3)
    assert all("no results" in shown for shown in live(world.channel))


async def test_a_post_that_was_never_noted_is_found_again_after_a_long_outage(world, caplog):
    with mock.patch.object(once, "_settle", side_effect=RuntimeError):
        await finish(world, world.alice)
    caplog.clear()
    await win(world.bob)
    await wait(world, hours=1)
    await wait(world)
    (shown,) = live(world.channel)
    assert "Bob" in shown and tries(world) == ["POST", "GET", "PATCH"]


async def test_an_erasure_and_a_change_of_settings_do_not_deadlock(world):
    await world.alice.slash("remind", hour=20)
    await finish(world, world.alice)
    request = request_of(world, world.admin)

    def admin_has_reached_the_reminders(connection):
        timers.set_to(connection, Timer(remind.TIMER, world.guild.id, world.alice.id), world.bot.now() + 60)

    def admin_goes_on(connection):
        today.follow_settings(connection, world.guild.id, request.at)

    erasing = partial(privacy.erase, request=request_of(world, world.alice))
    await overlapped(world, admin_has_reached_the_reminders, erasing, then=admin_goes_on)
    await wait(world)
    assert "Alice" not in live(world.channel)[0]
