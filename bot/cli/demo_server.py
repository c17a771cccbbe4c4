"""The real bot in simcord's simulated Discord, with a throwaway database."""

import asyncio
import re
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import discord
import simcord

from bot.client import WordleBot
from bot.service.wordlists import WordLists
from bot.store.database import Database

# In the preview, Enter picks from a list, and does not always send.
HOW_TO_TRY = "Type /wordle start, press Enter, and click the arrow to send it. Then try /guess crane, and /hint."

_SLOWEST_ANSWER_SECONDS = 30
_TYPED_GUESS = re.compile(r"/(guess|daily)\s+(?:word:)?(.{1,100})")


class Stage(NamedTuple):
    env: simcord.Env
    channel: simcord.ChannelHandle
    players: tuple[simcord.MemberActor, simcord.MemberActor]  # the first is an admin


@asynccontextmanager
async def staged(lists: WordLists) -> AsyncIterator[Stage]:
    with (
        TemporaryDirectory(prefix="wordle-demo-") as folder,
        closing(Database(f"sqlite:///{Path(folder) / 'demo.db'}")) as database,
    ):
        bot = WordleBot(database, lists)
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
                yield Stage(env, guild.create_text_channel("wordle", topic=HOW_TO_TRY), (first, second))
            finally:
                await env.shutdown()


async def play_typed_guesses(stage: Stage, preview: simcord.Preview) -> None:
    """Discord runs "/guess crane" as typed. The preview posts it as chat, unless /guess was picked from its list."""
    posted: asyncio.Queue[Any] = asyncio.Queue()
    stage.env.backend.subscribers.append(lambda event, data: posted.put_nowait((event, data)))
    players = {str(player.id): player for player in stage.players}
    while True:
        event, message = await posted.get()
        if event != "MESSAGE_CREATE" or not (typed := _TYPED_GUESS.fullmatch(message["content"].strip())):
            continue
        for _ in range(_SLOWEST_ANSWER_SECONDS * 10):
            await asyncio.sleep(0.1)
            with suppress(simcord.SetupError):  # it takes one action at a time, and the browser's may be under way
                await players[message["author"]["id"]].slash(stage.channel, typed[1], word=typed[2])
                break
        with suppress(simcord.SetupError):
            await preview.refresh()
