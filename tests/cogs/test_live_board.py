"""One board in the channel, and no turn or secret lost by accident."""

from dataclasses import replace
from unittest import mock

import discord
import pytest

from bot.service import game, hint, live_board
from bot.store import games, schema
from bot.store.messages import SentMessage
from bot.store.timers import Timer
from tests.cogs.days import overlapped, play, request_of, rows, tick, tidy, win
from tests.world import OFFENSIVE, Seen


def public(world):
    return [Seen(message) for message in world.channel.history() if not message.flags.ephemeral]


def deletions(world):
    return [request.path.split("/")[1] for request in world.env.http_requests if request.method == "DELETE"]


async def test_a_game_leaves_one_board_however_it_is_played(world):
    start = await world.alice.slash("wordle start")
    await world.bob.submit(await world.bob.click(start, "guess"), "crane")
    (board,) = public(world)
    assert board.message.id == start.message.id and "`CRANE`" in board and deletions(world) == []

    await world.alice.guess("moist")
    await world.restart()
    await world.bob.guess("bulky")
    world.clock.advance(minutes=15)
    await tidy(world, None)
    assert [board.token for board in await rows(world, schema.messages)] == [None]
    await world.alice.guess("fudge")
    assert deletions(world) == ["webhooks", "webhooks", "channels"]

    own_copy = await world.bob.slash("wordle board")
    await world.bob.submit(await world.bob.click(own_copy, "guess"), "abide")
    (board,) = public(world)
    assert "**Bob** won in 5" in board

    await world.bob.click(board, "again")
    assert len(public(world)) == 2
    await tidy(world, "2026-03-05T12:00Z")
    assert len(await rows(world, schema.messages)) == 1


async def test_a_board_that_could_not_be_removed_still_works_and_then_goes(world):
    old = await world.alice.slash("wordle start")
    world.env.inject_error("DELETE", "*", status=403, code=50001, times=2)
    assert not (await world.alice.guess("crane")).private
    await world.bob.submit(await world.bob.click(old, "guess"), "moist")
    (live,) = public(world)
    assert "`CRANE`" in live and "`MOIST`" in live


async def test_whatever_order_replies_arrive_in_the_board_with_most_moves_stays(world):
    game_id = int((await world.alice.slash("wordle start")).button("guess").split(":")[1])
    await world.alice.guess("crane", "moist")
    later, now = await world.database.read(games.by_id, game_id), world.bot.now()
    earlier, live = replace(later, moves=later.moves[:1]), public(world)[0].message.id

    def posting(stored, message_id):
        return lambda connection: live_board.posted(connection, game_id, stored, SentMessage(message_id, 1), now)

    assert (await overlapped(world, posting(later, live + 1), posting(earlier, live + 2))).message_id == live + 2
    assert not await rows(world, schema.timers)
    assert await world.database.write(live_board.edited, game_id, later, SentMessage(live, 1), now) is None
    assert [message.message_id for message in await rows(world, schema.messages)] == [live + 1]  # that one has gone
    assert [timer.kind for timer in await rows(world, schema.timers)] == ["board"]


async def test_a_move_whose_reply_is_lost_is_drawn_on_the_board_that_is_there(world):
    await world.alice.slash("wordle start")
    world.env.inject_error("POST", "*", status=404, code=10062, times=9)
    await world.alice.actor.slash(world.channel, "guess", word="crane")
    await tick(world)
    (board,) = public(world)
    assert "`CRANE`" in board and not await rows(world, schema.timers)


@pytest.mark.parametrize("next_guess", [None, "moist"])
async def test_a_board_that_was_never_noted_leaves_one_board_in_the_end(world, next_guess):
    await world.alice.slash("wordle start")
    with mock.patch("bot.interactions.tidying.tidy", mock.AsyncMock()):  # as if the process died after its reply
        await world.alice.guess("crane")
    if next_guess:
        await world.bob.guess(next_guess)
    else:
        await tidy(world, "2026-03-04T12:02Z")
    assert len(public(world)) == 2
    for _ in range(2):
        await tick(world)
    (board,) = public(world)
    assert "`CRANE`" in board and not await rows(world, schema.timers)
    await world.bob.guess("abide")
    assert len(public(world)) == 1


async def test_an_old_board_is_removed_after_an_outage_of_discord(world, one_attempt):
    await world.alice.slash("wordle start")
    world.env.inject_error("DELETE", "*", status=503, times=2)
    await world.alice.guess("crane")
    await tick(world)
    assert len(public(world)) == 2
    await world.restart()
    await tick(world, "2026-03-04T12:30Z")
    assert len(public(world)) == 1 and len(await rows(world, schema.messages)) == 1


async def test_a_reply_that_discord_makes_private_leaves_the_public_board(world):
    start = await world.alice.slash("wordle start")
    send = discord.InteractionResponse.send_message

    async def privately(response, **options):
        return await send(response, **options | {"ephemeral": True})

    with mock.patch.object(discord.InteractionResponse, "send_message", privately):
        assert (await world.bob.guess("crane")).private
    await tick(world)
    (board,) = public(world)
    assert board.message.id == start.message.id and "`CRANE`" in board


async def test_a_refunded_hint_is_not_company_where_turns_alternate(world):
    await world.admin.slash("wordle-admin rules", turns="alternate")
    game_id = int((await play(world.alice, "crane")).button("guess").split(":")[1])
    await world.database.write(hint.refund, request_of(world, world.alice), game_id)
    assert "`MOIST`" in await play(world.alice, "moist")


async def test_six_forms_opened_on_a_fresh_board_spend_one_turn(world):
    board = await world.alice.slash("wordle start")
    players = [world.join(f"Player {number}") for number in range(6)]
    forms = [await player.click(board, "guess") for player in players]
    words = ("crane", "moist", "bulky", "fudge", "xqzzy", "abide")
    _, *late = [await player.submit(form, word) for player, form, word in zip(players, forms, words, strict=True)]
    assert all(reply.private for reply in late) and "not in the word list" in late[3]
    assert "`CRANE`" in late[0] and "**MOIST** was not played" in late[0]
    assert "🟩🟩🟩🟩🟩" not in late[4] and "abide" not in str(late[4].labels)
    assert "5 turns left" in public(world)[0]

    await world.restart()
    await players[1].click(late[0], "held")
    (board,) = public(world)
    assert "`MOIST`" in board and "4 turns left" in board
    await tidy(world, "2026-03-04T13:00Z")
    assert "waited too long" in await players[2].click(late[1], "held")


async def test_two_forms_sent_at_the_same_moment_spend_one_turn(world):
    game_id = int((await world.alice.slash("wordle start")).button("guess").split(":")[1])

    def form(player, word):
        request = request_of(world, player)
        return lambda connection: game.guess_if_unchanged(connection, request, game_id, 0, word, world.bot.word_lists)

    second = await overlapped(world, form(world.alice, "crane"), form(world.bob, "moist"))
    assert isinstance(second, game.MovedOn) and second.board.stored.game.guesses == ("crane",)


async def test_a_guess_that_may_be_meant_for_the_daily_is_asked_about_whatever_the_word(world):
    await world.bob.slash("wordle start")
    await world.alice.slash("daily")
    right, wrong, nonsense = [await world.alice.guess(word) for word in ("abide", "crane", "12")]
    assert right.private and right.text == wrong.text == nonsense.text and right.buttons == ["daily-held", "held"]
    assert "letters only" in await world.alice.click(nonsense, "held")

    daily = await world.alice.click(wrong, "daily-held")
    assert daily.private and "Daily #1" in daily and "`CRANE`" in daily and "CRANE" not in public(world)[0]
    await world.alice.click(await world.alice.guess("moist"), "held")
    assert "`MOIST`" in public(world)[0]
    assert not (await world.alice.guess("bulky")).private  # she is in the channel's game now


async def test_share_posts_once_in_each_channel(world):
    finished = await win(world.alice)
    world.env.inject_error("POST", "*", status=404, code=10062, times=1)
    world.env.inject_error("POST", "/channels/*", status=403, code=50013, times=1)
    await world.alice.actor.click(finished.message, custom_id=finished.button("share"))
    replies = [await world.alice.click(finished, "share") for _ in range(3)]
    assert len(public(world)) == 1 and "already shared" in replies[-1]
    elsewhere = world.alice.at(world.guild.create_text_channel("other"))
    assert not (await elsewhere.click(await elsewhere.slash("daily"), "share")).private


async def test_turns_alternate_only_in_company_and_only_for_thirty_seconds(world):
    await world.admin.slash("wordle-admin rules", turns="alternate")
    await world.alice.slash("wordle start")
    assert not (await world.alice.guess("crane", "moist")).private
    board = await world.bob.guess("bulky")
    for refusal in (await world.bob.guess("fudge"), await world.bob.click(board, "guess")):
        assert refusal.private and "take turns" in refusal
    world.clock.advance(seconds=30)
    assert not (await world.bob.guess("fudge")).private
    await world.admin.slash("wordle-admin rules", turns="free")
    assert "won in 5" in await world.bob.guess("abide")

    await world.admin.slash("wordle-admin rules", turns="alternate")
    await world.alice.submit(await world.alice.slash("wordle challenge"), "those")
    assert not (await world.bob.guess("crane", "moist")).private  # the setter can take no turn
    await world.alice.slash("wordle giveup")
    await world.alice.slash("wordle start")
    assert (await world.bob.guess("crane", "moist")).private


async def test_offensive_guesses_can_be_kept_off_the_public_board_alone(world):
    offensive, another = OFFENSIVE[:2]
    await world.alice.slash("wordle start")
    assert "may offend" in await world.alice.guess(offensive)
    await world.admin.slash("wordle-admin rules", offensive="allow")
    assert not (await world.alice.guess(offensive)).private
    await world.admin.slash("wordle-admin rules", offensive="refuse")
    await world.admin.slash("wordle-admin veto", word="crane")
    refusal = await world.alice.guess(another)
    assert refusal.private and "may offend" in refusal and another.upper() not in refusal
    assert "4 turns left" in await world.alice.guess("crane")
    assert another.upper() in await play(world.alice, another)


async def test_a_servers_style_holds_until_a_player_chooses_their_own(world):
    await world.admin.slash("wordle-admin rules", style="contrast")
    start = await world.alice.slash("wordle start", difficulty="hard")
    assert "🟧" in start and "green" not in start.text.lower()
    await world.bob.slash("style", display="emoji")
    assert "🟩" in await world.bob.guess("crane")
    refusal = await world.alice.guess("moist")
    assert "hard" in refusal.text.lower() and "No turn was used" in refusal
    assert "No turn" not in await world.admin.slash("wordle-admin veto", word="xqzzy")


async def test_a_picture_is_replaced_in_place_and_needs_no_permission(world):
    await world.alice.slash("style", display="picture")
    start = await world.alice.slash("wordle start")
    await world.alice.submit(await world.alice.click(start, "guess"), "crane")
    (board,) = public(world)
    assert len(board.files) == 1 and "CRANE" in board.alt

    hidden = {world.bot.user: discord.PermissionOverwrite(view_channel=False)}
    world.channel = world.guild.create_text_channel("hidden", overwrites=hidden)
    await world.bob.at(world.channel).slash("wordle start")
    await world.bob.at(world.channel).guess("crane")
    assert len(public(world)) == 1


async def test_a_repair_keeps_the_live_board_and_not_a_later_one_that_shows_less(world):
    game_id = int((await world.alice.slash("wordle start")).button("guess").split(":")[1])
    live = (await world.alice.guess("crane")).message.id
    timer = Timer("board", world.guild.id, game_id)
    await world.database.write(live_board.repair, timer, [live, live + 1], world.bot.now(), world.bot.word_lists)
    kept = {message.kind: message.message_id for message in await rows(world, schema.messages)}
    assert kept == {"board": live, "leftover": live + 1}
