"""Rules of Discord's that simcord does not have, against the stand-in."""

import pytest

from bot.service import housekeeping
from bot.store import timers
from bot.store.remind import TIMER
from tests.loopback import GUILD, USER
from tests.process.rig import sql

pytestmark = pytest.mark.slow

OTHER = GUILD + (1 << 22)


async def test_a_server_with_only_the_commands_keeps_its_data_and_is_told_to_invite_the_bot(wired, database_url):
    async with wired() as w:
        discord, here = w.discord, {"guild": OTHER, "admin": True}
        discord.commands_only.add(OTHER)
        assert "won in 1" in (await discord.slash("daily", word="abide", **here)).text
        for command, options in (
            ("remind", {"hour": 9}),
            ("wordle-admin show", {}),
            ("wordle-admin daily", {"hour": 9}),
        ):
            assert "[invite me](<https://discord.com/oauth2/" in (await discord.slash(command, **options, **here)).text
        assert "invite me" in (await discord.slash("race", minutes=15, **here)).text

        await discord.slash("daily")
        discord.guilds.pop(GUILD)  # it removes the bot while that is away
        w.bot._connection._remove_guild(w.bot.get_guild(GUILD))
        await w.bot.get_cog("Housekeeping").on_shard_ready(0)
        while await w.bot.database.write(housekeeping.purge_left_server, w.bot.now() + 31 * 86400, [0], 1):
            pass
        assert sql(database_url, "SELECT server_id FROM games") == [(OTHER,)]


async def test_no_two_forms_have_the_same_id(wired):
    async with wired() as w:
        board = await w.discord.slash("daily")
        for turn, word in enumerate(("crane", "moist"), 1):
            form = await w.discord.click(board, "Guess")
            assert form.modal["title"] == f"Guess {turn} of 6"
            board = await w.discord.submit(form, word)
        await w.discord.slash("wordle challenge")
        await w.discord.slash("wordle challenge")
        assert len(w.discord.forms) == 4


@pytest.mark.parametrize("lacks_message", [False, True])
async def test_a_form_works_after_its_message_has_gone(wired, lacks_message):
    async with wired() as w:
        discord = w.discord
        discord.submits_lack_deleted_message = lacks_message
        for command in ("wordle start", "daily"):
            board = await discord.slash(command)
            form = await discord.click(board, "Guess")
            board.messages[0].deleted = True
            played = await w.settled(discord.submit(form, "crane"))
            assert "5 turns left" in played.text and played.ephemeral == (command == "daily")
        assert len(discord.messages()) == 1


async def test_a_board_that_automod_refuses_is_shown_to_its_player_with_the_reason(wired):
    async with wired(user_installs=True) as w:
        discord, there = w.discord, {"guild": OTHER, "user_install": True}
        discord.automod[OTHER + 1] = "moist"
        board = await discord.slash("wordle start", **there)
        by_form = await w.settled(discord.submit(await discord.click(board, "Guess"), "moist"))
        typed = await w.settled(discord.slash("guess", word="crane", **there))
        for reply, turns in ((by_form, 5), (typed, 4)):
            assert reply.ephemeral and "AutoMod" in reply.text and f"{turns} turns left" in reply.text


@pytest.mark.parametrize(("code", "stops"), [(40004, False), (50007, True), (50278, True), (10013, True)])
async def test_a_reminder_has_a_notification_and_stops_only_for_closed_dms(wired, database_url, code, stops):
    async with wired() as w:
        discord, timer = w.discord, timers.Timer(TIMER, GUILD, USER)
        await discord.slash("remind", hour=w.bot.now() % 86400 // 3600)
        refusal = discord.fail("POST /channels/*/messages", 403, code=code)
        for _ in range(1 if stops else 2):
            await w.bot.timers._run(w.bot.timers._jobs[TIMER], timer)
        assert not refusal.remaining and ("refused my DM" in (await discord.slash("remind")).text) == stops
        assert len(discord.dms()) == (not stops)
        for dm in discord.dms():
            assert "Today's puzzle is waiting" in dm.notification
            assert "reminder is off" in (await discord.click(dm, "Turn off")).text and not dm.content


async def test_without_the_bot_a_buried_board_is_edited_where_it_is(wired):
    async with wired(user_installs=True) as w:
        discord = w.discord
        board = await w.settled(discord.slash("wordle start", user_install=True, guild=OTHER))
        discord.say("Any ideas?", channel=OTHER + 1)
        edited = await w.settled(discord.submit(await discord.click(board, "Guess"), "crane"))
        assert edited.original is board.original and "CRANE" in edited.text


async def test_a_guess_by_button_brings_a_buried_board_to_the_bottom(wired):
    async with wired() as w:
        discord = w.discord
        board = await w.settled(discord.slash("wordle start"))
        await discord.slash("hint")  # a private message buries nothing
        edited = await w.settled(discord.submit(await discord.click(board, "Guess"), "crane"))
        assert edited.original is board.original

        chat = discord.say("Any ideas?")
        moved = await w.settled(discord.submit(await discord.click(board, "Guess"), "moist"))
        assert discord.messages() == [chat, moved.original] and "MOIST" in moved.text
