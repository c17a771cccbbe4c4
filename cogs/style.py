"""/style: how a player's boards are drawn."""

from typing import Literal

from discord import app_commands
from discord.ext import commands

from bot.client import WordleBot
from bot.interactions.boundary import answered
from bot.interactions.context import Context
from bot.store import players
from bot.store.records import Style
from bot.ui.card import Card
from bot.ui.style import chosen
from wordle.catalogue import translatable


class StyleCommands(commands.Cog):
    @app_commands.command(name="style", description=translatable("Choose how boards are drawn when you play"))
    @app_commands.describe(
        display=translatable("emoji: tiles. contrast: orange and blue. picture: an image. text: for screen readers")
    )
    @answered
    async def choose(self, ctx: Context, display: Literal["emoji", "contrast", "picture", "text"]) -> Card:
        _, look = await ctx.write_with_look(players.set_style, Style(display))
        return chosen(look)


async def setup(bot: WordleBot) -> None:
    await bot.add_cog(StyleCommands())
