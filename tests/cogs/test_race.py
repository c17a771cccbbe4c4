import re
from unittest import mock

import discord
import pytest

from bot.errors import Unavailable
from bot.service import race, race_scoreboard
from bot.service.calendar import DAY, Calendar
from bot.store import messages, schema
from bot.store.races import export
from bot.store.schema import racers
from bot.store.timers import Timer
from tests.cogs.days import MISSES, everything, overlapped, plain, posts, request_of, rows, tick
from tests.cogs.lists import upload
from tests.tour.race import guess, updated, words_of
from tests.world import sending


async def enter(player, posted, *words):
    return await guess(player, await player.click(posted, "race"), *words)


def names(scoreboard):
    return re.findall(r"Alice|Bob|Admin|Carol|Dave|Player\d+", scoreboard.blocks[1])


def routes_called(world):
    return [(sent.method, sent.path.split("/")[1]) for sent in world.env.http_requests]


def id_in(shown, button):
    return int(shown.button(button).partition(":")[2])


async def standings(world, days_ago=0):
    day = Calendar().today(world.bot.now()) - DAY * days_ago
    totals = await world.database.read(race.standings, world.guild.id, day, day, Calendar())
    return {await world.database.read(race.name_of, world.guild.id, total.player_id): total[2:5] for total in totals}


async def end(player, shown):
    return await player.click(await player.click(shown, "race-end"), "race-end-now")


async def test_ending_early_asks_first_and_earns_no_points_while_anyone_plays(world):
    posted = await world.alice.slash("race")
    await enter(world.bob, posted)
    question = await world.alice.click(await enter(world.alice, posted, "abide"), "race-end")
    assert question.private and "1 player has not finished" in question
    assert "race ends" in await world.alice.click(question, "race-scores")
    await end(world.alice, await updated(world, posted))
    results = await updated(world, posted)
    assert "Alice ended the race before everyone had finished" in plain(results)
    assert "won" not in results and "🥇" not in results and await standings(world) == {}


async def test_ending_early_once_all_have_finished_scores_and_an_erased_winner_keeps_the_place(world):
    posted = await world.alice.slash("race")
    await enter(world.alice, posted, "abide")
    await enter(world.bob, posted, "crane", "abide")
    results = await end(world.alice, posted)
    assert "Alice won the race" in plain(results) and "Alice ended the race early" in results
    assert await standings(world) == {"Alice": (1, 1, 1), "Bob": (0, 1, 2)}

    await world.alice.click(await world.alice.slash("privacy delete"), "erase")
    results = await updated(world, posted)
    assert "Someone won the race" in plain(results) and "🥈 **Bob**" in results and "Alice" not in results
    assert await standings(world) == {"Bob": (0, 1, 2)}
    assert str(world.alice.id) not in str(await everything(world))


async def test_ending_asks_again_if_someone_joins_after_everyone_had_finished(world):
    posted = await world.alice.slash("race")
    question = await world.alice.click(await enter(world.alice, posted, "abide"), "race-end")
    await enter(world.bob, posted)
    question = await world.alice.click(question, "race-end-now")
    assert "1 player has not finished" in question
    assert "earns no points" in await world.alice.click(question, "race-end-now")


async def test_a_rematch_goes_on_without_a_list_that_was_removed(world):
    await upload(world.admin, "Pets", "rabbit")
    results = await end(world.alice, await world.alice.slash("race", list="pets"))
    await world.admin.slash("wordle-admin remove-list", name="pets")
    again = await world.alice.click(results, "race-again")
    assert "changed or removed" in again and await words_of(world, again) == ["abide"]


async def test_a_race_from_its_start_to_a_rematch(world):
    alice, bob, carol, dave = world.alice, world.bob, world.join("Carol"), world.join("Dave")
    await alice.slash("wordle start")
    posted = await alice.slash("race")
    assert not posted.private and f"<t:{world.bot.now() + 300}:R>" in posted
    assert (await bob.slash("race")).private  # one race in a channel

    board = await enter(alice, posted, "crane")
    assert board.private and "CRANE" in board and board.buttons == ["race-guess", "race-scores"]
    assert "No turn was used" in await guess(alice, board, "zzzzz")
    assert "CRANE" in await alice.click(posted, "race")  # as after dismissing it
    assert "CRANE" not in await bob.guess("moist")  # the channel's game goes on
    lost = await enter(carol, posted, *MISSES)
    assert "ABIDE" in lost and lost.buttons == ["race-scores", "review"]
    await dave.click(posted, "race")
    world.clock.advance(seconds=65)
    await enter(bob, posted, "crane", "abide")
    await guess(alice, board, "abide")  # in the same second, but later
    slow = await enter(world.admin, posted, "crane")
    form = await world.admin.click(slow, "race-guess")

    live = await updated(world, posted)
    assert names(live) == ["Bob", "Alice", "Admin", "Carol", "Dave"]
    assert "⬛⬛🟨⬛🟩 `1/6` Admin" in live and "2 guesses · 1:05" in live
    assert not re.search("abide|crane", live.text + str(live.labels), re.IGNORECASE)
    assert await standings(world) == {}

    await world.restart()
    world.clock.advance(seconds=235)
    assert "Out of time" in await world.admin.submit(form, "abide")  # before the timer has run
    results = await updated(world, posted)
    assert "Bob won the race" in plain(results) and "The word was ABIDE" in plain(results)
    assert "🥈 **Alice**" in results and "🥉" not in results and results.buttons == ["race-again"]
    assert not posts(world.channel) and not await rows(world, schema.timers)
    assert [game.kind for game in await rows(world, schema.games) if not game.outcome] == ["channel"]
    assert [message.kind for message in await rows(world, schema.messages)] == ["board"]
    assert await standings(world) == {
        "Bob": (3, 1, 2),
        "Alice": (2, 1, 2),
        "Admin": (0, 1, None),
        "Carol": (0, 1, None),
    }
    assert await standings(world, days_ago=1) == {}

    again = await dave.click(results, "race-again")
    assert not again.private and again.button("race") != posted.button("race")
    assert (await bob.click(results, "race-again")).button("race") == again.button("race")


async def test_rounds_rank_by_words_then_guesses_and_give_nothing_away(start):
    world = await start("abide", "speed", "light", "mouse")
    alice, bob, carol = world.alice, world.bob, world.join("Carol")
    await world.admin.slash("wordle-admin veto", word="mouse")
    assert "only 3" in await alice.slash("race", rounds=4)
    posted = await alice.slash("race", rounds=3, minutes=10)
    first, second, third = await words_of(world, posted)
    assert {first, second, third} == {"abide", "speed", "light"}

    await enter(bob, posted, first)
    await enter(bob, posted, *MISSES)  # a round that is lost costs no guesses
    await enter(carol, posted, "crane", first)
    stale = await alice.click(posted, "race")
    board = await enter(alice, posted, "crane", "sloth", first)
    assert board.labels[board.button("race")] == "Next round"
    board = await alice.click(board, "race")
    assert "Round 2 of 3" in board and "over" in await alice.click(stale, "race-guess")
    stored = await world.database.read(export, alice.id)
    exported = await (await alice.slash("privacy export")).files[0].read()
    assert stored[0]["your_result"]["solved"] == 1 and not re.search(f"{second}|{third}", f"{stored}{exported}")
    await guess(alice, board, "crane", second)

    assert "Only the player who started" in await bob.click(posted, "race-end")
    await end(world.join("Moderator", manage_messages=True), posted)
    assert "Race results" in await carol.click(posted, "race")  # too late for her next round
    results = await updated(world, posted)
    assert names(results) == ["Alice", "Bob", "Carol"] and "2 words · 5 guesses" in results
    assert all(word.upper() in results for word in (first, second, third))
    assert "3 rounds" in await bob.click(results, "race-again")


async def test_hard_mode_and_the_limits(world, monkeypatch):
    monkeypatch.setattr(race, "MOST_PLAYERS", 1)
    with sending(app_permissions=str(discord.Permissions(send_messages=True).value)):
        assert "View Channel" in await world.alice.slash("race", minutes=15)
        posted = await world.alice.slash("race", minutes=14, difficulty="hard")
    assert "No turn was used" in await enter(world.alice, posted, "crane", "moist")
    assert "full" in await world.bob.click(posted, "race")
    assert "CRANE" in await world.alice.click(posted, "race")


async def test_the_scoreboard_outlives_its_token_and_its_message(world):
    posted = await world.alice.slash("race", minutes=60)
    board = await enter(world.bob, posted)
    world.env.http_requests.clear()
    assert "`0/6` Bob" in await updated(world, posted)
    assert routes_called(world) == [("PATCH", "webhooks")]
    world.clock.advance(minutes=20)
    board = await guess(world.bob, board, "crane")
    world.env.http_requests.clear()
    assert "`1/6` Bob" in await updated(world, posted)
    await tick(world)  # nothing has changed since
    assert routes_called(world) == [("PATCH", "channels")]

    world.env.backend.delete_message(world.channel.id, posted.message.id)
    await guess(world.bob, board, "abide")
    await tick(world)
    assert "My board" in (await world.bob.slash("race")).labels.values() and not posts(world.channel)
    world.clock.advance(minutes=40)
    await tick(world)
    await tick(world)
    (results,) = posts(world.channel)
    assert "Bob won the race" in plain(results) and not await rows(world, schema.timers)


async def test_results_get_through_when_discord_fails_or_the_message_was_never_noted(world, one_attempt):
    posted = await world.alice.slash("race")
    await world.database.write(messages.forget_all_in, world.guild.id)  # as after a kill
    await enter(world.alice, posted, "abide")
    await end(world.alice, posted)
    world.env.inject_error("PATCH", "*", status=500)
    assert "Race results" not in await updated(world, posted)
    world.clock.advance(seconds=30)
    assert "Race results" in await updated(world, posted) and not posts(world.channel)


async def test_a_rematch_keeps_the_language_or_the_list(world):
    await upload(world.admin, "Pets", "rabbit\nturtle\n")
    for options, title in (({"language": "de"}, "Deutsch"), ({"list": "pets"}, "Pets")):
        posted = await world.alice.slash("race", **options)
        (word,) = await words_of(world, posted)
        assert title in posted and "You found it" in await enter(world.bob, posted, word)
        await end(world.alice, posted)
        again = await world.alice.click(await updated(world, posted), "race-again")
        assert title in again and await words_of(world, again) != [word]
        await end(world.alice, again)
    assert word in ("rabbit", "turtle")


async def test_a_change_during_an_edit_waits_for_it(world):
    posted = await world.alice.slash("race")
    board = await enter(world.alice, posted)
    timer = Timer(race_scoreboard.TIMER, world.guild.id, id_in(posted, "race"))
    drawn, _ = await world.database.write(race_scoreboard.next_update, timer, world.bot.now(), world.bot.word_lists)
    board = await guess(world.alice, board, "crane")
    assert "Alice" not in await updated(world, posted)  # another process has the lease
    await world.database.write(race_scoreboard.shown, drawn.race, world.bot.now())
    assert "`1/6` Alice" in await updated(world, posted)

    await guess(world.alice, board, "moist")
    await world.database.write(race_scoreboard.next_update, timer, world.bot.now(), world.bot.word_lists)
    world.clock.advance(seconds=30)  # that process died
    assert "`2/6` Alice" in await updated(world, posted)


async def test_requests_that_overlap_or_repeat(world):
    word_lists, options = world.bot.word_lists, race.RaceOptions(5, 1, "normal", None, None)

    def request(player, work, *arguments):
        made = request_of(world, player)
        return lambda connection: work(connection, made, *arguments, word_lists)

    first, second = (request(player, race.start, options, True) for player in (world.alice, world.bob))
    started = (await overlapped(world, first, second)).race
    assert started.starter_id == world.alice.id
    join = request(world.bob, race.join, started.id, None)
    game_id = (await overlapped(world, join, join)).racer.game_id
    miss = request(world.bob, race.guess, game_id, "crane")
    assert (await overlapped(world, miss, miss)).racer.turn == 1
    stop, win = (
        request(world.alice, race.end_early, started.id, 1, False),
        request(world.bob, race.guess, game_id, "abide"),
    )
    late = await overlapped(world, stop, win)
    assert late.board.stored.outcome == "expired" and not late.racer.solved


async def test_erasing_leaves_the_scoreboard_and_gives_no_second_try(world):
    posted = await world.alice.slash("race")
    await enter(world.alice, posted, *MISSES)
    await enter(world.bob, posted, "crane")
    assert names(await updated(world, posted)) == ["Bob", "Alice"]
    await world.database.write(race.erase, request_of(world, world.alice))
    assert names(await updated(world, posted)) == ["Bob"]
    assert "before you erased" in await world.alice.click(posted, "race")
    assert await world.database.read(export, world.alice.id) == []
    assert [racer.name for racer in await rows(world, racers)] == ["Bob"]


@pytest.mark.slow
async def test_a_crowd_fits_and_each_can_see_their_place(world):
    posted = await world.alice.slash("race")
    everyone = [world.join(f"Player{number}") for number in range(12)]
    for player in everyone:
        await enter(player, posted, "abide")
    live = await updated(world, posted)
    assert names(live) == [f"Player{number}" for number in range(10)] and "12 players · 12 have finished" in live
    assert "`12.` **Player11**" in await everyone[-1].click(live, "race-scores")


async def test_results_in_doubt_are_not_posted_again_once_discord_has_forgotten_their_nonce(world):
    posted = await world.alice.slash("race")
    world.env.backend.delete_message(world.channel.id, posted.message.id)
    with mock.patch("bot.delivery.once._settle", side_effect=Unavailable):  # as if the process died after posting
        await tick(world, "2026-03-04T12:05Z")
    world.env.http_requests.clear()
    await tick(world, "2026-03-04T12:30Z")
    assert len(posts(world.channel)) == 1 and routes_called(world) == []
    assert not await rows(world, schema.timers) and not await rows(world, schema.claims)
