"""Helpers that post Wordle results in a simulated server, and count them."""

import itertools
from datetime import UTC, datetime
from functools import partialmethod
from unittest import mock

import discord
from simcord.backend.models import Overwrite, User

from bot.client import WordleBot
from bot.store.schema import nyt_results, tracked_channels
from tests.cogs.days import rows, tick
from tests.world import seen
from wordle.shares import ACTIVITY_ID, puzzle_of_day

TODAY = 1719  # the puzzle of 2026-03-04, where the world's clock starts
_SERIALS = itertools.count()


def share(guesses, puzzle=TODAY):
    """`guesses` is None for a loss."""
    grid = ["⬛🟨⬛⬛🟩"] * 6 if guesses is None else ["⬛🟨⬛⬛🟩"] * (guesses - 1) + ["🟩🟩🟩🟩🟩"]
    return "\n".join([f"Wordle {puzzle:,} {guesses or 'X'}/6", "", *grid])


def summary(*lines, streak=11):
    return "\n".join([f"**Your group is on an {streak} day streak!** 🔥 Here are yesterday's results:", *lines])


def _at_the_worlds_time(world):
    """A message's id gives its time, and simcord's own clock is not the world's."""
    first_id = discord.utils.time_snowflake(datetime.fromtimestamp(world.clock(), UTC))
    return mock.patch.object(world.env.backend, "snowflake", lambda: first_id + next(_SERIALS))


async def post(world, player, text):
    with _at_the_worlds_time(world):
        return await player.actor.send(player.channel, text)


async def edit(world, player, message, text):
    now = datetime.fromtimestamp(world.clock(), UTC).isoformat()
    with mock.patch.object(world.env.backend, "now_iso", lambda: now):
        await player.actor.edit(message, text)


async def activity_posts(world, text, *, laid_out=False, played_by=None, channel=None):
    """A message of the official Activity. `laid_out` puts its text in a container, with no content."""
    backend, channel, fields = world.env.backend, channel or world.channel, {}
    backend.users.setdefault(ACTIVITY_ID, User(id=ACTIVITY_ID, name="Wordle", bot=True))
    if laid_out:
        text, fields = (
            "",
            {"flags": 1 << 15, "components": [{"type": 17, "components": [{"type": 10, "content": text}]}]},
        )
    if played_by:
        user = {"id": str(played_by.id), "username": played_by.actor.name, "discriminator": "0", "avatar": None}
        fields["interaction_metadata"] = {"id": "1", "type": 2, "user": user, "authorizing_integration_owners": {}}
    with _at_the_worlds_time(world):
        message = backend.create_message(channel.id, ACTIVITY_ID, text, **fields)
    await world.env.settle()
    return next(found for found in channel.history() if found.id == message.id)


async def count(player, message):
    return seen(await player.actor.context_menu(player.channel, "Count Wordle result", message), player)


async def count_own(world, player, text):
    return await count(player, await post(world, player, text))


async def read_messages(world):
    """Restart the bot with WORDLE_READ_MESSAGES on."""
    with mock.patch.object(WordleBot, "__init__", partialmethod(WordleBot.__init__, read_messages=True)):
        await world.restart()


async def let_bot(world, **permissions):
    """Set the bot's own permissions in the world's channel."""
    allow, deny = discord.PermissionOverwrite(**permissions).pair()
    world.env.backend.set_overwrite(world.channel.id, Overwrite(world.bot.user.id, 1, allow.value, deny.value))
    await world.env.settle()


async def track(world, **options):
    return await world.admin.slash("wordle-admin track", **options)


async def read_history(world):
    """Track the world's channel, and read all of it."""
    await world.admin.click(await track(world, channel=world.channel), "history-read")
    while (await rows(world, tracked_channels))[0].history == "reading":
        await tick(world)


async def stored(world):
    """The guesses, by player and puzzle."""
    return {(row.player_id, puzzle_of_day(row.day)): row.guesses for row in await rows(world, nyt_results)}
