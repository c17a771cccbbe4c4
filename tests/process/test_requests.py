"""What the bot sends fits Discord's own description of its API."""

import pytest

from tests.loopback import GUILD, openapi
from tests.loopback.library import serving
from tests.tour import TOURS
from tests.world import running

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not openapi.description(), reason=openapi.ABSENT)]


async def test_starting_registering_suggesting_and_posting(discord, database_url):
    discord.add_entry_point()
    async with serving(discord, database_url, "abide"):
        await discord.slash("wordle-admin daily", admin=True, channel_=GUILD + 1, hour=0)
        await discord.autocomplete("wordle-admin daily", "timezone", "Lon", admin=True)
        await discord.slash("style", display="picture")
        await discord.submit(await discord.click(await discord.slash("wordle start"), "Guess"), "tares")
        await discord.slash("privacy export")
        await discord.until(lambda: discord.posted)

    responses = {request.body["type"] for request in discord.requests if request.route.endswith("/callback")}
    assert responses >= {4, 5, 7, 8, 9} and any(request.uploads for request in discord.requests)
    assert not openapi.problems(discord.requests)


@pytest.mark.parametrize("name", TOURS)
async def test_every_message_of_a_tour(database_url, name):
    async with running(database_url, TOURS[name].ANSWERS) as world:
        world.env.http_requests.clear()
        assert [scene async for scene in TOURS[name].scenes(world)]
        assert not openapi.problems(openapi.from_simcord(world.env.http_requests))
