"""discord.py logged in to a stand-in, in the test's own process. This is far cheaper than starting a bot."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any
from unittest import mock

import discord
import yarl

from bot.runtime import rest

from .driver import LoopbackDiscord
from .server import API


@asynccontextmanager
async def logged_in(stand_in: LoopbackDiscord, **options: Any) -> AsyncIterator[discord.Client]:
    """The client does not open the gateway until its `connect` is run."""
    gateway = yarl.URL(stand_in.origin).with_scheme("ws") / "gateway"
    options = {"intents": discord.Intents(guilds=True), "http_trace": rest.tracing(), **options}
    with (
        mock.patch.object(discord.http.Route, "BASE", stand_in.origin + API),
        mock.patch.object(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway),
    ):
        async with discord.Client(**options) as client:
            await client.login(stand_in.token)
            yield client
