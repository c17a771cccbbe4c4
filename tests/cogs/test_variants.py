import re

import discord
import pytest

from tests.cogs.test_hints import ATCH, spoilers
from tests.world import OFFENSIVE

EIGHTS = ("absolute", "birthday", "champion", "dinosaur")
MISSES = ("triangle", "mushroom", "backward", "daughter", "elephant", "festival", "hospital", "juvenile")


@pytest.mark.parametrize("word", ["word", "planet", "kitchen", "triangle"])
async def test_each_length_has_its_own_lists(start, word):
    world = await start()
    await world.alice.slash("wordle start", length=len(word))
    assert f"word of {len(word)} letters" in await world.alice.guess("crane")
    board = await world.alice.guess(word)
    assert re.search(f"^[🟩🟨⬛]{{{len(word)}}} `{word.upper()}`", board.text, re.MULTILINE) and "Alice" in board
    if "guess" in board.buttons:  # the secret is random
        assert {len(hinted) for hinted in spoilers(await world.alice.slash("hint"))} == {len(word)}


async def test_two_boards_share_each_guess(start):
    world = await start("abide", "house")
    assert "7 turns left" in await world.alice.slash("wordle start", boards=2)
    assert (await world.alice.guess("crane")).text.count("🟩") == 2
    assert "solved on guess 2" in await world.bob.guess("house")
    for kind in ("words", "best"):
        assert spoilers(await world.bob.slash("hint", kind=kind)) == ["abide"]
    end = await world.alice.guess("abide")
    assert "won in 3" in end and end.text.count("`ABIDE`") == 1
    assert "Solved" in await world.bob.click(end, "review")


async def test_what_makes_no_game_is_refused_with_the_reason(world):
    for options, reason in [
        ({"difficulty": "hard", "boards": 2}, "single board"),
        ({"mode": "adversarial", "boards": 4}, "single board"),
        ({"length": 6}, "no 6-letter word"),
        ({"boards": 2}, "fewer than 2"),
    ]:
        refusal = await world.alice.slash("wordle start", **options)
        assert refusal.private and reason in refusal
    assert "No game" in await world.alice.slash("wordle board")


async def test_the_adversary_concedes_only_when_it_must(start):
    world = await start(*ATCH)
    await world.alice.slash("wordle start", mode="adversarial")
    assert "Proven" in await world.alice.slash("hint", kind="best")
    for word in ATCH[:5]:
        assert "guess" in (await world.alice.guess(word)).buttons
        await world.restart()
    end = await world.alice.guess("patch")
    assert "won in 6" in end
    assert "Luck" not in await world.alice.click(end, "review")


async def set_challenge(player, word):
    return await player.submit(await player.slash("wordle challenge"), word)


async def test_a_challenge(world):
    board = await set_challenge(world.alice, "Cecum")
    assert not board.private and "Alice's challenge" in board
    assert "cecum" not in repr(board.message.components).lower()
    for refusal in (
        await world.alice.guess("cecum"),
        await world.alice.slash("hint"),
        await world.alice.click(board, "guess"),
    ):
        assert refusal.private and "You set this word" in refusal
    assert "already running" in await world.bob.slash("wordle challenge")
    await world.bob.guess("cecal")
    assert "cecum" in spoilers(await world.bob.slash("hint"))
    assert spoilers(await world.bob.slash("hint", kind="best"))
    assert "**Bob** won" in await world.bob.guess("cecum")
    assert "CECAL" in await world.bob.slash("review")
    assert "no statistics" in await world.bob.slash("stats")


async def test_a_challenge_needs_an_accepted_inoffensive_word(start):
    world = await start()
    await world.admin.slash("wordle-admin veto", word="moist")
    offensive = OFFENSIVE[0]
    for word, cause in {
        "xqzzy": "not in the word list",
        "at": "3 to 12",
        "cat": "no words of 3 letters",
        offensive: "offend",
        "moist": "vetoed",
    }.items():
        refusal = await set_challenge(world.alice, word)
        assert refusal.private and cause in refusal
    assert "server" in await world.alice.in_dm().slash("wordle challenge")
    assert "7 letters" in await set_challenge(world.alice, "kitchen")


async def test_a_style_is_remembered_and_follows_the_player(world):
    await world.alice.slash("style", display="contrast")
    await world.bob.slash("style", display="text")
    await world.admin.slash("style", display="picture")
    await world.restart()
    await world.alice.slash("wordle start")
    assert "⬛⬛🟦⬛🟧 `CRANE`" in await world.alice.guess("crane")
    text = await world.bob.slash("wordle board")
    assert "CRANE: E is 5th. A is in the word, not 3rd. No C, N or R." in text and text.text.isascii()
    picture = await world.admin.guess("moist")
    assert (await picture.files[0].read()).startswith(b"\x89PNG") and "CRANE" in picture.alt and "MOIST" in picture.alt
    assert "abide" not in (picture.alt + picture.files[0].filename).lower()
    await world.bob.guess("abide")
    assert not (await world.bob.slash("review")).files and not (await world.bob.slash("stats")).files
    charts = [(await player.slash("review")).files[0] for player in (world.alice, world.admin)]
    assert await charts[0].read() != await charts[1].read()


async def test_a_picture_falls_back_to_emoji(world):
    await world.alice.slash("style", display="picture")
    await world.alice.slash("wordle start")
    world.env.inject_error("POST", "/interactions/*/callback", status=403, code=50013)
    refused = await world.alice.guess("crane")
    assert not refused.files and not refused.private and "⬛⬛🟨⬛🟩 `CRANE`" in refused

    closed = {world.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    barred = await world.alice.at(world.guild.create_text_channel("plain", overwrites=closed)).slash("wordle start")
    assert not barred.files and "6 turns left" in barred


async def test_the_largest_board_fits_discord_in_every_style(start):
    world = await start(*EIGHTS)
    await world.alice.slash("wordle start", length=8, boards=4)
    for number, word in enumerate(MISSES):
        await world.join(f"{number}{'*' * 31}").guess(word)
    for style in ("emoji", "contrast", "picture", "text"):
        await world.alice.slash("style", display=style)
        board = await world.alice.slash("wordle board")
        assert "1 turn left" in board and len(board.text) <= 4000 and len(board.alt or "") <= 1024
        assert all(len(re.findall("[🟩🟨🟧🟦⬛]", block)) < 100 for block in board.blocks)
    form = (await world.alice.click(board, "guess")).modal["components"]
    assert len(form) <= 5 and sum(part.get("content", "").count("**Board") for part in form) == 4
    await world.alice.slash("style", display="emoji")
    end = await world.alice.guess("keyboard")
    assert "Out of turns" in end and len(end.text.splitlines()) <= 16
    assert "**9\\. KEYBOARD**" in await world.alice.slash("review")
