"""The one error boundary. A handler is given a `Context`, and returns a reply or raises. Either gets an answer."""

import logging
import secrets
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import update_wrapper
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord

from bot.errors import Unavailable
from bot.interactions.context import BotParts, Context
from bot.interactions.responder import Delivery, Expired, Fate
from bot.runtime.admission import Verdict
from bot.runtime.logs import logged
from bot.service import game
from bot.service.refusals import Busy, Refusal, Restarting
from bot.ui import refusals
from bot.ui.card import Card, in_place
from bot.ui.form import Form
from wordle.errors import NearlyAWord, WordleError

_log = logging.getLogger(__name__)

Reply = Card | Form
Cog = TypeVar("Cog")
Options = ParamSpec("Options")


def answered(
    handler: Callable[Concatenate[Cog, Context, Options], Awaitable[Reply]],
) -> Callable[Concatenate[Cog, discord.Interaction[Any], Options], Coroutine[Any, Any, None]]:
    """Turn a handler that takes a `Context` into a command's callback."""

    async def callback(
        cog: Cog, interaction: discord.Interaction[Any], /, *args: Options.args, **options: Options.kwargs
    ) -> None:
        name = f"/{interaction.command.qualified_name}" if interaction.command else "unknown"
        await answer(interaction, name, lambda ctx: handler(cog, ctx, *args, **options))

    update_wrapper(callback, handler)  # the library reads the options from the handler's signature
    return callback


async def answer(
    interaction: discord.Interaction[Any], name: str, handler: Callable[[Context], Awaitable[Reply]]
) -> None:
    bot: BotParts = interaction.client
    bot.metrics.interactions.labels(name).inc()
    verdict = bot.admission.decide(bot.discord_clock.sent_at(interaction.id))
    if verdict == Verdict.DROP:
        return
    ctx = Context(interaction)
    with bot.workload.in_hand():
        with bot.admission.unanswered.joined():
            delivery = await _reply(ctx, name, handler, verdict)
        if ctx.after_reply:
            with logged(f"The work after a reply to {name}"):
                await ctx.after_reply(delivery)


async def _reply(ctx: Context, name: str, handler: Callable[[Context], Awaitable[Reply]], verdict: Verdict) -> Delivery:
    """What became of the handler's own reply. If it raised, that was lost."""
    try:
        if ctx.bot.workload.stopping:
            raise Restarting
        if verdict == Verdict.REFUSE:
            raise Busy
        await ctx.responder.deadline()  # nothing is spent on an interaction that has expired
        return await ctx.responder.send(*await _with_upload(ctx, await handler(ctx)))
    except Expired:
        ctx.bot.metrics.turned_away.labels("late").inc()
    except (Refusal, WordleError) as refusal:
        await _hold_word(ctx, refusal)
        card = refusals.refusal_card(refusal, ctx.say)
        await ctx.responder.send(in_place(card) if _settles_question(ctx, refusal) else card)
    except Exception as error:
        await ctx.responder.send(_report(ctx, name, error))
    return Delivery(Fate.LOST)


async def _hold_word(ctx: Context, refusal: Exception) -> None:
    """A refused or offered word may give the secret away, so it waits in the database and not in a button's id."""
    if isinstance(refusal, game.GuessRefused):
        word = refusal.error.meant if isinstance(refusal.error, NearlyAWord) else refusal.typed
        with suppress(Unavailable, Expired):
            refusal.held_id = await ctx.write(game.hold, refusal.stored, word)


def _settles_question(ctx: Context, refusal: Exception) -> bool:
    """A button that plays a word is on a private question, which is out of date once the word is refused."""
    is_press = ctx.interaction.type == discord.InteractionType.component
    return is_press and isinstance(refusal, game.GuessRefused | game.OffensiveGuess)


async def _with_upload(ctx: Context, reply: Reply) -> tuple[Reply, bytes]:
    """Make a card's file. A picture that cannot be had gives way to text, since the move is stored already."""
    if isinstance(reply, Form) or not reply.file:
        return reply, b""
    if not ctx.interaction.guild_id or ctx.interaction.app_permissions.attach_files:
        if not reply.file.alt:
            return reply, await reply.make_file()
        with logged("Drawing a picture"), suppress(Refusal):
            async with ctx.bot.limits.pictures.turn(ctx.request):
                return reply, await reply.make_file()
    return reply.without_file(), b""


async def answer_error(interaction: discord.Interaction[Any], error: Exception) -> None:
    """For what fails before it reaches a handler."""

    async def handler(_ctx: Context) -> Reply:
        raise error

    await answer(interaction, "unknown", handler)


def _report(ctx: Context, name: str, error: Exception) -> Card:
    error_id = secrets.token_hex(4)
    if isinstance(error, Unavailable):
        ctx.bot.metrics.errors.labels("unavailable").inc()
        _log.error("Error %s in %s: %s", error_id, name, error)
    else:
        ctx.bot.metrics.errors.labels("bug").inc()
        _log.error("Error %s in %s", error_id, name, exc_info=error)
    return refusals.error_card(error, error_id, ctx.say, has_written=ctx.has_written)
