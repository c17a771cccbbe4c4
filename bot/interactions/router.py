"""Sends each interaction to its handler."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import discord
from discord import app_commands

from bot.interactions.boundary import Reply, answer, answer_error
from bot.interactions.context import BotParts, Context
from bot.service.refusals import CommandChanged, UnknownButton, UnusableChoice
from bot.ui.actions import Action
from bot.ui.form import UNIQUE_MARK

Pressed = TypeVar("Pressed", bound=Action)


class Tree(app_commands.CommandTree[Any]):
    """For commands and their autocomplete."""

    async def interaction_check(self, interaction: discord.Interaction[Any], /) -> bool:
        """Autocomplete does not pass the boundary. While the bot is behind, it gets no answer."""
        bot: BotParts = interaction.client
        if interaction.type == discord.InteractionType.autocomplete and bot.admission.is_behind():
            bot.metrics.turned_away.labels("dropped").inc()
            return False
        return True

    async def on_error(self, interaction: discord.Interaction[Any], error: app_commands.AppCommandError, /) -> None:
        """What fails outside a handler."""
        cause: Exception = error
        if isinstance(error, app_commands.TransformerError):
            cause = UnusableChoice()
        elif isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
            cause = CommandChanged()
        await answer_error(interaction, cause)


class Router:
    """For buttons and forms. The library's own would be forgotten at a restart, and would leak memory until then."""

    def __init__(self) -> None:
        self._handlers: dict[type[Action], Callable[[Context, Any], Awaitable[Reply]]] = {}

    def add(self, action: type[Pressed], handler: Callable[[Context, Pressed], Awaitable[Reply]]) -> None:
        self._handlers[action] = handler

    async def route(self, interaction: discord.Interaction[Any]) -> None:
        custom_id = str(interaction.custom_id)
        if interaction.type == discord.InteractionType.modal_submit:
            custom_id = custom_id.partition(UNIQUE_MARK)[0]
        if action := Action.read(custom_id):
            await answer(interaction, action.route, lambda ctx: self._handlers[type(action)](ctx, action))
        else:
            await answer_error(interaction, UnknownButton())


def answers(ctx: Context) -> dict[str, str]:
    """What was typed or chosen in each field of a `Form`, by its name. One that was left empty has ""."""
    data: Any = ctx.interaction.data
    fields = (part["component"] for part in data["components"] if "component" in part)
    return {field["custom_id"]: field.get("value") or "".join(field.get("values") or ()) for field in fields}


def chosen(ctx: Context) -> str:
    """The value that was picked in a card's `Menu`."""
    data: Any = ctx.interaction.data
    return "".join(data.get("values") or ())


def typed_word(ctx: Context) -> str:
    return answers(ctx)["word"]
