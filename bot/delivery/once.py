"""Sending a message once, through crashes and outages: claim it, send it with a nonce, and settle the claim.

A claim that was never settled leaves the message in doubt. It is sent again only while Discord remembers the nonce, and
so drops a repeat. After that it is given up, because a missing message is better than a double.
"""

import hashlib
import logging
from collections.abc import Callable
from typing import NamedTuple

import discord

from bot.delivery import calls
from bot.delivery.calls import Done, Failed, NotSent, Refused, TryLater, Unknown
from bot.store import claims
from bot.store.claims import UNCONFIRMED, Sending
from bot.store.database import PATIENT, Connection, Database
from bot.store.timers import Timer
from bot.ui.card import Alert, Card
from bot.ui.mentions import Mentions

_log = logging.getLogger(__name__)

NONCE_SECONDS = 120  # how long Discord surely drops a repeated message. It says "a few minutes"
_DMS_CLOSED = (50007, 50278, 10013)  # by the player's settings; no server in common; no such user
_CHANNEL_GONE = 10003
_DM_PAUSE_SECONDS = 300  # after any other refusal, such as when Discord has disabled sending for a while


Settle = Callable[[Connection, Timer, Sending, int], None]  # the last is the time


class Dm(NamedTuple):
    user_id: int
    channel_id: int | None  # if it is known, since Discord limits how fast DMs are opened


class Once:
    def __init__(self, client: discord.Client, database: Database, now: Callable[[], int], mentions: Mentions) -> None:
        self._client, self._database, self._now, self._mentions = client, database, now, mentions

    async def send(
        self,
        timer: Timer,
        occasion: str,
        to: int | Dm,
        message: Card | Alert,
        settle: Settle,
    ) -> None:
        """Send a timer's message for an occasion, such as a date, to a channel or a player. May raise `TryLater`.

        `settle` is told what became of it, and must see to it that this occasion does not come again.
        """
        claimed_at = await self._database.write(claims.claim, timer, occasion, self._now())
        sending = Sending(problem=UNCONFIRMED)
        if self._now() - claimed_at <= NONCE_SECONDS:
            nonce = hashlib.sha256(repr((*timer, occasion)).encode()).hexdigest()[:25]
            outcome = await (self._dm(to, message, nonce) if isinstance(to, Dm) else self._post(to, message, nonce))
            if isinstance(outcome, NotSent) or (isinstance(outcome, Refused) and not outcome.after_doubt):
                await self._database.write(claims.withdraw, timer, seconds=PATIENT)
            if isinstance(outcome, NotSent | Unknown):
                raise TryLater(outcome)
            if isinstance(outcome, Done):
                sending = Sending(outcome.value.channel.id, message_id=outcome.value.id)
            else:
                sending = Sending(problem=str(outcome.code))
        if sending.problem:
            _log.warning("The %s message of server %s did not go out: %s", timer.kind, timer.server_id, sending.problem)
        await self._database.write(_settle, timer, sending, self._now(), settle, seconds=PATIENT)

    async def _post(self, channel_id: int, message: Card | Alert, nonce: str) -> Done[discord.Message] | Failed:
        channel = self._client.get_partial_messageable(channel_id)
        if isinstance(message, Alert):
            return await calls.as_bot(
                lambda: channel.send(message.text, view=message.view(), nonce=nonce), seconds=calls.TIMER_CALL_SECONDS
            )
        return await calls.as_bot(
            lambda: channel.send(view=message.view(self._mentions), nonce=nonce), seconds=calls.TIMER_CALL_SECONDS
        )

    async def _dm(self, to: Dm, message: Card | Alert, nonce: str) -> Done[discord.Message] | Failed:
        outcome = await self._post(to.channel_id, message, nonce) if to.channel_id else None
        if outcome is None or calls.code_of(outcome) == _CHANNEL_GONE:
            opened = await calls.as_bot(
                lambda: self._client.create_dm(discord.Object(to.user_id)), seconds=calls.TIMER_CALL_SECONDS
            )
            if isinstance(opened, Unknown):
                return NotSent(opened.error)
            outcome = await self._post(opened.value.id, message, nonce) if isinstance(opened, Done) else opened
        if isinstance(outcome, Refused) and outcome.code not in _DMS_CLOSED:
            return Unknown(outcome.error) if outcome.after_doubt else NotSent(outcome.error, _DM_PAUSE_SECONDS)
        return outcome


def _settle(connection: Connection, timer: Timer, sending: Sending, now: int, settle: Settle) -> None:
    settle(connection, timer, sending, now)
    if not sending.was_refused:  # after a refusal, an admin may ask for the same occasion again
        claims.forget(connection, timer)
