"""Posts each server's daily recap."""

import asyncio
import logging

import aiohttp
import discord
from discord.ext import commands, tasks

from bot.client import WordleBot
from bot.logs import logged
from bot.store import gates, recaps
from bot.store.database import PATIENT
from bot.store.recaps import Claim
from bot.ui.daily import recap

_log = logging.getLogger(__name__)

_POSTS_A_SECOND = 20  # over all processes; Discord allows a bot 50 requests
_SEND_SECONDS = recaps.LEASE_SECONDS - 10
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
                    for claim in await bot.database.write(recaps.claim_due, bot.now(), _POSTS_A_SECOND):
                        posts.create_task(self._post(claim))

    async def _post(self, claim: Claim) -> None:
        bot = self._bot
        with bot.work_in_hand(), logged(f"The recap of server {claim.server_id}"):
            try:
                card = recap(await bot.database.read(recaps.summary, claim, bot.now(), seconds=_SEND_SECONDS / 2))
            except Exception:
                await bot.database.write(recaps.release, claim, seconds=PATIENT)
                raise
            try:
                async with asyncio.timeout(_SEND_SECONDS / 2):
                    nonce = f"{claim.server_id:x}-{claim.day.toordinal():x}"
                    await bot.get_partial_messageable(claim.channel_id).send(view=card.view(), nonce=nonce)
            except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
                await self._failed(claim, error)
            else:
                await bot.database.write(recaps.settle, claim, bot.now(), None, seconds=PATIENT)

    async def _failed(self, claim: Claim, error: Exception) -> None:
        _log.warning("The recap of server %s was not posted: %r", claim.server_id, error)
        database = self._bot.database
        if isinstance(error, discord.HTTPException) and error.status in (400, 403, 404):
            reason = _REFUSALS.get(error.code, f"Discord refused it (HTTP {error.status}, code {error.code})")
            await database.write(recaps.settle, claim, self._bot.now(), reason, seconds=PATIENT)
        elif isinstance(error, discord.HTTPException | aiohttp.ClientConnectorError):
            await database.write(recaps.release, claim, seconds=PATIENT)
        # Otherwise the post may have arrived, so the claim stands.


async def setup(bot: WordleBot) -> None:
    await bot.add_cog(Recap(bot))
