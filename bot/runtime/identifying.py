"""Discord's limits on opening gateway sessions, kept across processes and restarts."""

import asyncio
import logging
from typing import Any

import aiohttp
import discord

from bot.errors import Unavailable
from bot.runtime import discord_internals
from bot.runtime.connecting import ask
from bot.store import gates
from bot.store.database import Database

_log = logging.getLogger(__name__)

_SPACING_SECONDS = 5.25  # Discord allows one in five seconds for each bucket
_SPARE_SESSIONS = 10  # using the day's last one resets the bot's token


async def shards_and_limit(client: discord.Client) -> tuple[int, Any]:
    """The number of shards that Discord recommends, and its limit on starting sessions."""
    return await ask(lambda: discord_internals.get_shards_and_limit(client))


async def wait_to_identify(client: discord.Client, database: Database, shard_id: int) -> None:
    try:
        _, limit = await shards_and_limit(client)
    except (discord.DiscordException, aiohttp.ClientError, OSError):
        bucket = 0
    else:
        bucket = shard_id % limit["max_concurrency"]
        if limit["remaining"] <= _SPARE_SESSIONS:
            _log.error("Discord allows few more logins today. Waiting %d s for more.", limit["reset_after"] / 1000)
            await asyncio.sleep(limit["reset_after"] / 1000)
    try:
        await gates.pass_gate(database, f"identify {bucket}", _SPACING_SECONDS)
    except Unavailable:
        await asyncio.sleep(_SPACING_SECONDS)  # connect anyway, so that players at least hear "try again"
