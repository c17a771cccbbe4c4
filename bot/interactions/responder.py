"""Answers one interaction within Discord's three seconds, however long the work takes."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

import aiohttp
import discord

from bot.runtime.metrics import Metrics
from bot.service.refusals import FormTooLate
from bot.ui.card import Card, Form
from wordle.catalogue import Catalogue

_log = logging.getLogger(__name__)

_DEFER_AFTER_SECONDS = 2.3  # later than the database gives up, so that its "try again" goes out directly
_SEND_SECONDS = 15
_ALREADY_ANSWERED = 40060
_FILE_REFUSED = (40005, 50013, 400001)  # too large; no permission; uploads limited in this server


class Sent(NamedTuple):
    """A card that Discord took."""

    message_id: int
    token: str | None  # of the interaction, if that can edit or delete the message for 15 minutes
    is_original: bool  # it is that interaction's first response, not a follow-up


class Responder:
    def __init__(self, interaction: discord.Interaction[Any], metrics: Metrics, say: Catalogue) -> None:
        self._interaction, self._metrics, self._say = interaction, metrics, say
        self._received = time.perf_counter()
        self._deferring: asyncio.Task[None] | None = None
        self._answered_already = False
        self._timer = asyncio.get_running_loop().call_later(_DEFER_AFTER_SECONDS, self.defer)

    def defer(self) -> None:
        """Show "thinking...". Always privately, since a defer fixes who sees what follows, a refusal too."""
        self._timer.cancel()
        self._deferring = self._deferring or asyncio.create_task(self._send_defer())

    async def send(self, reply: Card | Form) -> Sent | None:
        """Raises only if the reply could not be made. A failure to deliver it is logged, and gives None."""
        try:
            async with asyncio.timeout(_SEND_SECONDS):
                if isinstance(reply, Card):
                    return await self._send_card(reply)
                await self._send_form(reply)
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            self._undelivered(error)
        finally:
            self._timer.cancel()
        return None

    async def _send_form(self, form: Form) -> None:
        if self._deferring:
            raise FormTooLate
        await self._respond(lambda: self._interaction.response.send_modal(form.modal()))

    async def _send_card(self, card: Card) -> Sent | None:
        if card.file and self._interaction.guild_id and not self._interaction.app_permissions.attach_files:
            card = card.without_file()
        try:
            return await self._deliver(card)
        except discord.HTTPException as error:
            if not (card.file and (error.status in (403, 413) or error.code in _FILE_REFUSED)):
                raise
            return await self._deliver(card.without_file())

    async def _deliver(self, card: Card) -> Sent | None:
        interaction, files = self._interaction, await card.files()
        if not self._deferring:
            response = await self._respond(lambda: _first_response(interaction, card, files))
            replaced = interaction.message.id if card.in_place and interaction.message else None
            return Sent(replaced or response.message_id, interaction.token, is_original=True)
        await self._deferring
        # The first response may be another process's whole answer, or our own defer whose receipt was lost.
        if self._answered_already and not (await interaction.original_response()).flags.loading:
            return None
        if not card.public:
            filled = await interaction.edit_original_response(view=card.view(), attachments=files)
            return Sent(filled.id, interaction.token, is_original=True)
        # The private placeholder must be filled first, or the follow-up would fill it and stay private.
        await interaction.edit_original_response(content=self._say("Done."))
        followup = await interaction.followup.send(view=card.view(), files=files, wait=True)
        await interaction.delete_original_response()
        return Sent(followup.id, interaction.token, is_original=False)

    async def _send_defer(self) -> None:
        try:
            await self._respond(lambda: self._interaction.response.defer(ephemeral=True, thinking=True))
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            self._undelivered(error)

    async def _respond(self, request: Callable[[], Awaitable[Any]]) -> Any:
        self._timer.cancel()
        try:
            response = await request()
        except aiohttp.ClientConnectionError:
            response = await request()  # safe to repeat: Discord takes only one first response
        self._metrics.answer_seconds.observe(time.perf_counter() - self._received)
        return response

    def _undelivered(self, error: Exception) -> None:
        if isinstance(error, discord.HTTPException) and error.code == _ALREADY_ANSWERED:
            self._answered_already = True  # by a retry, a repeat, or another process on the same shard
            return
        self._metrics.errors.labels("delivery").inc()
        cause = f"HTTP {error.status}, code {error.code}" if isinstance(error, discord.HTTPException) else "no answer"
        _log.warning("Discord did not take the reply to %s: %s (%s)", self._interaction.id, type(error).__name__, cause)


def _first_response(interaction: discord.Interaction[Any], card: Card, files: list[discord.File]) -> Awaitable[Any]:
    for file in files:
        file.reset()  # this may be a retry
    if card.in_place:
        return interaction.response.edit_message(view=card.view(), attachments=files)
    return interaction.response.send_message(view=card.view(), files=files, ephemeral=not card.public)
