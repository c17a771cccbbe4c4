import gettext
from unittest import mock

from bot.service import remind
from bot.store import claims, schema
from bot.store.remind import TIMER
from bot.store.schema import reminders
from bot.store.timers import Timer
from tests.cogs.days import another_server, configure, overlapped, play, posts, rows, stamp, tick, win
from tests.world import sending
from wordle.catalogue import ENGLISH, Catalogue

SENDS, OPENS = ("POST", "/channels/*/messages"), ("POST", "/users/@me/channels")


def dms(player):
    return posts(player.actor.user.dm_channel)


def tries(world, path="/channels/"):
    return [request for request in world.env.http_requests if request.path.startswith(path)]


async def test_one_dm_at_the_hour_unless_the_puzzle_is_finished_until_it_is_turned_off(world):
    alice, bob = world.alice, world.bob
    await configure(world, timezone="Berlin")
    assert "is off" in await alice.slash("remind")
    for player in (alice, bob):
        shown = await player.slash("remind", hour=18)
        assert shown.private and "18:00" in shown and stamp("2026-03-04T18:00+01:00") in shown
    await win(bob)
    await tick(world, "2026-03-04T17:59:59+01:00")
    assert dms(alice) == []
    await tick(world, "2026-03-04T18:00+01:00")
    await tick(world, "2026-03-04T18:01+01:00")
    (dm,) = dms(alice)
    assert world.guild.name in dm and world.channel.mention in dm and dms(bob) == []

    world.clock.set("2026-03-05T12:00Z")
    await play(bob, "crane")
    await world.restart()
    await tick(world, "2026-03-05T18:00+01:00")
    assert (len(dms(alice)), len(dms(bob)), len(tries(world, OPENS[1]))) == (2, 1, 2)

    assert "is off" in await alice.in_dm().click(dm, "remind-off")
    assert "is off" in await bob.click(await bob.slash("remind"), "remind-off")
    await tick(world, "2026-03-06T18:00+01:00")
    await tick(world, "2026-03-13T18:00+01:00")
    assert (len(dms(alice)), len(dms(bob))) == (2, 1) and await rows(world, reminders) == []


async def test_it_stops_two_weeks_after_it_was_set_or_last_played_and_says_so(world):
    alice, bob = world.alice, world.bob
    for player in (alice, bob):
        await player.slash("remind", hour=18)
    world.clock.advance(days=1)
    await win(bob)
    for day in (17, 18, 19, 20):
        await tick(world, f"2026-03-{day}T18:00Z")
    assert ["last reminder" in dm for dm in dms(alice)] == [False, True]
    assert ["last reminder" in dm for dm in dms(bob)] == [False, False, True]
    assert "`/remind hour:18`" in dms(bob)[-1] and "is off" in await bob.slash("remind")

    await bob.slash("remind", hour=18)
    await tick(world, "2026-03-21T18:00Z")
    assert len(dms(bob)) == 4 and "last reminder" not in dms(bob)[-1]


async def test_it_follows_the_time_zone_and_no_change_brings_a_second_for_a_date(world):
    alice = world.alice
    await alice.slash("remind", hour=18)
    await configure(world, timezone="Moscow")
    await tick(world, "2026-03-04T18:00+03:00")
    assert len(dms(alice)) == 1

    await alice.click(await alice.slash("remind"), "remind-off")
    assert stamp("2026-03-05T19:00+03:00") in await alice.slash("remind", hour=19)
    await tick(world, "2026-03-04T19:00+03:00")
    await configure(world, timezone="New York")
    await tick(world, "2026-03-04T19:00-05:00")
    await tick(world, "2026-03-05T19:00+03:00")
    assert len(dms(alice)) == 1
    await tick(world, "2026-03-05T19:00-05:00")
    assert len(dms(alice)) == 2


async def test_after_downtime_only_a_fresh_reminder_goes_out(world):
    for player, hour in ((world.alice, 13), (world.bob, 18), (world.admin, 23)):
        await player.slash("remind", hour=hour)
    await tick(world, "2026-03-05T00:10Z")
    assert tries(world) == []
    await tick(world, "2026-03-09T18:30Z")
    assert [len(dms(player)) for player in (world.alice, world.bob, world.admin)] == [0, 1, 0]


async def test_a_dm_in_doubt_is_repeated_only_while_discord_remembers_its_nonce(world, one_attempt):
    await world.alice.slash("remind", hour=18)
    world.env.inject_error(*OPENS, status=400, code=40003, times=1)
    world.env.inject_error(*SENDS, status=503, times=1)
    world.env.inject_error(*SENDS, status=502, times=2)
    for time in ("18:00", "18:10", "18:20", "18:21", "18:30", "18:40"):
        await tick(world, f"2026-03-04T{time}Z")
    assert len(tries(world)) == 3 and len({request.json["nonce"] for request in tries(world)}) == 1

    world.clock.set("2026-03-05T18:00Z")
    timer = Timer(TIMER, world.guild.id, world.alice.id)
    await world.database.write(claims.claim, timer, "2026-03-05", world.bot.now())  # and the process dies
    await tick(world, "2026-03-05T18:00:30Z")
    assert len(dms(world.alice)) == 1 and tries(world)[-1].json["nonce"] != tries(world)[0].json["nonce"]


async def test_a_process_that_is_late_with_a_timer_finds_it_done(world):
    await world.alice.slash("remind", hour=18)
    world.clock.set("2026-03-04T18:00Z")
    timer, now = Timer(TIMER, world.guild.id, world.alice.id), world.bot.now()
    due = await world.database.write(remind.due, timer, now)
    late = await overlapped(
        world,
        lambda connection: remind.settle(connection, timer, claims.Sending(1), now, due.day, due.is_last),
        lambda other: remind.due(other, timer, now),
    )
    assert late is None


async def test_it_stops_on_a_refusal_and_when_the_bot_leaves(world):
    abroad = another_server(world, world.bob)
    await abroad.slash("remind", hour=18)
    await world.bot.get_guild(abroad.channel.guild.id).leave()
    await world.alice.slash("remind", hour=18)
    world.env.inject_error(*SENDS, status=403, code=50007, times=1)
    for day in (4, 5):
        await tick(world, f"2026-03-0{day}T18:00Z")
    shown = await world.alice.slash("remind")
    assert len(tries(world)) == 1 and "is off" in shown and "Allow direct messages" in shown
    assert [timer.subject_id for timer in await rows(world, schema.timers)] == [world.alice.id]

    assert "refused" not in await world.alice.slash("remind", hour=19)
    await tick(world, "2026-03-05T19:00Z")
    assert len(dms(world.alice)) == 1


async def test_the_dm_is_in_the_players_own_language(world):
    with sending(locale="de"):
        await world.alice.slash("remind", hour=18)
    german = Catalogue("de", mock.Mock(gettext.NullTranslations, gettext=lambda _: "Deutsch"))
    with mock.patch("cogs.remind.catalogue_for", lambda locale: german if locale == "de" else ENGLISH):
        await tick(world, "2026-03-04T18:00Z")
    assert "Deutsch" in dms(world.alice)[0]
