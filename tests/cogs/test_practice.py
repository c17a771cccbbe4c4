"""/practice, and replaying a past daily."""

from functools import partial

import pytest

from bot.service import practice
from bot.service.starting import Variant
from bot.store import schema
from tests.cogs.days import (
    another_server,
    configure,
    everything,
    number,
    overlapped,
    play,
    request_of,
    rows,
    tick,
    win,
)
from tests.cogs.lists import upload
from tests.cogs.test_languages import secret_of_newest
from tests.cogs.test_user_installs import GROUP_DM, USER_INSTALL
from tests.world import sending


async def test_practice_has_hints_and_a_review_beside_the_channels_game_and_counts_for_nothing(world):
    await world.bob.slash("wordle start")
    before = (await world.alice.slash("stats")).text
    board = await world.alice.slash("practice")
    assert board.private and list(board.labels.values()) == ["Guess", "Hint", "Give up"]
    board = await world.alice.submit(await world.alice.click(board, "guess"), "crane")
    question = await world.alice.slash("hint")
    assert list(question.labels.values()) == ["In my practice", "In this channel"]
    hint = await world.alice.click(question, "hint-in")
    assert "Practice" in hint and "||ABIDE||" in hint and "point" not in repr(hint)

    board = await world.alice.click(await world.alice.guess("abide"), "practice-held")
    assert board.private and "You found it in 2" in board and "point" not in board
    assert "Review: Practice" in await world.alice.click(board, "review")
    assert "Review: Practice" in await world.alice.slash("review")
    assert await rows(world, schema.results) == [] and (await world.alice.slash("stats")).text == before
    assert not (await world.alice.guess("abide")).private
    assert "Review: Wordle" in await world.alice.slash("review")


@pytest.mark.parametrize(
    ("options", "title"),
    [
        ({"difficulty": "ultra", "mode": "adversarial"}, "Practice · Ultra · Adversarial"),
        ({"length": 4, "boards": 2}, "Practice · 4 letters · 2 boards"),
        ({"language": "es"}, "Practice · Español"),
    ],
)
async def test_giving_up_shows_the_word_and_play_again_keeps_the_variant(start, options, title):
    world = await start()
    board = await world.alice.slash("practice", **options)
    first = await secret_of_newest(world)
    board = await world.alice.click(board, "practice-end")
    assert title in board and "You gave up. The word" in board
    again = await world.alice.click(board, "practice-again")
    assert title in again and "Give up" in again.labels.values() and await secret_of_newest(world) != first


async def test_a_servers_list_is_played_through_and_gives_way_once_it_is_removed(world):
    await upload(world.admin, "Pets", "cat\nhorse\nrabbit")
    board = await world.alice.slash("practice", list="Pets")
    for _ in range(2):
        board = await world.alice.click(await world.alice.click(board, "practice-end"), "practice-again")
    assert sorted(game.secrets for game in await rows(world, schema.games)) == ["cat", "horse", "rabbit"]
    await world.admin.slash("wordle-admin remove-list", name="Pets")
    board = await world.alice.click(await world.alice.click(board, "practice-end"), "practice-again")
    assert "changed or removed" in board and await secret_of_newest(world) == "abide"


async def test_a_player_has_one_open_in_each_place(world):
    await world.alice.slash("practice")
    await world.alice.guess("crane")
    board = await world.alice.slash("practice", difficulty="hard")
    assert "You have a practice game open" in board and "CRANE" in board and "Hard" not in board
    assert "CRANE" in await world.alice.click(await world.alice.slash("wordle giveup"), "practice")
    for player in (world.bob, world.alice.in_dm(), another_server(world, world.alice)):
        assert "game open" not in await player.slash("practice")
        assert "You found it in 1" in await player.guess("abide")
    alice = world.alice.in_dm()
    with sending(context=GROUP_DM, authorizing_integration_owners={str(USER_INSTALL): str(alice.id)}):
        assert (await alice.slash("practice")).private and (await alice.guess("abide")).private
        assert "belong to a server" in await alice.slash("practice", puzzle=1)


async def test_two_starts_at_once_make_one_game(world):
    first, second = (
        partial(practice.start, request=request, variant=Variant(), word_lists=world.bot.word_lists)
        for request in (request_of(world, world.alice), request_of(world, world.alice))
    )
    assert (await overlapped(world, first, second)).remark == practice.Remark.ALREADY_OPEN
    assert len(await rows(world, schema.games)) == 1


async def test_an_abandoned_game_closes_after_a_day(world):
    board = await world.alice.slash("practice")
    await tick(world, "2026-03-05T11:59Z")
    assert [game.outcome for game in await rows(world, schema.games)] == [None]
    await tick(world, "2026-03-05T12:00Z")
    assert [game.outcome for game in await rows(world, schema.games)] == ["expired"]
    assert await rows(world, schema.timers) == []
    ending = await world.alice.click(await world.alice.click(board, "guess"), "practice")
    assert "Out of time. The word was **ABIDE**" in ending
    assert "No game is running" in await world.alice.guess("crane")


async def test_erasing_leaves_nothing_of_practice(world):
    alice = world.alice.in_dm()
    await alice.slash("practice")
    await alice.guess("crane")
    await alice.click(await alice.slash("privacy delete"), "erase")
    stored = await everything(world)
    assert "games" not in stored and str(alice.id) not in str(stored)
    await tick(world, "2026-03-05T12:00Z")
    assert await rows(world, schema.timers) == []


async def test_a_daily_is_replayed_only_once_it_has_closed_for_everyone(start):
    world = await start("abide", "light", "moist")
    replay = partial(world.alice.slash, "practice")
    assert "no past daily" in await replay(puzzle=1)
    await world.bob.slash("daily")
    word = await secret_of_newest(world)
    assert "still open" in await replay(puzzle=1)
    assert "no Daily #2 yet" in await replay(puzzle=2) and "Today's puzzle is #1" in await replay(puzzle=2**53 - 1)
    world.clock.set("2026-03-05T01:59Z")
    assert "still open" in await replay(puzzle=1) and "still open" in await replay(puzzle=2)
    world.clock.set("2026-03-05T02:00Z")
    assert "only `difficulty`" in await replay(puzzle=1, boards=2)
    assert "Practice · Daily #1 · Hard" in await replay(puzzle=1, difficulty="hard")
    assert "You found it in 1" in await world.alice.guess(word)
    assert await rows(world, schema.results) == []
    world.clock.advance(days=1)
    assert "Nobody opened Daily #2" in await replay(puzzle=2)


async def test_a_move_west_does_not_open_a_replayed_daily_again(world):
    await win(world.bob)
    world.clock.set("2026-03-05T03:00Z")
    await world.alice.slash("practice", puzzle=1)
    await configure(world, timezone="Honolulu")
    assert number(await world.alice.slash("daily")) == 2


async def test_after_a_move_east_a_daily_stays_open_while_someone_plays_it(world):
    await play(world.bob, "crane")
    await configure(world, timezone="Kiritimati")
    world.clock.advance(hours=3)
    assert "still open" in await world.alice.slash("practice", puzzle=1)
    assert "no missed daily" in await world.alice.click(await win(world.alice), "practice-missed")


async def test_a_finished_daily_offers_those_that_were_missed_and_then_a_random_word(world):
    for players in ([world.bob], [world.alice], [], [world.bob]):
        for player in players:
            await win(player)
        world.clock.advance(days=1)
    board = await win(world.alice)
    for missed in (1, 4):  # yesterday's word is in today's recap
        board = await world.alice.click(board, "practice-missed")
        assert "that you missed" in board and number(board) == missed
        board = await world.alice.guess("abide")
    board = await world.alice.click(board, "practice-missed")
    assert "no missed daily" in board and "Daily #" not in board


async def test_a_vetoed_word_is_not_offered(start):
    world = await start("abide", "light")
    await world.bob.slash("daily")
    await world.admin.slash("wordle-admin veto", word=await secret_of_newest(world))
    world.clock.advance(days=1)
    await world.alice.slash("daily")
    board = await play(world.alice, await secret_of_newest(world))
    assert "no missed daily" in await world.alice.click(board, "practice-missed")


async def test_practice_is_no_free_hint_for_a_daily(world):
    await play(world.alice, "crane")
    alice = world.alice.in_dm()
    await alice.slash("practice")
    await alice.guess("moist")
    assert "Hint for guess 2" in await alice.slash("hint")
    assert "Hint for guess 2" in await alice.slash("solve", rows="moist:bbgbb")
    board = await alice.guess("crane")
    assert "shares a row" in await alice.slash("hint") and "shares a row" in await alice.click(board, "hint")
    board = await alice.guess("abide")
    assert "shares a row" in await alice.click(board, "review") and "shares a row" in await alice.slash("review")
    await win(world.alice)
    assert "Review: Practice" in await alice.slash("review")
