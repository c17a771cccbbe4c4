"""Playing where the bot is only installed for a user: in a group DM, or a server that lacks it."""

from types import SimpleNamespace
from unittest import mock

import discord
import pytest

from bot.store import schema
from tests.cogs.days import rows, tidy
from tests.cogs.test_housekeeping import remove_bot
from tests.world import sending

GUILD_INSTALL, USER_INSTALL, GROUP_DM = 0, 1, 2


@pytest.mark.parametrize("allowed", [False, True])
async def test_commands_are_offered_only_where_they_can_work(start, allowed):
    with mock.patch.object(discord.AppInfo, "user_integration_config", SimpleNamespace() if allowed else None):
        tree = (await start("abide")).bot.tree
    commands = [command.to_dict(tree) for command in tree.get_commands()]
    anywhere = {command["name"] for command in commands if USER_INSTALL in command["integration_types"]}
    assert anywhere == {command["name"] for command in commands if GROUP_DM in command["contexts"]}
    assert anywhere == (
        {"wordle", "practice", "guess", "hint", "review", "solve", "stats", "style", "privacy"} if allowed else set()
    )


async def test_a_game_in_a_server_without_the_bot_outlives_that_servers_data(world):
    await world.alice.slash("daily")
    by_alice = {str(USER_INSTALL): str(world.alice.id)}
    with sending(authorizing_integration_owners=by_alice), mock.patch.object(world.bot, "get_guild", lambda _: None):
        await world.alice.slash("wordle start")
        world.clock.advance(minutes=20)
        assert "Bob: CRANE" in await world.bob.guess("crane")
        assert "daily" not in (await world.bob.slash("wordle help")).buttons
    assert not [request for request in world.env.http_requests if request.path.startswith("/channels/")]

    await remove_bot(world)
    await tidy(world, "2026-05-01T00:00Z")
    assert [(game.kind, game.place) for game in await rows(world, schema.games)] == [("channel", "user_install")]
    assert await rows(world, schema.servers) == []


async def test_a_group_dm_has_a_shared_game(world):
    alice = world.alice.in_dm()
    with sending(context=GROUP_DM, authorizing_integration_owners={str(USER_INSTALL): str(alice.id)}):
        await alice.slash("wordle start")
        assert "**Alice** won" in await alice.guess("abide")
        assert (await alice.slash("wordle challenge")).modal
    (game,) = await rows(world, schema.games)
    assert game.server_id == game.channel_id and await rows(world, schema.servers) == []
