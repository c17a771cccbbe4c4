"""Options that the commands of several features share."""

from typing import Any

import discord
from discord import app_commands

from bot.service import uploads
from bot.service.wordlists import DEFAULT_NAME
from bot.ui.card import LONGEST_INPUT
from wordle.language import LANGUAGES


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


async def suggest_lists(interaction: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
    """The autocomplete of a `list` option."""
    names = await interaction.client.database.read(uploads.names_like, interaction.guild_id or 0, typed)
    return [app_commands.Choice(name=name, value=name) for name in names]


async def suggest_own_lists(interaction: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
    return [choice for choice in await suggest_lists(interaction, typed) if choice.value != DEFAULT_NAME]
