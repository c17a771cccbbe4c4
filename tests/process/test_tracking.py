import time
from datetime import UTC, datetime

from tests.cogs.shares import share
from tests.loopback import GUILD, USER
from tests.process.rig import sql
from wordle.shares import puzzle_of_day


async def test_reading_a_history_carries_on_after_a_kill(discord, start, database_url):
    today = puzzle_of_day(datetime.now(UTC).date())
    for days in range(1, 251):
        discord.say(share(3, today - days), at=time.time() - days * 86400)
    discord.gateway.message_content = True
    bot = await start(database_url, WORDLE_READ_MESSAGES="true")
    offer = await discord.slash("wordle-admin track", channel_=GUILD + 1, admin=True)
    await discord.click(offer, "Read the history", admin=True)
    await discord.until(lambda: "Back to" in offer.text)
    await bot.kill()

    sql(database_url, "UPDATE timers SET due_at = 0")  # in place of waiting for a lease to end
    await bot.start()
    await discord.until(lambda: "whole history" in offer.text)
    assert "Messages read: 250" in offer.text and "Results added: 250" in offer.text

    discord.say(share(2, today), user=USER + 2)
    await discord.until(lambda: sql(database_url, "SELECT COUNT(*) FROM nyt_results") == [(251,)])
    assert "Already counted" in (await discord.message_command("Count Wordle result", discord.messages()[0])).text
