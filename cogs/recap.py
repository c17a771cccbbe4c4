"""Posts each server's daily recap."""

import asyncio
import logging

import aiohttp
import discord
from discord.ext import commands, tasks

from bot.client import WordleBot
from bot.runtime.logs import logged
from bot.store import gates, recaps
from bot.store.database import PATIENT
from bot.store.recaps import Claim
from bot.ui.daily import recap

_log = logging.getLogger(__name__)

_POSTS_A_SECOND = 20  # over all processes; Discord allows a bot 50 requests
_STEP_SECONDS = recaps.LEASE_SECONDS / 3  # to claim, and again to send: both end within the lease
_LONGEST_PAUSE = 5  # seconds for all recaps after a rate limit, which may be only one channel's slow mode
_TURNED_AWAY = (401, 429, 503)  # any other error from Discord's side can follow a post that arrived
_REFUSALS = {
    10003: "the channel no longer exists",
    50001: "I lack the View Channel permission there",
    50013: "I lack the Send Messages permission there",
}


class Recap(commands.Cog):
    def __init__(self, bot: WordleBot) -> None:
        self._bot = bot

    async def cog_load(self) -> None:
        self.post_due.start()

    async def cog_unload(self) -> None:
        self.post_due.cancel()

    @tasks.loop(seconds=10)
    async def post_due(self) -> None:
        bot = self._bot
        # A slow post holds up no other: the group waits for it only once nothing more is due.
        async with asyncio.TaskGroup() as posts:
            with logged("Looking for recaps"):
                while await bot.database.read(recaps.due, bot.now(), 1) and not bot.stopping:
                    await gates.pass_gate(bot.database, "recaps", 1.0)
                    for server_id in await bot.database.write(recaps.lease, bot.now(), _POSTS_A_SECOND):
                        posts.create_task(self._post(server_id))

    async def _post(self, server_id: int) -> None:
        bot = self._bot
        if bot.stopping:
            return
        with bot.work_in_hand(), logged(f"The recap of server {server_id}"):
            claim = await bot.database.write(recaps.claim, server_id, bot.now(), seconds=_STEP_SECONDS)
            if claim is None:
                return
            view, nonce = recap(claim.yesterday).view(), f"{server_id:x}-{claim.day.toordinal():x}"
            try:
                async with asyncio.timeout(_STEP_SECONDS):
                    await bot.get_partial_messageable(claim.channel_id).send(view=view, nonce=nonce)
            except (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError) as error:
                await self._failed(claim, error)
            else:
                await bot.database.write(recaps.posted, claim, bot.now(), seconds=PATIENT)

    async def _failed(self, claim: Claim, error: Exception) -> None:
        _log.warning("The recap of server %s was not confirmed: %r", claim.server_id, error)
        database = self._bot.database
        status, code = (error.status, error.code) if isinstance(error, discord.HTTPException) else (0, 0)
        if status in (400, 403, 404):
            reason = _REFUSALS.get(code, f"Discord refused it (HTTP {status}, code {code})")
            await database.write(recaps.refused, claim, self._bot.now(), reason, seconds=PATIENT)
        elif isinstance(error, discord.RateLimited):
            await database.write(gates.hold, "recaps", min(error.retry_after, _LONGEST_PAUSE), seconds=PATIENT)
            await database.write(recaps.release, claim, seconds=PATIENT)
        elif status in _TURNED_AWAY or isinstance(error, aiohttp.ClientConnectorError):
            await database.write(recaps.release, claim, seconds=PATIENT)
        # Otherwise the post may have arrived, so the claim stands.


async def setup(bot: WordleBot) -> None:
    await bot.add_cog(Recap(bot))
