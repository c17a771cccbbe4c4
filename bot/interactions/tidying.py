"""Keeps one board of a game in its channel. This runs after the reply, so it can never delay or fail one."""

from contextlib import suppress
from functools import partial

from bot.delivery.calls import TryLater
from bot.interactions.context import Context
from bot.interactions.responder import Delivery, Fate
from bot.service import live_board
from bot.store.database import PATIENT, persistently
from bot.store.messages import SentMessage
from bot.store.records import StoredGame


async def tidy(ctx: Context, stored: StoredGame, pressed_id: int | None, delivery: Delivery) -> None:
    """`pressed_id` names an old board whose button led to this one."""
    bot, new = ctx.bot, delivery.message
    if delivery.fate == Fate.ANSWERED_ALREADY:  # and whoever answered it tidies
        return
    if new is None:
        await persistently(partial(bot.database.write, live_board.not_posted, stored, bot.now(), seconds=PATIENT))
    elif new.message_id == pressed_id:
        await persistently(partial(bot.batches.write, live_board.edited, stored.id, stored, new, bot.now()))
    elif stale := await persistently(partial(bot.batches.write, live_board.posted, stored.id, stored, new, bot.now())):
        await _delete(ctx, stale)
        if pressed_id and new.channel_id and stale.message_id not in (new.message_id, pressed_id):
            await _delete(ctx, SentMessage(pressed_id, new.channel_id))


async def _delete(ctx: Context, message: SentMessage) -> None:
    bot, server_id = ctx.bot, ctx.request.server_id
    with suppress(TryLater, TimeoutError):
        async with bot.workload.optional_work():
            await bot.messages.delete(message)
            return
    await persistently(
        lambda: bot.batches.write(live_board.delete_later, message.message_id, server_id, message, bot.now())
    )
