"""The real bot in simcord's simulated Discord, with a throwaway database."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import discord
import simcord
from simcord.backend.cdn import CDN_BASE

from bot.client import WordleBot
from bot.service.wordlists import WordLists
from bot.store.database import Database
from bot.ui.tiles import picture_of

HOW_TO_TRY = "Type /wordle start and press Enter. Then try /guess crane, /hint kind:best and /daily."

_SLOWEST_ANSWER_SECONDS = 30


class Stage(NamedTuple):
    env: simcord.Env
    channel: simcord.ChannelHandle
    players: tuple[simcord.MemberActor, simcord.MemberActor]  # the first is an admin
    roles: tuple[simcord.RoleHandle, ...]


@asynccontextmanager
async def staged(word_lists: WordLists) -> AsyncIterator[Stage]:
    with (
        TemporaryDirectory(prefix="wordle-demo-") as folder,
        closing(Database(f"sqlite:///{Path(folder) / 'demo.db'}")) as database,
    ):
        bot = WordleBot(database, word_lists)
        env = simcord.Env(bot, settle_timeout=_SLOWEST_ANSWER_SECONDS)
        env.backend.bot_user.name = "Wordle"
        env.backend.clock.advance(time.time() - env.now().timestamp())  # it starts at a fixed date
        with closing(bot.solver):
            await env.start()
            try:
                guild = env.create_guild("Demo")
                admin = guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
                first = guild.add_member(env.create_user("Player 1"), roles=[admin])
                second = guild.add_member(env.create_user("Player 2"))
                channel = guild.create_text_channel("wordle", topic=HOW_TO_TRY)
                yield Stage(env, channel, (first, second), (admin, guild.create_role("Champion")))
            finally:
                await env.shutdown()


def tile_pictures(bot: WordleBot) -> dict[str, tuple[str, bytes]]:
    """What simcord's page needs to draw the tiles, whose uploads it does not keep."""
    return {f"{CDN_BASE}/emojis/{id_}.png": (f"{name}.png", picture_of(name)) for name, id_ in bot.tiles.ids.items()}
