"""Options that the commands of several features share."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, Literal, TypeVar

import discord
from discord import app_commands

from bot.interactions.context import BotParts, request_of
from bot.service import timezones, uploads
from bot.service.refusals import Refusal
from bot.service.wordlists import DEFAULT_NAME
from bot.ui.form import LONGEST_INPUT
from wordle.catalogue import translatable
from wordle.language import LANGUAGES

Command = TypeVar("Command")

_MOST_SUGGESTIONS = 25


class _Languages(app_commands.Transformer):
    @property
    def choices(self) -> list[app_commands.Choice[str | int | float]]:
        return [
            app_commands.Choice(name=f"{code} · {language.name}", value=code) for code, language in LANGUAGES.items()
        ]

    async def transform(self, interaction: discord.Interaction[Any], value: str, /) -> str:
        return value


LanguageCode = app_commands.Transform[str, _Languages]
Typed = app_commands.Range[str, 1, LONGEST_INPUT]
DifficultyName = Literal["normal", "hard", "ultra"]
Length = Literal[3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
Boards = Literal[1, 2, 4]
ModeName = Literal["classic", "adversarial"]


def variant_options(command: Command) -> Command:
    """For a command with a parameter for each field of `Variant`."""
    app_commands.describe(
        difficulty=translatable("hard: reuse every letter that you find. ultra: only words that could be the answer"),
        length=translatable("Letters in the word (default: 5, or every length in a server's own list)"),
        boards=translatable("Words to find at once: 2 get 7 turns, 4 get 9"),
        mode=translatable("adversarial: the word dodges your guesses for as long as it can"),
        language=translatable("The language of the words (default: the server's)"),
        list_name=translatable("One of this server's own word lists"),
    )(command)
    app_commands.rename(list_name="list")(command)
    return app_commands.autocomplete(list_name=suggest_lists)(command)


async def suggest_lists(interaction: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
    bot: BotParts = interaction.client
    names = await _in_turn(interaction, lambda: bot.database.read(uploads.names_like, interaction.guild_id or 0, typed))
    return [app_commands.Choice(name=name, value=name) for name in names]


async def suggest_own_lists(interaction: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
    return [choice for choice in await suggest_lists(interaction, typed) if choice.value != DEFAULT_NAME]


async def suggest_zones(interaction: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
    zones = await _in_turn(interaction, lambda: asyncio.to_thread(timezones.matching, typed))
    return [app_commands.Choice(name=timezones.label(zone), value=zone) for zone in zones[:_MOST_SUGGESTIONS]]


async def _in_turn(interaction: discord.Interaction[Any], find: Callable[[], Awaitable[list[str]]]) -> list[str]:
    """Past a limit there are no suggestions."""
    bot: BotParts = interaction.client
    with suppress(Refusal):
        async with bot.limits.suggestions.turn(request_of(interaction, bot.now())):
            return await find()
    return []
