from datetime import date, datetime, timedelta
from functools import partial

import pytest

from bot.service import admin, daily
from bot.service.calendar import Calendar
from bot.store import schema
from tests.cogs.days import configure, number, overlapped, play, request_of, rows, stamp, streak, tick, win


async def dates_won(world):
    return [str(result.day) for result in await rows(world, schema.results) if result.won]


async def test_the_date_is_utcs_until_a_zone_is_set(world):
    world.clock.set("2026-03-04T23:59:59Z")
    assert stamp("2026-03-05T00:00Z") in await win(world.alice)
    world.clock.advance(seconds=1)
    assert number(await win(world.alice)) == 2
    assert await dates_won(world) == ["2026-03-04", "2026-03-05"]


@pytest.mark.parametrize(
    "midnights",
    [
        ["2026-03-07T00:00-05:00", "2026-03-08T00:00-05:00", "2026-03-09T00:00-04:00", "2026-03-10T00:00-04:00"],
        ["2026-10-31T00:00-04:00", "2026-11-01T00:00-04:00", "2026-11-02T00:00-05:00", "2026-11-03T00:00-05:00"],
    ],
    ids=["spring", "autumn"],
)
async def test_new_york_has_one_puzzle_for_each_date_when_its_clocks_change(world, midnights):
    await configure(world, timezone="America/New_York")
    for day in (1, 2, 3):
        world.clock.set(midnights[day - 1])
        board = await win(world.alice)
        assert number(board) == day and stamp(midnights[day]) in board
        world.clock.set(midnights[day])
        world.clock.advance(seconds=-1)
        board = await world.alice.slash("daily")
        assert number(board) == day and "guess" not in board.buttons
    assert await dates_won(world) == [midnight[:10] for midnight in midnights[:3]]
    assert await streak(world.alice) == (3, 3)


@pytest.mark.parametrize("zone", ["America/Havana", "America/Santiago", "Africa/Cairo", "Australia/Lord_Howe"])
def test_a_date_ends_as_the_next_begins_even_where_clocks_change_at_midnight(zone):
    calendar = Calendar(zone)
    for day in (date(2026, 1, 1) + timedelta(days=offset) for offset in range(365)):
        end = calendar.end_of(day)
        assert (calendar.today(end - 1), calendar.today(end)) == (day, day + timedelta(days=1))


async def test_a_daily_won_after_midnight_counts_for_the_day_it_began(world):
    world.clock.set("2026-03-03T12:00Z")
    await win(world.alice)
    world.clock.set("2026-03-04T23:59Z")
    await play(world.alice, "crane")
    world.clock.set("2026-03-05T00:01Z")
    assert await streak(world.alice) == (1, 1)

    won = await win(world.alice)
    assert number(won) == 2 and "CRANE" in won
    assert number(await world.alice.click(won, "daily")) == 3
    await win(world.alice)
    assert await dates_won(world) == ["2026-03-03", "2026-03-04", "2026-03-05"]
    assert await streak(world.alice) == (3, 3)


@pytest.mark.parametrize("tidied", [False, True])
async def test_a_guess_that_just_missed_one_puzzle_spends_no_turn_of_the_next(world, tidied):
    await play(world.alice, "crane")
    world.clock.set("2026-03-05T02:01Z")
    if tidied:
        await tick(world)
    refusal = await play(world.alice, "sloth")
    assert "Daily #1 is over" in refusal
    assert "6 turns left" in await world.alice.click(refusal, "daily")
    assert "SLOTH" in await play(world.alice, "sloth")


async def test_an_unfinished_daily_closes_two_hours_after_midnight(world):
    board = await play(world.alice, "crane")
    world.clock.set("2026-03-05T01:59:59Z")
    last_chance = await play(world.alice, "sloth")
    assert number(last_chance) == 1 and stamp("2026-03-05T02:00Z") in last_chance
    assert number(await world.bob.slash("daily")) == 2

    form = await world.alice.click(board, "guess")
    world.clock.advance(seconds=1)
    too_late = await world.alice.submit(form, "abide")
    assert too_late.private and "Out of time" in too_late and "`ABIDE`" not in too_late
    assert number(await world.alice.slash("daily")) == 2
    assert [move.word for move in await rows(world, schema.moves)] == ["crane", "sloth", None]


async def test_three_wins_a_skipped_day_and_a_win(world):
    for _ in range(3):
        await win(world.alice)
        world.clock.advance(days=1)
    assert await streak(world.alice) == (3, 3)  # today can still be won
    world.clock.advance(days=1)
    assert await streak(world.alice) == (0, 3)
    assert number(await win(world.alice)) == 5
    assert await streak(world.alice) == (1, 3)


async def test_a_move_west_plays_no_date_twice(world):
    world.clock.set("2026-03-04T01:00Z")
    await win(world.alice)
    await play(world.bob, "crane")
    assert stamp("2026-03-05T00:00-08:00") in await configure(world, timezone="America/Los_Angeles")

    for moment in ("2026-03-03T17:00-08:00", "2026-03-04T23:59-08:00"):
        await tick(world, moment)
        board = await world.alice.slash("daily")
        assert number(board) == 1 and "guess" not in board.buttons
    assert "CRANE" in await win(world.bob)  # the longer day kept his game open
    world.clock.set("2026-03-05T00:00-08:00")
    assert number(await win(world.alice)) == 2
    assert await streak(world.alice) == (2, 2)


async def test_a_server_that_has_not_played_takes_its_zones_date_at_once(world):
    world.clock.set("2026-03-04T01:00Z")
    await configure(world, timezone="America/Los_Angeles")
    assert number(await win(world.alice)) == 1
    assert await dates_won(world) == ["2026-03-03"]


async def test_a_move_east_over_whole_dates_loses_no_streak_and_no_game(world):
    await configure(world, timezone="Pacific/Pago_Pago")
    world.clock.set("2026-03-04T12:00-11:00")
    await win(world.alice)
    await win(world.bob)
    world.clock.set("2026-03-05T23:30-11:00")
    await play(world.bob, "crane")

    await configure(world, timezone="Pacific/Kiritimati")  # where it is already 7 March
    await tick(world)
    assert await streak(world.alice) == await streak(world.bob) == (1, 1)
    assert number(await win(world.bob)) == 2
    assert number(await win(world.alice)) == number(await win(world.bob)) == 4
    assert (await streak(world.alice), await streak(world.bob)) == ((2, 2), (3, 3))

    world.clock.advance(days=2)
    assert await streak(world.alice) == (0, 2)  # only the dates that were cut short are excused


async def test_someone_who_plays_whenever_they_can_keeps_their_streak_through_any_moves(world):
    zones = ["Kiritimati", "Pago Pago", "Tokyo", "Honolulu", "Kiritimati", "UTC", "Pago Pago", "Kiritimati"]
    numbers = []
    for zone in zones:
        await configure(world, timezone=zone)
        numbers.append(number(await win(world.alice)))
        world.clock.advance(hours=17)
    wins = len(set(numbers))
    assert numbers == sorted(numbers) and len(await dates_won(world)) == wins > 3
    assert await streak(world.alice) == (wins, wins)


async def test_a_move_west_during_the_first_start_does_not_go_back_a_date(world):
    world.clock.set("2026-03-04T01:00Z")
    await configure(world)
    opening = partial(
        daily.open_or_guess, request=request_of(world, world.alice), typed=None, word_lists=world.bot.word_lists
    )
    moving = partial(
        admin.set_up_daily,
        request=request_of(world, world.admin),
        channel_id=None,
        zone="US/Pacific",
        hour=None,
        hints=None,
    )
    await overlapped(world, opening, moving)
    assert number(await world.bob.slash("daily")) == 1
    closing = datetime.fromisoformat("2026-03-05T02:00-08:00").timestamp()
    assert [(str(game.day), game.closes_at) for game in await rows(world, schema.games)] == [
        ("2026-03-04", closing)
    ] * 2
