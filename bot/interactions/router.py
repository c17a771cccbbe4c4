"""Sends each interaction to its handler."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands

from bot.interactions.boundary import BotParts, Context, Reply, answer, answer_error
from bot.runtime.ratelimit import RateLimit
from bot.service.refusals import CommandChanged, TooOften, UnknownButton, UnusableChoice
from bot.ui.card import UNIQUE_MARK

Handler = Callable[..., Awaitable[Reply]]

_SUGGESTIONS_A_MINUTE = 240  # for each player. Discord asks as they type
_MOST_SUGGESTING = 50


class Tree(app_commands.CommandTree[Any]):
    """For commands and their autocomplete."""

    def __init__(self, client: discord.Client) -> None:
        super().__init__(client)
        self._suggesting: set[asyncio.Task[Any]] = set()
        self._keystrokes = RateLimit(_SUGGESTIONS_A_MINUTE)

    async def interaction_check(self, interaction: discord.Interaction[Any], /) -> bool:
        """Autocomplete does not pass the boundary, so it is admitted here. One that is not gets no suggestions."""
        if interaction.type != discord.InteractionType.autocomplete:
            return True
        bot: BotParts = interaction.client
        task = asyncio.current_task()
        if task and len(self._suggesting) < _MOST_SUGGESTING and not bot.admission.is_behind():
            with suppress(TooOften):
                self._keystrokes.use(interaction.user.id, bot.now())
                self._suggesting.add(task)
                task.add_done_callback(self._suggesting.discard)
                return True
        bot.metrics.turned_away.labels("dropped").inc()
        return False

    async def on_error(self, interaction: discord.Interaction[Any], error: app_commands.AppCommandError, /) -> None:
        """What fails outside a handler."""
        cause: Exception = error
        if isinstance(error, app_commands.TransformerError):
            cause = UnusableChoice()
        elif isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
            cause = CommandChanged()
        await answer_error(interaction, cause)


class Router:
    """For buttons and forms, by the first part of their id.

    The library's own views and modals would be forgotten at a restart, and would leak memory until then.
    """

    def __init__(self) -> None:
        self._handlers: dict[str, Handler] = {}

    def add(self, handlers: dict[str, Handler]) -> None:
        """For the id "hint:123:words", the handler named "hint" is given the `Context`, "123" and "words"."""
        self._handlers |= handlers

    async def route(self, interaction: discord.Interaction[Any]) -> None:
        custom_id = str(interaction.custom_id)
        if interaction.type == discord.InteractionType.modal_submit:
            custom_id = custom_id.partition(UNIQUE_MARK)[0]
        name, *arguments = custom_id.split(":")
        if handler := self._handlers.get(name):
            await answer(interaction, name, lambda ctx: handler(ctx, *arguments))
        else:
            await answer_error(interaction, UnknownButton())


def typed_word(ctx: Context) -> str:
    """What was typed into a `Form`, whose box comes last."""
    data: Any = ctx.interaction.data
    return str(data["components"][-1]["component"]["value"])
