"""Gets the reply to one interaction to its players, once, however long the work takes and whatever fails on the way.

A card goes as the first response if it can. After a defer it goes through the interaction's token, and if that fails
too, a public card is posted in the channel. A private card only ever goes privately.
"""

import asyncio
import logging
import math
import time
from dataclasses import replace
from enum import Enum, auto
from typing import Any, NamedTuple

import discord

from bot.delivery import calls
from bot.delivery.calls import ALREADY_ANSWERED, MESSAGE_GONE, Done, Failed, Refused, Unknown, code_of
from bot.runtime.admission import ANSWER_SECONDS, LATE_SECONDS
from bot.runtime.discord_clock import DiscordClock
from bot.runtime.metrics import Metrics
from bot.service.refusals import FormTooLate
from bot.store.messages import TOKEN_SECONDS, SentMessage
from bot.store.records import Request
from bot.ui import refusals
from bot.ui.card import Card
from bot.ui.form import Form
from bot.ui.mentions import Mentions
from wordle.catalogue import Catalogue

_log = logging.getLogger(__name__)

_COMMIT_BY_SECONDS = 2.0  # this and the next run from when the interaction was sent
_DEFER_AT_SECONDS = 2.3  # later than the database gives up, so that its "try again" goes out directly
_GRACE_SECONDS = 1  # for the answer to a first response that arrived just in time
_SHORT_CALL_SECONDS, _CALL_SECONDS = 4, 15
_AUTOMOD = 200000
_FILE_REFUSED = (40005, 50013, 400001)  # too large; no permission; uploads limited in this server


class Fate(Enum):
    SHOWN = auto()  # to those whom it was meant for
    PLAYER_ONLY = auto()  # a public card that the others may not have seen
    LOST = auto()
    ANSWERED_ALREADY = auto()  # by another process, or when the same interaction came before


class Delivery(NamedTuple):
    fate: Fate
    message: SentMessage | None = None  # of a card that was shown


class Expired(Exception):
    """Discord takes no answer to this interaction any more, so it must change nothing."""


class _AnsweredAlready(Exception):
    pass


class _NotTaken(Exception):
    def __init__(self, failed: Failed) -> None:
        self.failed = failed


class Responder:
    def __init__(
        self,
        interaction: discord.Interaction[Any],
        request: Request,
        clock: DiscordClock,
        metrics: Metrics,
        say: Catalogue,
        *,
        may_post: bool,
    ) -> None:
        self._interaction, self._request, self._clock, self._metrics = interaction, request, clock, metrics
        self._say, self._may_post = say, may_post  # in the channel, without the interaction's token
        self._sent_at = clock.sent_at(interaction.id)
        self._deferring: asyncio.Task[Done[Any] | Failed] | None = None
        self._timer = asyncio.get_running_loop().call_at(self._sent_at + _DEFER_AT_SECONDS, self.defer)
        self._mentions: Mentions = interaction.client.mentions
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
        if isinstance(outcome, Done) or code_of(outcome) == ALREADY_ANSWERED:
            return math.inf
        if isinstance(outcome, Unknown) and await self._find_response():
            return math.inf
        raise Expired

    async def send(self, reply: Card | Form, upload: bytes = b"") -> Delivery:
        """`upload` is the card's file. Raises only if the reply could not be made: a lost one is logged."""
        self._timer.cancel()
        self._upload = upload
        try:
            return await (self._send_form(reply) if isinstance(reply, Form) else self._send_card(reply))
        except _AnsweredAlready:
            return Delivery(Fate.ANSWERED_ALREADY)
        except _NotTaken as error:
            self._log_loss(error.failed)
            return await self._post(reply) if isinstance(reply, Card) and reply.public else Delivery(Fate.LOST)

    async def _send_form(self, form: Form) -> Delivery:
        if self._deferring:
            raise FormTooLate
        if not isinstance(outcome := await self._respond(form), Done):
            raise _as_error(outcome)
        return Delivery(Fate.SHOWN)

    async def _send_card(self, card: Card) -> Delivery:
        try:
            if self._deferring:
                return await self._send_after_defer(card, await self._deferring)
            if not card.dismisses:
                return await self._send_at_once(card)
            # Only a response that replaces a private question may delete it, so the card takes its place for a moment.
            await self._send_at_once(replace(card.without_file(), public=False, in_place=True))
            return await self._publish(card)
        except _NotTaken as error:
            if card.file and _file_refused(error.failed):
                return await self._send_card(card.without_file())
            if card.public and not self._deferring and _content_refused(error.failed):
                await self._send_at_once(self._only_for_player(card, error.failed))
                return Delivery(Fate.PLAYER_ONLY)
            raise

    async def _send_at_once(self, card: Card) -> Delivery:
        outcome, replaced = await self._respond(card), self._interaction.message if card.in_place else None
        if isinstance(outcome, Done):
            if replaced:
                return self._shown(card, replaced.id)
            return self._shown(card, outcome.value.message_id, made_private=outcome.value.is_ephemeral())
        if replaced and code_of(outcome) == MESSAGE_GONE:
            return await self._send_at_once(replace(card, in_place=False))
        if isinstance(outcome, Unknown) and (found := await self._find_response()):  # only Discord's receipt was lost
            return self._shown(card, found.id, made_private=found.flags.ephemeral)
        if card.public and _may_follow_an_answer(outcome) and await self._find_response():  # a post would double it
            raise _AnsweredAlready
        raise _as_error(outcome)

    async def _send_after_defer(self, card: Card, deferred: Done[Any] | Failed) -> Delivery:
        if not isinstance(deferred, Done):
            # There may be another process's whole answer, or our own defer whose receipt was lost.
            if not (found := await self._find_response()):
                raise _as_error(deferred)
            if not found.flags.loading:
                raise _AnsweredAlready
        # A public card fills the private placeholder too, or its follow-up would do that and stay private.
        filled = await self._edit(card.without_file() if card.public else card)
        if not isinstance(filled, Done):
            raise _NotTaken(filled)
        return await self._publish(card) if card.public else self._shown(card, filled.value.id)

    async def _publish(self, card: Card) -> Delivery:
        """Show everyone a card that its player sees privately. The private copy goes only once that has worked."""
        outcome = await self._follow_up(card)
        if card.file and _file_refused(outcome):
            outcome = await self._follow_up(card.without_file())
        if isinstance(outcome, Done):
            delivery = self._shown(card, outcome.value.id, made_private=outcome.value.flags.ephemeral)
        else:
            self._log_loss(outcome)
            # Nothing tells whether a follow-up in doubt arrived, and a post could double it.
            delivery = Delivery(Fate.LOST) if isinstance(outcome, Unknown) else await self._post(card)
            if delivery.fate == Fate.LOST:
                await self._edit(self._only_for_player(card, outcome))
                return Delivery(Fate.PLAYER_ONLY)
        await calls.with_token(self._interaction.delete_original_response, seconds=_SHORT_CALL_SECONDS)
        return delivery

    async def _respond(self, reply: Card | Form | None) -> Done[Any] | Failed:
        """Send the first response, which for None is a defer. It is safe to repeat, as Discord takes only one."""
        asked_at = time.monotonic()
        seconds = max(self._sent_at + ANSWER_SECONDS - asked_at, 0) + _GRACE_SECONDS
        outcome = await calls.with_token(lambda: self._first_response(reply), seconds=seconds)
        if isinstance(outcome, Done):
            pressed, shown_in = self._interaction.message, outcome.value and outcome.value.message_id
            if shown_in and not (pressed and pressed.id == shown_in):
                self._clock.note_new_message(shown_in, asked_at)
            self._metrics.answer_seconds.observe(time.monotonic() - self._clock.sent_at(self._interaction.id))
        return outcome

    async def _first_response(self, reply: Card | Form | None) -> discord.InteractionCallbackResponse[Any] | None:
        interaction, response = self._interaction, self._interaction.response
        if reply is None:
            return await response.defer(ephemeral=True, thinking=True)
        if isinstance(reply, Form):
            return await response.send_modal(reply.modal(interaction.id))
        view, files = reply.view(self._mentions), reply.files(self._upload)
        if reply.in_place and interaction.message:
            no_text = None if interaction.message.content else discord.utils.MISSING  # a card cannot have any
            return await response.edit_message(content=no_text, view=view, attachments=files)
        return await response.send_message(view=view, files=files, ephemeral=not reply.public)

    async def _find_response(self) -> discord.InteractionMessage | None:
        outcome = await calls.with_token(self._interaction.original_response, seconds=_SHORT_CALL_SECONDS)
        return outcome.value if isinstance(outcome, Done) else None

    async def _edit(self, card: Card) -> Done[discord.InteractionMessage] | Failed:
        edit = self._interaction.edit_original_response
        return await calls.with_token(
            lambda: edit(view=card.view(self._mentions), attachments=card.files(self._upload)), seconds=_CALL_SECONDS
        )

    async def _follow_up(self, card: Card) -> Done[discord.WebhookMessage] | Failed:
        send = self._interaction.followup.send
        return await calls.with_token(
            lambda: send(view=card.view(self._mentions), files=card.files(self._upload), wait=True),
            seconds=_CALL_SECONDS,
            repeatable=False,
        )

    async def _post(self, card: Card) -> Delivery:
        """The nonce makes Discord take it only once, whichever retry or process sends it."""
        if self._may_post:
            channel = self._interaction.client.get_partial_messageable(self._request.channel_id)
            view = card.without_file().view(self._mentions)
            outcome = await calls.as_bot(lambda: channel.send(view=view, nonce=self._request.id), seconds=_CALL_SECONDS)
            if isinstance(outcome, Done):
                return Delivery(Fate.SHOWN, SentMessage(outcome.value.id, channel.id))
        return Delivery(Fate.LOST)

    def _shown(self, card: Card, message_id: int, *, made_private: bool = False) -> Delivery:
        # Through a user install, Discord makes a reply private where its player may not use external apps.
        if card.public and made_private:
            return Delivery(Fate.PLAYER_ONLY)
        request = self._request
        channel_id = request.channel_id if card.public and request.bot_is_there else None
        message = SentMessage(message_id, channel_id, self._interaction.token, request.at + TOKEN_SECONDS)
        return Delivery(Fate.SHOWN, message if card.public else message._replace(locale=self._interaction.locale.value))

    def _only_for_player(self, card: Card, failed: Failed) -> Card:
        return refusals.only_for_player(card, self._say, by_automod=code_of(failed) == _AUTOMOD)

    def _log_loss(self, failed: Failed) -> None:
        self._metrics.errors.labels("delivery").inc()
        _log.warning("Discord did not take the reply to %s: %s", self._interaction.id, calls.cause(failed))


def _as_error(failed: Failed) -> Exception:
    return _AnsweredAlready() if code_of(failed) == ALREADY_ANSWERED else _NotTaken(failed)


def _content_refused(failed: Failed) -> bool:
    return isinstance(failed, Refused) and failed.status in (400, 403)


def _file_refused(outcome: object) -> bool:
    return isinstance(outcome, Refused) and (outcome.status in (403, 413) or outcome.code in _FILE_REFUSED)


def _may_follow_an_answer(failed: Failed) -> bool:
    return not (isinstance(failed, Unknown) or _content_refused(failed) or _file_refused(failed))
