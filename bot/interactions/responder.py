"""Gets the reply to one interaction to its players, once, however long the work takes and whatever fails on the way.

A card goes as the first response if it can. After a defer it goes through the interaction's token, and if that fails
too, a public card is posted in the channel. A private card only ever goes privately.
"""

import asyncio
import io
import logging
import math
import time
from dataclasses import replace
from typing import Any, NamedTuple

import discord

from bot.interactions import retrying
from bot.runtime import rest
from bot.runtime.admission import ANSWER_SECONDS, LATE_SECONDS
from bot.runtime.discord_clock import DiscordClock
from bot.runtime.metrics import Metrics
from bot.runtime.rest import Done, NotSent, Refused, Unknown
from bot.service.refusals import FormTooLate
from bot.ui import refusals
from bot.ui.card import Card, Form
from wordle.catalogue import Catalogue

_log = logging.getLogger(__name__)

_COMMIT_BY_SECONDS = 2.0  # this and the next run from when the interaction was sent
_DEFER_AT_SECONDS = 2.3  # later than the database gives up, so that its "try again" goes out directly
_EDIT_SECONDS, _LOOK_SECONDS, _POST_SECONDS = 15, 3, 15
_AUTOMOD = 200000
_FILE_REFUSED = (40005, 50013, 400001)  # too large; no permission; uploads limited in this server

_Failure = Refused | NotSent | Unknown


class Sent(NamedTuple):
    """A card that Discord took."""

    message_id: int
    token: str | None  # of the interaction, if that can edit or delete the message for 15 minutes
    is_original: bool  # it is that interaction's first response, not a follow-up
    stayed_private: bool = False  # a public card that reached only the player


class Expired(Exception):
    """Discord takes no answer to this interaction any more, so it must change nothing."""


class Responder:
    def __init__(
        self,
        interaction: discord.Interaction[Any],
        clock: DiscordClock,
        metrics: Metrics,
        say: Catalogue,
        *,
        may_post: bool,
    ) -> None:
        self._interaction, self._clock, self._metrics, self._say = interaction, clock, metrics, say
        self._may_post = may_post  # in the channel, without the interaction's token
        self._sent_at = clock.sent_at(interaction.id)
        self._deferring: asyncio.Task[Done[Any] | _Failure] | None = None
        self._timer = asyncio.get_running_loop().call_at(self._sent_at + _DEFER_AT_SECONDS, self.defer)
        self.answered_already = False  # by another process, or when the same interaction came before
        self._upload = b""

    def defer(self) -> None:
        """Show "thinking...". Always privately, since a defer fixes who sees what follows, a refusal too."""
        self._timer.cancel()
        self._deferring = self._deferring or asyncio.create_task(self._respond(None))

    @property
    def is_deferred(self) -> bool:
        return self._deferring is not None

    async def deadline(self) -> float:
        """The last moment for a change that can still be answered. If time is short, this first defers."""
        if time.monotonic() >= self._sent_at + LATE_SECONDS:
            self.defer()
        if not self._deferring:
            return self._sent_at + _COMMIT_BY_SECONDS
        outcome = await self._deferring
        if isinstance(outcome, Done) or _is_second_answer(outcome):
            return math.inf
        if isinstance(outcome, Unknown) and isinstance(await self._look_for_response(), Done):
            return math.inf
        raise Expired

    async def send(self, reply: Card | Form, upload: bytes = b"") -> Sent | None:
        """`upload` is the card's file. Raises only if the reply could not be made: a lost one is logged."""
        self._timer.cancel()
        self._upload = upload
        if isinstance(reply, Form):
            await self._send_form(reply)
            return None
        outcome = await self._send_card(reply)
        if reply.file and _file_refused(outcome):
            outcome = await self._send_card(reply.without_file())
        if reply.public and isinstance(outcome, Refused) and outcome.status in (400, 403) and not self._deferring:
            card = refusals.only_for_you(reply.without_file(), self._say, by_automod=outcome.code == _AUTOMOD)
            if isinstance(copy := await self._send_at_once(card), Sent):
                return copy._replace(stayed_private=True)
        self.answered_already = outcome is None
        if outcome is None or isinstance(outcome, Sent):
            return outcome
        self._log_loss(outcome)
        return await self._post(reply) if reply.public else None

    async def _send_form(self, form: Form) -> None:
        if self._deferring:
            raise FormTooLate
        if not isinstance(outcome := await self._respond(form), Done) and not _is_second_answer(outcome):
            self._log_loss(outcome)

    async def _send_card(self, card: Card) -> Sent | _Failure | None:
        """None if the interaction has been answered already."""
        if self._deferring:
            return await self._send_after_defer(card, await self._deferring)
        if not card.dismisses:
            return await self._send_at_once(card)
        # Only a response that replaces a private question may delete it, so the card takes its place for a moment.
        copy = await self._send_at_once(replace(card.without_file(), public=False, in_place=True))
        return await self._publish(card, copy) if isinstance(copy, Sent) else copy

    async def _send_at_once(self, card: Card) -> Sent | _Failure | None:
        outcome = await self._respond(card)
        if isinstance(outcome, Done):
            replaced = self._interaction.message if card.in_place else None
            sent = self._original(replaced.id if replaced else outcome.value.message_id)
            # Through a user install, Discord makes a reply private where its player may not use external apps.
            return sent._replace(stayed_private=card.public and not replaced and outcome.value.is_ephemeral())
        if card.in_place and _code(outcome) == rest.MESSAGE_GONE:
            return await self._send_at_once(replace(card, in_place=False))
        if isinstance(outcome, Refused) and _is_second_answer(outcome):
            return None
        if _file_refused(outcome) or not (card.public or isinstance(outcome, Unknown)):
            return outcome
        found = await self._look_for_response()
        if isinstance(found, Done) and isinstance(outcome, Unknown):  # only Discord's receipt was lost
            return self._original(found.value.id)
        return None if isinstance(found, Done) or _is_second_answer(outcome) else outcome

    async def _send_after_defer(self, card: Card, deferred: Done[Any] | _Failure) -> Sent | _Failure | None:
        if not isinstance(deferred, Done):
            # There may be another process's whole answer, or our own defer whose receipt was lost.
            found = await self._look_for_response()
            if not isinstance(found, Done):
                return None if _is_second_answer(deferred) else deferred
            if not found.value.flags.loading:
                return None
        # A public card fills the private placeholder too, or its follow-up would do that and stay private.
        copy = await self._edit(card.without_file() if card.public else card)
        return await self._publish(card, copy) if card.public and isinstance(copy, Sent) else copy

    async def _publish(self, card: Card, copy: Sent) -> Sent:
        """Show everyone a card that its player sees privately. The private copy goes only once that has worked."""
        outcome = await self._follow_up(card)
        if card.file and _file_refused(outcome):
            outcome = await self._follow_up(card.without_file())
        if isinstance(outcome, Done):
            followup = outcome.value
            sent: Sent | None = Sent(
                followup.id, self._interaction.token, False, stayed_private=followup.flags.ephemeral
            )
        else:
            self._log_loss(outcome)
            # Nothing tells whether a follow-up in doubt arrived, and a post could double it.
            sent = None if isinstance(outcome, Unknown) else await self._post(card)
        if sent is None:
            await self._edit(refusals.maybe_unseen(card, self._say))
            return copy._replace(stayed_private=True)
        await retrying.until(_in(_LOOK_SECONDS), self._interaction.delete_original_response)
        return sent

    async def _respond(self, reply: Card | Form | None) -> Done[Any] | _Failure:
        """Send the first response, which for None is a defer. It is safe to repeat, as Discord takes only one."""
        asked_at = time.monotonic()
        outcome = await retrying.until(self._sent_at + ANSWER_SECONDS, lambda: self._first_response(reply))
        if isinstance(outcome, Done):
            pressed, shown_in = self._interaction.message, outcome.value and outcome.value.message_id
            if shown_in and not (pressed and pressed.id == shown_in):
                self._clock.note_new_message(shown_in, asked_at)
            self._metrics.answer_seconds.observe(time.monotonic() - self._clock.sent_at(self._interaction.id))
        return outcome

    async def _first_response(self, reply: Card | Form | None) -> discord.InteractionCallbackResponse[Any] | None:
        interaction, response = self._interaction, self._interaction.response
        if reply is None:
            receipt = await response.defer(ephemeral=True, thinking=True)
        elif isinstance(reply, Form):
            receipt = await response.send_modal(reply.modal(interaction.id))
        elif reply.in_place and interaction.message:
            no_text = None if interaction.message.content else discord.utils.MISSING  # a card cannot have any
            receipt = await response.edit_message(content=no_text, view=reply.view(), attachments=self._files(reply))
        else:
            receipt = await response.send_message(
                view=reply.view(), files=self._files(reply), ephemeral=not reply.public
            )
        return receipt

    async def _look_for_response(self) -> Done[discord.InteractionMessage] | _Failure:
        return await retrying.until(_in(_LOOK_SECONDS), self._interaction.original_response)

    async def _edit(self, card: Card) -> Sent | _Failure:
        edit = self._interaction.edit_original_response
        outcome = await retrying.until(
            _in(_EDIT_SECONDS), lambda: edit(view=card.view(), attachments=self._files(card))
        )
        return self._original(outcome.value.id) if isinstance(outcome, Done) else outcome

    async def _follow_up(self, card: Card) -> Done[discord.WebhookMessage] | _Failure:
        send = self._interaction.followup.send
        return await retrying.until(
            _in(_EDIT_SECONDS), lambda: send(view=card.view(), files=self._files(card), wait=True), repeatable=False
        )

    async def _post(self, card: Card) -> Sent | None:
        """The nonce makes Discord take it only once, whichever retry or process sends it."""
        interaction, card = self._interaction, card.without_file()
        if not self._may_post:
            return None
        channel = interaction.client.get_partial_messageable(interaction.channel_id)
        outcome = await rest.call(lambda: channel.send(view=card.view(), nonce=interaction.id), seconds=_POST_SECONDS)
        return Sent(outcome.value.id, None, is_original=False) if isinstance(outcome, Done) else None

    def _files(self, card: Card) -> list[discord.File]:
        """Made afresh for each attempt, because sending uses one up."""
        return [discord.File(io.BytesIO(self._upload), card.file.name, description=card.file.alt)] if card.file else []

    def _original(self, message_id: int) -> Sent:
        return Sent(message_id, self._interaction.token, is_original=True)

    def _log_loss(self, failure: _Failure) -> None:
        self._metrics.errors.labels("delivery").inc()
        status = getattr(failure.error, "status", None)
        cause = f"HTTP {status}, code {_code(failure)}" if status else f"no answer ({type(failure.error).__name__})"
        _log.warning("Discord did not take the reply to %s: %s", self._interaction.id, cause)


def _in(seconds: float) -> float:
    return time.monotonic() + seconds


def _code(outcome: object) -> int:
    """Discord's own code for a failure, or 0."""
    return (
        outcome.error.code if isinstance(outcome, _Failure) and isinstance(outcome.error, discord.HTTPException) else 0
    )


def _is_second_answer(outcome: object) -> bool:
    return _code(outcome) == retrying.ALREADY_ANSWERED


def _file_refused(outcome: object) -> bool:
    return isinstance(outcome, Refused) and (outcome.status in (403, 413) or outcome.code in _FILE_REFUSED)
