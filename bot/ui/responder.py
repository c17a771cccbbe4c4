"""Answers one interaction within Discord's three seconds, however long the work takes."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

import aiohttp
import discord
from discord.http import Route
from discord.webhook.async_ import async_context

from bot.errors import Refusal
from bot.runtime.metrics import Metrics
from bot.ui.card import Card
from bot.ui.forms import Form

_log = logging.getLogger(__name__)

_DEFER_AFTER_SECONDS = 2.3  # later than the database gives up, so that its "try again" goes out directly
_SEND_SECONDS = 15
_NEW_MESSAGE, _PRIVATE, _COMPONENTS_V2 = 4, 1 << 6, 1 << 15
_ALREADY_ANSWERED = 40060
_FILE_REFUSED = (40005, 50013, 400001)  # too large; no permission; uploads limited in this server


class Responder:
    def __init__(self, interaction: discord.Interaction, metrics: Metrics) -> None:
        self._interaction, self._metrics = interaction, metrics
        self._received = time.perf_counter()
        self._deferring: asyncio.Task[None] | None = None
        self._answered_already = False
        self._timer = asyncio.get_running_loop().call_later(_DEFER_AFTER_SECONDS, self.defer)

    def defer(self) -> None:
        """Show "thinking...". Always privately, since a defer fixes who sees what follows, a refusal too."""
        self._timer.cancel()
        self._deferring = self._deferring or asyncio.create_task(self._send_defer())

    async def send(self, answer: Card | Form) -> None:
        """Raises only if the answer could not be made; a failure to deliver it is logged."""
        try:
            async with asyncio.timeout(_SEND_SECONDS):
                await (self._send_form(answer) if isinstance(answer, Form) else self._send_card(answer))
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            self._undelivered(error)
        finally:
            self._timer.cancel()

    async def _send_form(self, form: Form) -> None:
        if self._deferring:
            raise Refusal("That took too long to open. Please try again.")
        await self._respond(lambda: self._interaction.response.send_modal(form.modal()))

    async def _send_card(self, card: Card) -> None:
        if card.file and self._interaction.guild_id and not self._interaction.app_permissions.attach_files:
            card = card.without_file()
        try:
            await self._deliver(card)
        except discord.HTTPException as error:
            if not (card.file and (error.status in (403, 413) or error.code in _FILE_REFUSED)):
                raise
            await self._deliver(card.without_file())

    async def _deliver(self, card: Card) -> None:
        interaction, files = self._interaction, await card.files()
        if not self._deferring:
            await self._respond(lambda: _first_response(interaction, card, files))
            return
        await self._deferring
        # The first response may be another process's whole answer, or our own defer whose receipt was lost.
        if self._answered_already and not (await interaction.original_response()).flags.loading:
            return
        if card.public:
            # The private placeholder must be filled first, or the follow-up would fill it and stay private.
            await interaction.edit_original_response(content="Done.")
            await interaction.followup.send(view=card.view(), files=files)
            await interaction.delete_original_response()
        else:
            await interaction.edit_original_response(view=card.view(), attachments=files)

    async def _send_defer(self) -> None:
        try:
            await self._respond(lambda: self._interaction.response.defer(ephemeral=True, thinking=True))
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            self._undelivered(error)

    async def _respond(self, request: Callable[[], Awaitable[object]]) -> None:
        self._timer.cancel()
        try:
            await request()
        except aiohttp.ClientConnectionError:
            await request()  # safe to repeat: Discord takes only one first response
        self._metrics.answer_seconds.observe(time.perf_counter() - self._received)

    def _undelivered(self, error: Exception) -> None:
        if isinstance(error, discord.HTTPException) and error.code == _ALREADY_ANSWERED:
            self._answered_already = True  # by a retry, a repeat, or another process on the same shard
            return
        self._metrics.errors.labels("delivery").inc()
        cause = f"HTTP {error.status}, code {error.code}" if isinstance(error, discord.HTTPException) else "no answer"
        _log.warning("Discord did not take the reply to %s: %s (%s)", self._interaction.id, type(error).__name__, cause)


def _first_response(interaction: discord.Interaction, card: Card, files: list[discord.File]) -> Awaitable[object]:
    for file in files:
        file.reset()  # this may be a retry
    if card.in_place:
        return interaction.response.edit_message(view=card.view(), attachments=files)
    if files:
        return interaction.response.send_message(view=card.view(), files=files, ephemeral=not card.public)
    # The usual case. `send_message` would ask Discord to send the whole message back, and then parse it.
    flags = _COMPONENTS_V2 | (0 if card.public else _PRIVATE)
    message = {"flags": flags, "components": card.components(), "allowed_mentions": {"parse": []}}
    path = "/interactions/{webhook_id}/{webhook_token}/callback"
    route = Route("POST", path, webhook_id=interaction.id, webhook_token=interaction.token)
    return async_context.get().request(route, interaction._session, payload={"type": _NEW_MESSAGE, "data": message})
