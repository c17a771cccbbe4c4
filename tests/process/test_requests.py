"""What the bot sends fits Discord's own description of its API."""

import pytest

from tests.loopback import GUILD, openapi

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not openapi.description(), reason=openapi.ABSENT)]


async def test_every_kind_of_request(discord, start):
    discord.add_entry_point()
    bot = await start("")
    await discord.slash("wordle-admin daily", admin=True, channel_=GUILD + 1, hour=0)
    await discord.autocomplete("wordle-admin daily", "timezone", "Lon", admin=True)
    await discord.submit(await discord.click(await discord.slash("wordle start"), "Guess"), "tares")
    await discord.slash("guess", word="mynas")
    await discord.slash("hint")
    await discord.slash("style", display="picture")
    await discord.submit(await discord.click(await discord.slash("daily"), "Guess"), "tares")
    for command in ("wordle board", "wordle help", "stats", "leaderboard", "privacy export", "privacy delete"):
        await discord.slash(command)
    await bot.stop()
    await bot.start(wait=False)  # it looks for due recaps as it starts
    await discord.until(lambda: discord.posted)

    responses = {request.body["type"] for request in discord.requests if request.route.endswith("/callback")}
    assert responses >= {4, 7, 8, 9} and any(request.uploads for request in discord.requests)
    assert not openapi.problems(discord.requests)
