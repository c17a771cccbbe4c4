from datetime import date
from functools import partial
from unittest import mock

import aiohttp
import discord
import pytest
from sqlalchemy import select, update

from bot.service import daily
from bot.service import recap as recaps
from bot.service.highlights import Highlights, SolverGame, Standout
from bot.service.podium import Podium, PodiumStep, Score
from bot.store import claims, gates, schema, timers
from bot.store.servers import ServerSettings
from bot.store.timers import Timer
from bot.ui.recap import recap_card
from tests.cogs.days import (
    MISSES,
    another_server,
    configure,
    crowd,
    figures,
    number,
    open_gates,
    overlapped,
    play,
    posts,
    request_of,
    rows,
    store,
    tick,
    win,
)
from wordle.catalogue import ENGLISH, catalogue_for

SENDS = ("POST", "/channels/*/messages")


@pytest.fixture
async def world(world):
    """The recap is on, and the first is due at 09:00 on 4 March."""
    world.clock.set("2026-03-03T12:00Z")
    await configure(world, channel=world.channel, live=False)
    await tick(world)
    world.env.backend.messages[world.channel.id].clear()
    world.env.http_requests.clear()
    return world


def tries(world):
    return [request for request in world.env.http_requests if request.path.startswith("/channels/")]


async def wait(world, **span):
    world.clock.advance(**span)
    await tick(world)


async def test_the_recap_has_yesterdays_results_the_streak_and_a_play_button(world):
    await win(world.bob)
    world.clock.advance(days=1)
    await tick(world)
    await win(world.alice, 3)
    await play(world.bob, *MISSES)
    await tick(world, "2026-03-05T08:59:59Z")
    assert len(posts(world.channel)) == 1

    await wait(world, seconds=1)
    _, recap = posts(world.channel)
    assert number(recap) == 2 and "ABIDE" in recap and "CRANE" not in recap and figures(recap, "streak") == [2]
    assert recap.text.index("Alice") < recap.text.index("Bob") and "3/6" in recap and "X/6" in recap
    assert tries(world)[-1].json["allowed_mentions"] == {"parse": []}
    board = await world.bob.click(recap, "daily")
    assert board.private and number(board) == 3

    await wait(world, days=1)
    assert figures(posts(world.channel)[-1], "streak") in ([], [0])


async def test_nothing_is_posted_unasked_or_after_off(world):
    abroad = another_server(world, world.alice)
    await abroad.slash("wordle-admin daily", timezone="Tokyo", hour=3)
    await win(abroad)
    await world.admin.slash("wordle-admin off")
    await wait(world, days=2)
    assert tries(world) == []


async def test_the_hour_is_local_on_the_day_the_clocks_change(world):
    await configure(world, timezone="New York", hour=7)
    await tick(world, "2026-03-07T07:00-05:00")
    await tick(world, "2026-03-08T06:59-04:00")
    assert len(posts(world.channel)) == 1
    await wait(world, minutes=1)
    assert len(posts(world.channel)) == 2


async def test_the_word_is_held_back_while_someone_can_still_play_it(world):
    await configure(world, hour=1)
    await win(world.alice)
    await play(world.bob, "crane")
    await tick(world, "2026-03-04T01:00Z")
    (recap,) = posts(world.channel)
    assert "Alice" in recap and "abide" not in recap.text.lower()


async def test_a_recap_at_two_has_the_daily_that_ran_out_at_two(world):
    await configure(world, hour=2)
    await play(world.bob, "crane")
    world.clock.set("2026-03-04T02:00Z")
    due = await world.database.write(recaps.due, world.guild.id, world.bot.now(), world.bot.word_lists)
    assert list(due.yesterday.scores.values()) == [["Bob"]]


async def test_one_tick_a_year_ahead_stops_neither_the_daily_nor_the_recap(world):
    await win(world.alice)
    await tick(world, "2027-03-04T09:00Z")
    await play(world.alice, "crane")
    await tick(world, "2026-03-04T09:00Z")
    for day in (2, 3):
        board = await win(world.alice)
        assert number(board) == day and "won in 1" in board
        await wait(world, days=1)
        assert number(posts(world.channel)[-1]) == day


async def test_a_date_whose_word_was_posted_cannot_be_opened_again(world):
    await configure(world, hour=0)
    await win(world.alice)
    world.clock.set("2026-03-03T23:59:59Z")
    slow_request = request_of(world, world.bob)
    await wait(world, seconds=1)
    assert "ABIDE" in posts(world.channel)[0]

    opened = await world.database.write(daily.open_or_guess, slow_request, None, world.bot.word_lists)
    assert opened.board.stored.number == 2


async def test_a_move_west_while_the_post_is_on_its_way_does_not_reopen_its_date(world):
    await win(world.alice)
    world.clock.set("2026-03-04T09:00Z")
    due = await world.database.write(recaps.due, world.guild.id, world.bot.now(), world.bot.word_lists)
    assert due.yesterday.word == "ABIDE"
    await configure(world, timezone="Honolulu")
    assert number(await world.bob.slash("daily")) == 2


async def test_names_are_grouped_by_score_and_every_joint_winner_is_named(world):
    await world.alice.click(await world.alice.click(await world.alice.slash("daily"), "hint"), "hint:words")
    await win(world.alice)
    await win(world.bob, 3)
    await crowd(world, 27, words=("crane", "abide"))
    await wait(world, days=1)
    (recap,) = posts(world.channel)
    assert recap.blocks[1].splitlines() == [
        "👑 **2/6** · " + ", ".join(f"Rival{n}" for n in range(1, 28)),
        "👑 **1/6** 💡 5 points · Alice",
        "**3/6** · Bob",
    ]
    assert recap.buttons == ["daily"] and "podium" not in recap


async def test_in_a_server_of_thousands_the_recap_counts_and_its_buttons_name_everyone(world):
    world.clock.set("2026-03-08T12:00Z")
    await win(world.alice, 2)
    await crowd(world, 2000, name="{}" + "*" * 28)
    await wait(world, days=1)
    (recap,) = posts(world.channel)
    assert "**1/6** · 2,000 players\n**2/6** · 1 player" in recap and "**6 points** · 2,000 players" in recap

    for route in ("scores", "podium"):
        first = await world.bob.click(recap, route)
        assert first.private and "1/4" in first and "· 1\\*" in first and len(first.text) <= 4000
        second = await world.bob.click(first, f"{route}:1")
        assert second.message.id == first.message.id and "· 51\\*" in second and second.buttons == [route, route]
    assert posts(world.channel)[0].text == recap.text


def test_the_fullest_recap_fits_a_message():
    scores = {Score(6, 1, False): ["*" * 24] * 26}
    for guesses in range(1, 7):
        scores |= {Score(points, guesses, True): ["x"] * 1000 for points in range(1, 7 - guesses)}
    scores |= {Score(7 - guesses, guesses, False): ["x"] * 1000 for guesses in range(2, 7)}
    scores |= {Score(1, 6, True): ["x"] * 1000, Score(0, None, False): ["x"] * 1000}
    monday = date(2026, 3, 2)
    others = [PodiumStep(rank, 140, ["x"] * 1000) for rank in (2, 3)]
    podium = Podium(monday, monday, [PodiumStep(1, 142, ["*" * 24] * 7), *others], is_final=False)
    two = ["*" * 24] * 2
    highlights = Highlights(Standout(100, two), Standout(10, two), SolverGame(4, two))
    card = recap_card(recaps.Yesterday(monday, 1000, None, scores, 1000, highlights), podium, podium, ENGLISH)
    text = "".join(card.blocks)
    assert text.count("\\*" * 24) == 46 and len(text.encode("utf-16-le")) // 2 <= 3600  # translations are longer


async def test_mondays_recap_has_last_weeks_podium_even_if_nobody_played_on_sunday(world):
    carol, dave = world.join("Carol"), world.join("Dave")
    for player, guesses in ((world.alice, 2), (world.bob, 2), (carol, 3), (dave, 4)):
        await win(player, guesses)
    world.clock.set("2026-03-09T08:00Z")
    await win(dave)
    await wait(world, hours=1)
    (recap,) = posts(world.channel)
    assert recap.blocks[0] == "### Last week's podium\n🥇 **5 points** · Alice, Bob\n🥉 **4 points** · Carol"
    await wait(world, days=1)
    assert "podium" not in posts(world.channel)[-1]


async def rate(world, solver_words, **figures):
    """Each player's skill and luck, by name."""

    def write(connection):
        connection.execute(update(schema.puzzles).values(solver_words=solver_words))
        for name, (skill, luck) in figures.items():
            game = select(schema.games.c.id).where(schema.games.c.starter_name == name)
            connection.execute(
                update(schema.results).where(schema.results.c.game_id.in_(game)).values(skill=skill, luck=luck)
            )

    await world.database.write(write)


async def test_the_highlights_leave_out_games_with_hints_and_games_not_played_out(world):
    carol, dave = world.join("Carol"), world.join("Dave")
    await carol.click(await carol.click(await carol.slash("daily"), "hint"), "hint:words")
    for player, guesses in ((world.alice, 2), (world.bob, 3), (carol, 1)):
        await win(player, guesses)
    await play(dave, "crane")
    await tick(world, "2026-03-04T02:00Z")
    await rate(world, "salet crane abide", Alice=(60, 90), Bob=(95, 20), Carol=(99, 5), Dave=(100, 1))
    await tick(world, "2026-03-04T09:00Z")
    (recap,) = posts(world.channel)
    assert [line.partition(" ")[2] for line in recap.blocks[2].splitlines()] == [
        "Best played: Bob (skill 95)",
        "Unluckiest: Bob (luck 20)",
        "Beat the solver's **3/6**: Alice",
    ]
    assert "salet" not in recap.text.lower()


@pytest.mark.parametrize(("hour", "carols"), [(1, (70, 50)), (9, (None, None))])
async def test_no_skill_or_luck_is_named_while_a_game_is_open_or_unrated(world, hour, carols):
    await configure(world, hour=hour)
    for player in (world.alice, world.bob, world.join("Carol")):
        await win(player, 2)
    await play(world.admin, "crane")
    await tick(world, "2026-03-04T00:30Z")
    await rate(world, "salet abide", Alice=(60, 90), Bob=(95, 20), Carol=carols)
    await tick(world, f"2026-03-04T0{hour}:00Z")
    recap = posts(world.channel)[-1]
    assert "The solver scored" in recap and "skill" not in recap and "luck" not in recap


@pytest.mark.parametrize(
    ("solver_words", "bobs", "expected"),
    [
        ("salet abide", (None, None), "🤖 The solver scored **2/6**."),
        (" ".join(MISSES), (80, 70), "🤖 Beat the solver's **X/6**: Alice, Bob"),
    ],
)
async def test_nobody_stands_out_alone_in_a_tie_or_as_unlucky_with_good_luck(world, solver_words, bobs, expected):
    await win(world.alice, 2)
    await win(world.bob, 6)
    await rate(world, solver_words, Alice=(80, 60), Bob=bobs)
    due = await world.database.write(recaps.due, world.guild.id, world.bot.now() + 86400, world.bot.word_lists)
    assert recap_card(due.yesterday, None, None, ENGLISH).blocks[2] == expected


async def test_only_a_months_first_recap_has_last_months_podium_even_if_it_is_late(world):
    await win(world.alice, 2)
    await tick(world, "2026-03-31T12:00Z")
    await win(world.alice, 3)
    await win(world.bob)
    await tick(world, "2026-04-03T09:00Z")
    assert "### Last month's podium\n🥇 **9 points** · Alice\n🥈 **6 points** · Bob" in posts(world.channel)[-1].blocks
    await wait(world, days=1)
    assert "podium" not in posts(world.channel)[-1]


async def test_a_month_that_begins_on_a_monday_has_two_podiums_that_can_still_change(world):
    await configure(world, hour=0)
    world.clock.set("2026-05-31T23:00Z")
    await play(world.bob, "crane")
    await crowd(world, 120)
    await wait(world, hours=1)
    recap = posts(world.channel)[-1]
    assert recap.text.count("120 players\n-# Someone is still playing, so this may change.") == 2
    page = await world.bob.click(await world.bob.click(recap, "month-podium"), "month-podium:1")
    assert "1 May" in page and "31 May" in page and "Rival51" in page


async def test_it_rests_after_a_week_with_no_players_until_someone_plays(world):
    await tick(world, "2026-03-05T12:00Z")
    await win(world.alice)
    for _ in range(7):
        assert "The next goes out" in await world.admin.slash("wordle-admin show")
        await wait(world, days=1)
    for _ in range(2):
        shown = await world.admin.slash("wordle-admin show")
        assert "It is resting" in shown and "The next goes out" not in shown
        await wait(world, days=1)
    assert len(posts(world.channel)) == 8

    await win(world.bob)
    assert "The next goes out" in await world.admin.slash("wordle-admin show")
    await wait(world, days=1)
    assert len(posts(world.channel)) == 9 and "Bob" in posts(world.channel)[-1]


async def test_a_recap_that_nobody_ever_heeded_rests_until_an_admin_starts_it_again(world):
    await tick(world, "2026-03-11T12:00Z")
    assert posts(world.channel) == []
    await configure(world, channel=world.channel)
    await tick(world)
    assert len(posts(world.channel)) == 1


async def test_the_recap_is_in_the_servers_language(world):
    await world.admin.slash("wordle-admin rules", language="de")
    await wait(world, days=1)
    german = catalogue_for("de")("Today's puzzle is ready.")
    assert german in posts(world.channel)[-1] and german != "Today's puzzle is ready."


async def test_a_podium_that_can_still_change_says_so(world):
    await configure(world, hour=0)
    world.clock.set("2026-03-08T23:00Z")
    await win(world.alice, 3)
    await play(world.bob, "crane")
    await wait(world, hours=1)
    assert "Alice\n-# Someone is still playing, so this may change." in posts(world.channel)[-1]


@pytest.mark.parametrize("back_at", ["2026-03-04T15:00Z", "2026-03-09T03:00Z"], ids=["hours", "days"])
async def test_a_bot_that_was_down_posts_one_recap(world, back_at):
    world.clock.set(back_at)
    await open_gates(world)
    await world.restart()
    await wait(world, hours=8)
    await world.restart()
    await tick(world)
    assert len(posts(world.channel)) == 1
    await wait(world, days=1)
    assert len(posts(world.channel)) == 2


async def test_changing_the_settings_brings_no_second_recap_for_a_date(world):
    await tick(world, "2026-03-04T09:00Z")
    await world.admin.slash("wordle-admin off")
    for change in ({"channel": world.channel}, {"hour": 10}, {"timezone": "Honolulu"}, {"timezone": "Tokyo"}):
        await configure(world, **change)
        await wait(world, hours=1)
    assert len(posts(world.channel)) == 1


async def test_a_crash_before_the_claim_loses_nothing_however_long_the_bot_is_down(world):
    world.clock.set("2026-03-04T09:00Z")
    assert await world.database.write(timers.lease, "recap", world.bot.now(), 20) == [Timer("recap", world.guild.id)]
    await tick(world)
    assert tries(world) == []  # the other process may still be at work
    await wait(world, hours=5)
    assert len(posts(world.channel)) == 1


async def test_a_crash_after_the_claim_is_made_good_by_a_quick_restart_and_only_once(world):
    world.clock.set("2026-03-04T09:00Z")
    await world.database.write(claims.claim, Timer("recap", world.guild.id), "2026-03-04", world.bot.now())
    await wait(world, seconds=30)
    assert len(posts(world.channel)) == 1
    assert await world.database.write(recaps.due, world.guild.id, world.bot.now(), world.bot.word_lists) is None


async def test_a_post_in_doubt_is_repeated_only_while_discord_remembers_its_nonce(world, one_attempt):
    world.env.inject_error(*SENDS, status=502, times=1)
    world.env.inject_error(*SENDS, status=503, times=1)  # certain, but no proof that the first did not arrive
    await tick(world, "2026-03-04T09:00Z")
    await wait(world, seconds=30)
    await wait(world, minutes=10)
    first, second = tries(world)
    assert first.json["nonce"] == second.json["nonce"] and second.json["enforce_nonce"]
    assert "never confirmed" in await world.admin.slash("wordle-admin show")

    await wait(world, days=1)
    assert len(posts(world.channel)) == 1 and tries(world)[-1].json["nonce"] != first.json["nonce"]


async def test_a_post_that_surely_did_not_arrive_is_tried_until_it_does(world, one_attempt):
    unreachable = aiohttp.ClientConnectorError(mock.Mock(), OSError())
    with mock.patch.object(world.bot.http, "request", side_effect=unreachable):
        await tick(world, "2026-03-04T09:00Z")
    world.env.inject_error(*SENDS, status=503, times=3)
    for _ in range(5):
        await wait(world, minutes=10)
    assert len(tries(world)) == 4 and len(posts(world.channel)) == 1


async def test_a_rate_limited_post_is_tried_until_it_arrives(world):
    with mock.patch.object(world.bot.http, "request", side_effect=discord.HTTPException(mock.Mock(status=429), "")):
        await tick(world, "2026-03-04T09:00Z")
    await wait(world, minutes=10)
    assert len(posts(world.channel)) == 1


async def test_a_streak_that_can_still_be_kept_is_not_called_over(world):
    await configure(world, hour=1)
    await win(world.alice)
    await tick(world, "2026-03-04T23:00Z")
    await play(world.alice, "crane")
    await tick(world, "2026-03-05T01:00Z")
    recap = posts(world.channel)[-1]
    assert "Nobody has finished yet" in recap and figures(recap, "streak") == [1]


async def test_nobody_posts_through_a_button_where_they_may_not_write(world):
    await tick(world, "2026-03-04T09:00Z")
    board = await world.alice.slash("wordle start")
    form = await world.alice.click(board, "guess")
    help_page = await world.alice.slash("wordle help")
    await win(world.alice)
    await world.bot.get_channel(world.channel.id).set_permissions(
        world.bot.get_guild(world.guild.id).default_role, send_messages=False
    )
    await world.env.settle()
    finished = await world.alice.click(posts(world.channel)[0], "daily")
    for refusal in (
        await world.alice.click(finished, "share"),
        await world.alice.click(board, "guess"),
        await world.alice.submit(form, "crane"),
        await world.alice.click(help_page, "again"),
    ):
        assert refusal.private and "can't post in this channel" in refusal


async def test_three_refusals_in_a_row_stop_it_until_an_admin_restarts_it(world):
    world.env.inject_error(*SENDS, status=403, code=50013, times=2)
    for _ in range(3):
        await wait(world, days=1)
    assert "Send Messages" not in await world.admin.slash("wordle-admin show")

    await win(world.alice)
    world.env.inject_error(*SENDS, status=403, code=50013, times=3)
    for _ in range(5):
        await wait(world, days=1)
    assert len(tries(world)) == 6
    shown = await world.admin.slash("wordle-admin show")
    assert "stopped" in shown and "Send Messages" in shown

    await configure(world)
    await tick(world)
    assert len(posts(world.channel)) == 2


async def test_a_refused_recap_goes_out_the_same_day_once_an_admin_fixes_the_cause(world):
    world.env.backend.delete_channel(world.channel.id)
    await tick(world, "2026-03-04T09:00Z")
    await wait(world, hours=1)
    channel = world.guild.create_text_channel("games")
    admin = world.admin.at(channel)
    assert len(tries(world)) == 1 and "no longer exists" in await admin.slash("wordle-admin show")

    await admin.slash("wordle-admin daily", channel=channel)
    await tick(world)
    assert len(posts(channel)) == 1


async def test_one_servers_failure_stops_neither_the_others_nor_the_loop(world, caplog):
    broken = ServerSettings("Nowhere/Land", recap_channel_id=1)
    await store(world, schema.servers, [{"id": 1, **broken._asdict()}])
    await world.database.write(timers.set_to, Timer("recap", 1), 0)
    await tick(world, "2026-03-04T09:00Z")
    assert len(posts(world.channel)) == 1 and "server 1 failed" in caplog.text

    await world.database.write(timers.set_to, Timer("recap", 1), None)
    with mock.patch.object(timers, "kinds_due", side_effect=RuntimeError):
        await wait(world, days=1)
    await tick(world)
    assert len(posts(world.channel)) == 2
    caplog.clear()


async def test_twenty_posts_go_out_at_each_turn_of_a_gate_that_all_processes_share(world, monkeypatch):
    due = ServerSettings(recap_channel_id=world.channel.id, recap_since=date(2026, 3, 3))
    await store(world, schema.servers, [{"id": server, **due._asdict()} for server in range(1, 46)])
    await store(world, schema.timers, [{**Timer("recap", server)._asdict(), "due_at": 0} for server in range(1, 46)])
    turns = []

    async def pass_gate(database, name, shut_for):
        waiting = [timer for timer in await rows(world, schema.timers) if not timer.due_at]
        turns.append((len(waiting), shut_for))

    monkeypatch.setattr(gates, "pass_gate", pass_gate)
    await tick(world)
    assert turns == [(45, 1), (25, 1), (5, 1)]
    assert len({request.json["nonce"] for request in tries(world)}) == len(tries(world)) == 45


async def test_processes_that_look_at_once_never_lease_the_same_server(world):
    await world.database.write(lambda connection: connection.execute(update(schema.timers).values(due_at=0)))
    lease = partial(timers.lease, kind="recap", now=world.bot.now(), most=20)
    assert await overlapped(world, lease, lease) == []
