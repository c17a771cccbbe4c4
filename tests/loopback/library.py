"""discord.py logged in to a stand-in, in the test's own process. This is far cheaper than starting a bot."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from typing import Any
from unittest import mock

import discord
import yarl

from bot.client import WordleBot
from bot.delivery import calls
from bot.service.wordlists import WordLists
from bot.store.database import Database

from .driver import LoopbackDiscord
from .server import API


@asynccontextmanager
async def logged_in(stand_in: LoopbackDiscord, **options: Any) -> AsyncIterator[discord.Client]:
    """The client does not open the gateway until its `connect` is run."""
    options = {"intents": discord.Intents(guilds=True), "http_trace": calls.tracing(), **options}
    with _pointed_at(stand_in):
        async with discord.Client(**options) as client:
            await client.login(stand_in.token)
            yield client


@asynccontextmanager
async def serving(stand_in: LoopbackDiscord, database_url: str, *answers: str) -> AsyncIterator[WordleBot]:
    """The whole bot, connected."""
    with _pointed_at(stand_in), closing(Database(database_url)) as database:
        bot = WordleBot(database, WordLists(answers or None, None))
        bot._connection.guild_ready_timeout = 0.05  # or it waits two seconds for more servers
        with closing(bot.solver), closing(bot.file_reader), mock.patch("bot.runtime.identifying._SPACING_SECONDS", 0):
            async with bot:
                await bot.login(stand_in.token)
                connection = asyncio.create_task(bot.connect())
                await bot.wait_until_ready()
                yield bot
            await connection


@contextmanager
def _pointed_at(stand_in: LoopbackDiscord) -> Iterator[None]:
    gateway = yarl.URL(stand_in.origin).with_scheme("ws") / "gateway"
    with (
        mock.patch.object(discord.http.Route, "BASE", stand_in.origin + API),
        mock.patch.object(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway),
    ):
        yield
