import re
from unittest import mock

import discord
import pytest

from bot.service.wordlists import WordLists

LOSING = ("crane", "moist", "bulky", "fudge", "whelp", "vodka")


def rows(board):
    return re.findall(r"^([🟩🟨⬛]+) `(\w+)`", board.text, re.MULTILINE)


async def test_two_friends_play_to_a_win(world):
    start = await world.alice.slash("wordle start")
    assert not start.private and start.buttons == ["guess", "hint"] and "6 turns left" in start
    assert "🟨 in the word, but elsewhere" in start and rows(start) == []

    board = await world.bob.guess("crane")
    assert not board.private and "⬛⬛🟨⬛🟩 `CRANE`\n-# Bob: CRANE" in board and "5 turns left" in board
    assert "🟩 In place: `_ _ _ _ E`\n🟨 Elsewhere: A\n⬛ Ruled out: C N R" in board
    assert "Not tried: B D F G H I J K L M O P Q S T U V W X Y Z" in board

    end = await world.alice.guess("abide")
    assert rows(end) == [("⬛⬛🟨⬛🟩", "CRANE"), ("🟩🟩🟩🟩🟩", "ABIDE")]
    assert "**Alice** won in 2 guesses" in end and world.bot.word_lists.default().lexicon(5).meanings["abide"] in end
    assert end.buttons == ["again", "review"]


async def test_a_loss_reveals_the_word_and_play_again_keeps_the_rules(start):
    world = await start("abide")
    await world.alice.slash("wordle start", mode="adversarial")
    end = await world.alice.guess(*LOSING)
    assert "Out of turns. The word was **ABIDE**" in end and len(rows(end)) == 6
    again = await world.bob.click(end, "again")
    assert not again.private and "Adversarial" in again and "6 turns left" in again
    assert (await world.alice.click(end, "again")).private


async def test_a_running_game_is_shown_and_never_replaced(world):
    await world.alice.slash("wordle start")
    await world.alice.guess("crane")
    second = await world.bob.slash("wordle start", difficulty="hard")
    assert second.private and "already running" in second and "CRANE" in second and "Hard" not in second


async def test_each_channel_thread_and_dm_has_its_own_game(world):
    other = world.alice.at(world.guild.create_text_channel("other"))
    await world.bot.get_channel(world.channel.id).create_thread(name="side", type=discord.ChannelType.public_thread)
    places = [world.alice, other, world.alice.at(world.channel.threads[0]), world.alice.in_dm()]
    for player in places:
        assert not (await player.slash("wordle start")).private
    for player, word in zip(places, LOSING, strict=False):
        board = await player.guess(word)
        board = await player.submit(await player.click(board, "guess"), "abide")
        assert [played for _, played in rows(board)] == [word.upper(), "ABIDE"]


async def test_a_guess_is_read_as_typed(world):
    await world.alice.slash("wordle start")
    board = await world.alice.guess("Crane", " m o i s t ", "||BULKY||", "“fudge”.", "ｗｈｅｌｐ", "**naïve**")
    assert [word for _, word in rows(board)] == ["CRANE", "MOIST", "BULKY", "FUDGE", "WHELP", "NAIVE"]


async def test_refusals_are_private_name_the_cause_and_cost_no_turn(world):
    assert "/wordle start" in await world.alice.guess("crane")
    await world.alice.slash("wordle start")
    await world.alice.guess("crane")
    causes = {
        "cran": "4 letters",
        "cranes": "6 letters",
        "cr4ne": "letters only",
        "xqzzy": "not in the word list",
        "CRANE": "already played",
        "@everyone": "letters only",
        "https://example.com": "letters only",
    }
    for typed, cause in causes.items():
        refusal = await world.bob.guess(typed)
        assert refusal.private and cause in refusal and "@everyone" not in refusal and "example" not in refusal
    assert "5 turns left" in await world.bob.slash("wordle board")


async def test_hard_counts_copies_after_a_restart(start):
    world = await start("cynic")
    await world.alice.slash("wordle start", difficulty="hard")
    await world.alice.guess("cecum")
    await world.restart()
    assert "C twice" in await world.alice.guess("candy")
    assert "1st letter must be C" in await world.alice.guess("acorn")


async def test_ultra_names_the_broken_clue(world):
    await world.alice.slash("wordle start", difficulty="ultra")
    await world.alice.guess("crane")
    refusal = await world.alice.guess("shape")
    assert refusal.private and "A is not the 3rd letter" in refusal


async def test_the_guess_button_and_its_modal_outlive_a_restart(world):
    await world.alice.slash("wordle start")
    board = await world.alice.guess("crane")
    await world.restart()
    form = await world.bob.click(board, "guess")
    above = "\n".join(part.get("content", "") for part in form.modal["components"])
    assert "⬛⬛🟨⬛🟩 `CRANE`\n-# Alice: CRANE\n🟩 In place: `_ _ _ _ E`" in above
    await world.restart()
    played = await world.bob.submit(form, "moist")
    assert not played.private and "Bob: MOIST" in played


async def test_an_old_board_never_plays_in_the_next_game(world):
    await world.alice.slash("wordle start")
    old = await world.bob.slash("wordle board")
    form = await world.bob.click(old, "guess")
    await world.alice.guess("abide")
    assert "**Alice** won" in await world.bob.guess("abide")
    await world.alice.slash("wordle start")
    late = [
        await world.bob.submit(form, "crane"),
        await world.bob.click(old, "guess"),
        await world.bob.click(old, "hint"),
    ]
    assert all(reply.private and "over" in reply and "**Alice** won" in reply for reply in late)
    board = await world.bob.slash("wordle board")
    assert "6 turns left" in board and "hint" not in board


async def test_who_may_give_up(world):
    await world.alice.slash("wordle start")
    world.clock.advance(minutes=9)
    await world.alice.guess("crane")
    world.clock.advance(minutes=9)
    early = await world.bob.slash("wordle giveup")
    assert early.private and "10 minutes" in early and "ABIDE" not in early
    world.clock.advance(minutes=1)
    assert "Bob gave up. The word was **ABIDE**" in await world.bob.slash("wordle giveup")
    for player in (world.alice, world.join("Mod", manage_messages=True)):
        await world.alice.slash("wordle start")
        end = await player.slash("wordle giveup")
        assert not end.private and "ABIDE" in end and end.buttons == ["again"]


async def test_a_channel_meets_every_answer_before_any_again(start):
    answers = ("abide", "crane", "house", "slate", "those")
    world = await start(*answers)
    met = []
    for _ in answers:
        await world.alice.slash("wordle start")
        met += re.findall(r"word was \*\*(\w+)", (await world.alice.slash("wordle giveup")).text)
    assert sorted(met) == [answer.upper() for answer in answers]


async def test_a_game_outlives_a_change_of_word_lists(world):
    await world.alice.slash("wordle start")
    await world.restart(WordLists(["house"], ["crane"]))
    await world.alice.guess("crane")
    hint = await world.alice.slash("hint")
    assert hint.private and "No hint was counted" in hint
    assert "won in 2" in await world.alice.guess("abide")


async def test_a_game_outlives_a_list_without_its_length(start):
    world = await start("planet")
    await world.alice.slash("wordle start")
    await world.restart(WordLists(["abide"]))
    assert "`GARDEN`" in await world.alice.guess("garden")
    end = await world.alice.slash("wordle giveup")
    again = await world.alice.click(end, "again")
    assert "**PLANET**" in end and "5-letter word" in again and "changed or removed" in again


async def test_a_display_name_stays_text(world):
    await world.alice.slash("wordle start")
    names = {
        "@everyone": "@\u200beveryone",
        "**bold** ||x||": r"\*\*bold\*\* \|\|x\|\|",
        "[a](https://b.c)": r"\[a\](https\:\/\/b.c)",
        "<@123>": "\\<@\u200b123\\>",
        "ab\u202eנועה": "\u2068abנועה\u2069",
    }
    for (name, as_text), word in zip(names.items(), LOSING, strict=False):
        assert f" {as_text}: {word.upper()}\n" in await world.join(name).guess(word)
        reply, _removal = world.env.http_requests[-2:]
        assert reply.json["data"]["allowed_mentions"] == {"parse": []}


async def test_a_list_with_its_own_letters(start):
    world = await start("schön", guesses=["schon"])
    await world.alice.slash("wordle start")
    board = await world.alice.guess("schon")
    assert "🟩🟩🟩⬛🟩 `SCHON`" in board
    assert "won in 2" in await world.alice.guess("Scho\u0308n")


async def test_help_names_every_command(world):
    page = await world.alice.slash("wordle help")
    text = page.text
    for topic in ("games", "results", "settings"):
        page = await world.alice.click(page, f"help:{topic}")
        text += page.text
    for command in world.bot.tree.get_commands():
        assert command.name in text
    assert world.bot.intents == discord.Intents(guilds=True)


async def test_a_bug_is_answered_privately_with_the_id_that_is_logged(world, monkeypatch, caplog):
    monkeypatch.setattr("bot.service.game.latest", lambda *_: 1 / 0)
    reply = await world.alice.slash("wordle board")
    (error_id,) = re.findall(r"Error id: (\w+)", reply.text)
    assert reply.private and "Division" not in reply and error_id in caplog.text and "ZeroDivisionError" in caplog.text
    caplog.clear()


async def test_a_finished_game_can_be_read_in_ones_own_style(world):
    assert "No game is running" in await world.bob.slash("wordle board")
    await world.alice.slash("wordle start")
    await world.alice.guess("crane", "abide")
    await world.bob.slash("style", display="text")
    board = await world.bob.slash("wordle board")
    assert board.private and "CRANE: E is 5th" in board and "**Alice** won" in board


@pytest.mark.slow
async def test_an_error_outside_a_handler_is_logged_under_the_id_that_is_shown(world, caplog):
    with mock.patch("bot.ui.refusals.refusal_card", side_effect=KeyError):
        reply = await world.alice.guess("crane")
    assert reply.private and reply.text.rpartition("Error id: ")[2] in caplog.text
    world.env.errors.clear()
    caplog.clear()
