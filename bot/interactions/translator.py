"""Gives Discord the commands' descriptions in each language. Their names stay as they are."""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from wordle.catalogue import ENGLISH, catalogue_for

_DESCRIPTIONS = (Location.command_description, Location.group_description, Location.parameter_description)


class Translator(app_commands.Translator):
    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        if context.location not in _DESCRIPTIONS or (say := catalogue_for(locale.value)) is ENGLISH:
            return None
        return say(string.message)
