"""/style: how a player's boards are drawn."""

from typing import Literal

from discord import app_commands
from discord.ext import commands

from bot.client import WordleBot
from bot.store import players
from bot.store.records import Style
from bot.ui.boundary import answered
from bot.ui.call import Call
from bot.ui.card import Card, note
from bot.ui.help import legend


class Styles(commands.Cog):
    @app_commands.command(description="Choose how the boards that you cause are drawn")
    @app_commands.describe(display="contrast: orange and blue. picture: lettered tiles. text: for screen readers")
    @answered
    async def style(self, call: Call, display: Literal["emoji", "contrast", "picture", "text"]) -> Card:
        await call.write(players.set_style, Style(display))
        return note(
            f"Your style is now **{display}**.\n{legend(Style(display))}\n"
            "-# `/wordle board` shows you the channel's game in it at any time."
        )


async def setup(bot: WordleBot) -> None:
    await bot.add_cog(Styles())
