"""Keeps one board of a game in its channel. All of this runs after the reply, so it can never delay or fail one."""

import logging
import time
from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.interactions import retrying
from bot.interactions.boundary import Context
from bot.interactions.responder import Sent
from bot.runtime import rest
from bot.runtime.discord_internals import delete_response, edit_response
from bot.service import live_board
from bot.service.game import Board
from bot.service.live_board import Redraw
from bot.store.boards import BoardMessage
from bot.store.database import PATIENT
from bot.store.records import Place
from bot.ui.board import public_board
from bot.ui.card import Look

_log = logging.getLogger(__name__)

_CALL_SECONDS = 20


async def tidy(ctx: Context, board: Board, look: Look, sent: Sent | None) -> None:
    database, word_lists, game_id = ctx.bot.database, ctx.bot.word_lists, board.stored.id
    if ctx.responder.answered_already:  # and whoever answered it tidies
        return
    if sent is None or sent.stayed_private:  # so the board that is there lacks this move
        await _redraw(ctx, look, await database.write(live_board.redraw, game_id, word_lists, seconds=PATIENT))
        return
    expires_at = ctx.request.at + live_board.TOKEN_SECONDS
    new = BoardMessage(sent.message_id, len(board.stored.moves), sent.token, sent.is_original, expires_at)
    if ctx.interaction.message and ctx.interaction.message.id == sent.message_id:
        await _redraw(ctx, look, await database.write(live_board.edited, game_id, new, word_lists, seconds=PATIENT))
    elif stale := await ctx.bot.batches.write(live_board.posted, game_id, new):
        await _change(ctx, stale, partial(delete_response, ctx.interaction), discord.PartialMessage.delete)


async def _redraw(ctx: Context, look: Look, redraw: Redraw | None) -> None:
    while redraw:
        await _edit(ctx, look, redraw)
        # An edit that was retried may have landed on top of a newer one.
        game_id, drawn = redraw.board.stored.id, len(redraw.board.stored.moves)
        redraw = await ctx.bot.database.write(live_board.redraw, game_id, ctx.bot.word_lists, drawn, seconds=PATIENT)


async def _edit(ctx: Context, look: Look, redraw: Redraw) -> None:
    card = public_board(redraw.board, look)
    if ctx.interaction.guild_id and not ctx.interaction.app_permissions.attach_files:
        card = card.without_file()

    async def by_token(token: str, followup_id: int | None) -> None:
        await edit_response(ctx.interaction, token, followup_id, card.view(), await card.files())

    async def by_channel(message: discord.PartialMessage) -> None:
        await message.edit(view=card.view(), attachments=await card.files())

    await _change(ctx, redraw.message, by_token, by_channel)


async def _change(
    ctx: Context,
    message: BoardMessage,
    by_token: Callable[[str, int | None], Awaitable[object]],
    by_channel: Callable[[discord.PartialMessage], Awaitable[None]],
) -> None:
    """The token of the interaction that made a message needs no permission, and is outside the global rate limit."""
    outcome = None
    if message.token and ctx.request.at < (message.token_expires_at or 0):
        followup_id = None if message.is_original else message.message_id
        outcome = await retrying.until(time.monotonic() + _CALL_SECONDS, partial(by_token, message.token, followup_id))
    if not _is_settled(outcome) and ctx.request.place != Place.USER_INSTALL:
        channel = ctx.interaction.client.get_partial_messageable(ctx.request.channel_id)
        outcome = await rest.call(
            partial(by_channel, channel.get_partial_message(message.message_id)), seconds=_CALL_SECONDS
        )
    if not _is_settled(outcome):
        _log.debug("The old board %s stays as it is: %s", message.message_id, type(outcome).__name__)


def _is_settled(outcome: object) -> bool:
    return isinstance(outcome, rest.Done) or (isinstance(outcome, rest.Refused) and outcome.code == rest.MESSAGE_GONE)
