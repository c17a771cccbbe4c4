"""Editing and deleting a message that the bot sent: by its token while that lasts, and then by its channel.

The token needs no permission, and is outside the bot's global rate limit.
"""

from collections.abc import Awaitable, Callable
from enum import Enum, auto

import discord

from bot.delivery import calls
from bot.delivery.calls import Done, Refused
from bot.store import messages
from bot.store.database import Database
from bot.store.messages import SentMessage
from bot.store.timers import Timer
from bot.ui.card import Card
from bot.ui.mentions import Mentions


class Edited(Enum):
    DONE = auto()
    REFUSED = auto()  # as in an archived thread, or a channel that the bot may not view
    NO_MESSAGE = auto()  # it was deleted, or never noted


class Messages:
    """Each method raises `TryLater` if Discord gives no answer."""

    def __init__(self, client: discord.Client, database: Database, now: Callable[[], int], mentions: Mentions) -> None:
        self._client, self._database, self._now, self._mentions = client, database, now, mentions

    async def update(self, timer: Timer, card: Card) -> Edited:
        """Show this card in the message that a timer keeps up to date."""
        message = await self._database.read(messages.find, timer)
        if message is None:
            return Edited.NO_MESSAGE
        edited = await self.edit(timer, message, card)
        if edited == Edited.NO_MESSAGE:
            await self._database.write(messages.forget, timer, message.message_id)
        return edited

    async def edit(self, timer: Timer, message: SentMessage, card: Card) -> Edited:
        """The same, for a message that the caller has at hand."""
        answer = await self._edit(timer, message, card)
        if card.file and isinstance(answer, Refused) and answer.code != calls.MESSAGE_GONE:
            answer = await self._edit(timer, message, card.without_file())
        if isinstance(answer, Done):
            return Edited.DONE
        return Edited.REFUSED if answer and answer.code != calls.MESSAGE_GONE else Edited.NO_MESSAGE

    async def delete(self, message: SentMessage) -> None:
        """One that Discord refuses to delete is left as it is."""
        answer = None
        if webhook := self._webhook(message):
            answer = await _with_token(lambda: webhook.delete_message(message.message_id))
        if not isinstance(answer, Done) and (in_channel := self._in_channel(message)):
            await _as_bot(in_channel.delete)

    async def _edit(self, timer: Timer, message: SentMessage, card: Card) -> Done[object] | Refused | None:
        """None if there is no way left to reach it."""
        upload, answer = await card.make_file(), None
        view = card.view(self._mentions)
        if webhook := self._webhook(message):
            answer = await _with_token(
                lambda: webhook.edit_message(message.message_id, view=view, attachments=card.files(upload))
            )
            if isinstance(answer, Done):
                return answer
            if answer.status in (401, 404):  # Discord punishes repeated requests with a token that no longer works
                await self._database.write(messages.forget_token, timer, message.message_id)
        if in_channel := self._in_channel(message):
            return await _as_bot(lambda: in_channel.edit(view=view, attachments=card.files(upload)))
        return answer

    def _webhook(self, message: SentMessage) -> discord.Webhook | None:
        if not message.token or self._now() >= (message.token_expires_at or 0):
            return None
        return discord.Webhook.partial(self._client.application_id or 0, message.token, client=self._client)

    def _in_channel(self, message: SentMessage) -> discord.PartialMessage | None:
        if not message.channel_id:
            return None
        return self._client.get_partial_messageable(message.channel_id).get_partial_message(message.message_id)


async def _with_token(request: Callable[[], Awaitable[object]]) -> Done[object] | Refused:
    return calls.answer_of(await calls.with_token(request, seconds=calls.TIMER_CALL_SECONDS))


async def _as_bot(request: Callable[[], Awaitable[object]]) -> Done[object] | Refused:
    return calls.answer_of(await calls.as_bot(request, seconds=calls.TIMER_CALL_SECONDS))
