"""Sends each button and form to its handler, by the first part of its id.

The library's own views and modals would be forgotten at a restart, and would leak memory until then.
"""

from collections.abc import Awaitable, Callable
from typing import Any

import discord

from bot.interactions.boundary import Context, Reply, answer, answer_error
from bot.service.refusals import UnknownButton

Handler = Callable[..., Awaitable[Reply]]


class Router:
    def __init__(self) -> None:
        self._handlers: dict[str, Handler] = {}

    def add(self, handlers: dict[str, Handler]) -> None:
        """For the id "hint:123:words", the handler named "hint" is given the `Context`, "123" and "words"."""
        self._handlers |= handlers

    async def route(self, interaction: discord.Interaction[Any]) -> None:
        name, *arguments = str(interaction.custom_id).split(":")
        if handler := self._handlers.get(name):
            await answer(interaction, name, lambda ctx: handler(ctx, *arguments))
        else:
            await answer_error(interaction, UnknownButton())


def typed_word(ctx: Context) -> str:
    """What was typed into a `Form`, whose box comes last."""
    data: Any = ctx.interaction.data
    return str(data["components"][-1]["component"]["value"])
