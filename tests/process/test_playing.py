"""Games and races in a real process. A start takes over a second, so each test makes several checks."""

import asyncio
import re
from copy import copy

from tests.loopback import GUILD, USER
from tests.process.rig import refused, restart, rows, secret, sql
from tests.released import SERVER, restore

ALICE, BOB = USER, USER + 2


async def test_a_game_with_hints_is_killed_in_the_middle_and_carries_on(discord, start, database_url, tmp_path):
    bot = await start("", LOG_LEVEL="DEBUG")
    word = secret(database_url, await discord.slash("wordle start"))
    board = await discord.slash("guess", word="Tares ")
    assert rows(board) == ["tares"]
    hint = await discord.slash("hint")
    assert hint.ephemeral and " fit" in hint.text
    form = await discord.click(board, "Guess", user=BOB)
    daily = await discord.slash("daily")
    await discord.submit(await discord.slash("wordle challenge", channel=GUILD + 2), "zephyr")

    await restart(bot, database_url)

    board = await discord.submit(form, "mynas")  # the form was opened by the process that died
    assert rows(board) == ["tares", "mynas"] and "1 hint taken" in board.text and not board.ephemeral
    nudge = await discord.click(board, "Hint")
    best = await discord.click(nudge, "Best move")
    assert nudge.ephemeral and best.ephemeral and "Best move" in best.text
    for open_secret in (word, secret(database_url, daily), "zephyr"):
        # The bot's own sentences hold a few five-letter words, and so may the folder's name.
        log = "\n".join(line for line in bot.output.splitlines() if not _is_fixed_text(line))
        assert not re.search(rf"\b{open_secret}\b", log, re.IGNORECASE)
    old_board = copy(board.messages[0])
    won = await discord.submit(await discord.click(board, "Guess"), word)
    assert rows(won) == ["tares", "mynas", word] and "won in 3 guesses" in won.text and "3 hints taken" in won.text
    assert "TARES" in (await discord.click(won, "Review")).text

    next_board = await discord.click(won, "Play again")
    for stale in (await discord.click(old_board, "Guess"), await discord.submit(form, "soare")):
        assert stale.ephemeral and "That game is over" in stale.text
    assert not next_board.ephemeral and rows(await discord.slash("wordle board")) == []

    assert await bot.stop() == 0
    assert not re.search(r"token\d", bot.output), "an interaction's token is in the log"
    assert f"Games are stored in {tmp_path / 'wordle.db'}" in bot.output
    asked_for = 1 << 10 | 1 << 11 | 1 << 15 | 1 << 16
    invite = re.search(r"https://discord.com/oauth2/authorize\?client_id=\d+&scope=(\S+)&permissions=(\d+)", bot.output)
    assert invite.groups() == ("bot+applications.commands", str(asked_for))
    assert [session.intents for session in discord.gateway.identifies] == [1, 1], "only the guilds intent"
    assert len(discord.syncs) == 1 and not refused(discord)


def _is_fixed_text(line):
    return bool(
        re.match(r"Logged in as|Invite the bot|Games are stored", line)
        or re.search(r"using static token$|has connected to Gateway|Registered \d+ commands\.$", line)
    )


async def test_races_and_repeats_count_once(discord, start, any_database_url):
    await start(any_database_url)
    for channel in range(GUILD + 1, GUILD + 4):
        starts = await _at_once(discord, "wordle start", channel=channel)
        (started,) = [reply for reply in starts if not reply.ephemeral]
        assert sum("already running" in reply.text for reply in starts) == 1
        await discord.resend(started)

        guesses = await asyncio.gather(
            discord.slash("guess", channel=channel, user=ALICE, word="tares"),
            discord.slash("guess", channel=channel, user=BOB, word="mynas"),
        )
        assert sorted(len(rows(reply)) for reply in guesses) == [1, 2]
        await discord.resend(guesses[0])

        answers = await _at_once(discord, "guess", channel=channel, word=secret(any_database_url, started))
        winner, other = sorted(answers, key=lambda reply: reply.ephemeral)
        assert len(rows(winner)) == 3 and not winner.ephemeral
        assert other.ephemeral and f"**user{winner.user}** won" in other.text

        await asyncio.sleep(0.002)  # ids tell milliseconds apart
        await discord.slash("wordle start", channel=channel)
        for late in answers:  # their game has left the seat, and neither may play in the next
            await discord.resend(late)
        assert rows(await discord.slash("wordle board", channel=channel)) == []
    assert sql(any_database_url, "SELECT count(*) FROM games") == [(2 * 3,)]
    assert sql(any_database_url, "SELECT count(*) FROM moves") == [(3 * 3,)]


async def _at_once(discord, command, **options):
    return await asyncio.gather(*(discord.slash(command, user=user, **options) for user in (ALICE, BOB)))


async def test_a_channel_game_a_daily_and_a_race_at_once_on_what_release_1_1_0_stored(discord, start, tmp_path):
    url = restore(tmp_path / "wordle.db", "1.1.0")
    bot = await start(url)
    (copy_made,) = tmp_path.glob("before-upgrade-*")
    assert str(copy_made) in bot.output

    ada, ben = ({"guild": SERVER, "channel": SERVER + 11, "user": SERVER + number} for number in (1, 2))
    assert rows(await discord.slash("guess", word="tares", **ada))[:2] == ["crane", "speed"]  # the stored game
    daily = await discord.slash("daily", **ada)
    question = await discord.slash("guess", word="mynas", **ada)
    assert rows(await discord.click(question, "In my daily")) == ["mynas"]
    no_hints = await discord.slash("hint", **ada)
    assert "turned off" in no_hints.text
    assert "channel's game" in (await discord.click(no_hints, "In this channel")).text

    racing = await discord.click(await discord.slash("race", **ben), "Join", user=ada["user"])
    racing = await discord.submit(await discord.click(racing, "Guess"), "soare")
    ((race_word,),) = sql(url, "SELECT words FROM races WHERE channel_id = :channel", channel=ada["channel"])
    won = await discord.click(await discord.slash("guess", word=race_word, **ada), "In my race")
    assert won.ephemeral and "found it in 2" in won.text
    await discord.slash("daily", **ada)
    won = await discord.click(await discord.slash("guess", word=secret(url, daily), **ada), "In my daily")
    assert won.ephemeral and "won in 2" in won.text
    shown = " ".join(message.text for message in discord.history[ada["channel"]].values() if not message.ephemeral)
    assert "MYNAS" not in shown and "SOARE" not in shown
    assert "won in 5" in (await discord.slash("guess", word="abide", **ben)).text
