"""The one error boundary. A handler returns its answer or raises, and the player always hears back."""

import functools
import logging
import secrets
from collections.abc import Awaitable, Callable, Coroutine
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

import discord

from bot.errors import Refusal, Unavailable
from bot.store.records import GameEnded, NoGame
from bot.ui import refusals
from bot.ui.call import Call
from bot.ui.card import Card, note
from bot.ui.forms import Form
from wordle.errors import WordleError

if TYPE_CHECKING:
    from bot.client import WordleBot

_log = logging.getLogger(__name__)

Answer = Card | Form
Cog = TypeVar("Cog")
Options = ParamSpec("Options")


def answered(
    handler: Callable[Concatenate[Cog, Call, Options], Awaitable[Answer]],
) -> Callable[Concatenate[Cog, discord.Interaction[Any], Options], Coroutine[Any, Any, None]]:
    """Make a slash command's callback of a handler that takes a `Call`."""

    async def callback(
        cog: Cog, interaction: discord.Interaction[Any], /, *args: Options.args, **options: Options.kwargs
    ) -> None:
        name = f"/{interaction.command.qualified_name}" if interaction.command else "unknown"
        await answer(interaction, name, lambda call: handler(cog, call, *args, **options))

    functools.update_wrapper(callback, handler)  # the library reads the options from the handler's signature
    return callback


async def answer(
    interaction: "discord.Interaction[WordleBot]", name: str, handler: Callable[[Call], Awaitable[Answer]]
) -> None:
    bot, call = interaction.client, Call(interaction)
    bot.metrics.interactions.labels(name).inc()
    with bot.work_in_hand():
        try:
            if bot.stopping:
                raise Refusal("The bot is restarting. Nothing is lost: try again in a moment.")
            await call.responder.send(await handler(call))
        except (Refusal, WordleError, GameEnded, NoGame) as refusal:
            await call.responder.send(refusals.card(refusal))
        except Exception as error:
            await call.responder.send(_report(call, name, error))


def _report(call: Call, name: str, error: Exception) -> Card:
    error_id = secrets.token_hex(4)
    if isinstance(error, Unavailable):
        call.bot.metrics.errors.labels("unavailable").inc()
        _log.error("Error %s in %s: %s", error_id, name, error)
        text = "I couldn't do that just now. Your game is safe: please try again in a moment."
    else:
        call.bot.metrics.errors.labels("bug").inc()
        _log.error("Error %s in %s", error_id, name, exc_info=error)
        text = "Something went wrong on my side. Please try again, and tell the bot's host if it keeps happening."
    return note(f"{text}\n-# Error id: {error_id}")
