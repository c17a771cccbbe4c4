"""Choosing a champion role where Discord hides channels, as the stand-in does and simcord does not."""

import discord
import pytest

from tests.loopback import GUILD, MANAGE_ROLES, VIEW_CHANNEL, LoopbackDiscord
from tests.loopback.library import serving
from tests.loopback.payloads import OWNER_ID

STAFF = GUILD + 2
MANAGE_MESSAGES, ADMINISTRATOR = discord.Permissions.manage_messages.flag, discord.Permissions.administrator.flag


@pytest.fixture
async def stand_in():
    """`stand_in.role` moderates a private channel."""
    async with LoopbackDiscord() as stand_in:
        stand_in.role = stand_in.add_role()
        stand_in.guilds[GUILD].private_channels[STAFF] = {stand_in.role: VIEW_CHANNEL | MANAGE_MESSAGES}
        stand_in.grant(MANAGE_ROLES)
        yield stand_in


async def choose(stand_in):
    return await stand_in.slash("wordle-admin daily", champion=stand_in.role, user=OWNER_ID, admin=True)


async def test_rights_in_a_hidden_channel_are_left_to_the_admin(stand_in, database_url):
    async with serving(stand_in, database_url, "abide") as bot:
        assert [channel.id for channel in await bot.get_guild(GUILD).fetch_channels()] == [GUILD + 1]
        question = await choose(stand_in)
        assert question.ephemeral and "hidden from me" in question.text
        assert "**Champion role** off" in (await stand_in.slash("wordle-admin show", admin=True)).text
        confirmed = await stand_in.click(question, "Confirm the champion role")
        assert f"<@&{stand_in.role}> moves to" in confirmed.text


async def test_a_channel_that_the_bot_can_view_after_a_restart_is_checked_on_confirming(stand_in, database_url):
    async with serving(stand_in, database_url, "abide"):
        question = await choose(stand_in)
    guild = stand_in.guilds[GUILD]
    guild.private_channels[STAFF][int(guild.bot_role["id"])] = VIEW_CHANNEL
    async with serving(stand_in, database_url, "abide"):
        assert "has moderation rights" in (await stand_in.click(question, "Confirm the champion role")).text
        stand_in.role = stand_in.add_role()
        assert "moves to" in (await choose(stand_in)).text


async def test_nothing_is_hidden_from_an_administrator(stand_in, database_url):
    stand_in.grant(ADMINISTRATOR)
    async with serving(stand_in, database_url, "abide"):
        assert "has moderation rights" in (await choose(stand_in)).text
        stand_in.role = stand_in.add_role()
        assert "moves to" in (await choose(stand_in)).text
