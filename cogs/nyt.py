"""Count Wordle result, on a message's Apps menu."""

import discord
from discord import app_commands

from bot.client import WordleBot
from bot.interactions.boundary import Context, answered
from bot.interactions.messages import post_of
from bot.interactions.registration import server_only
from bot.service import nyt
from bot.ui.card import Card
from bot.ui.nyt import counted_card


class NytCommands:
    @answered
    async def count(self, ctx: Context, message: discord.Message) -> Card:
        puzzle, counted = await ctx.write(nyt.count, post_of(message), ctx.is_admin)
        return counted_card(puzzle, counted, ctx.say)


async def setup(bot: WordleBot) -> None:
    command = app_commands.ContextMenu(name="Count Wordle result", callback=NytCommands().count)
    bot.tree.add_command(server_only(command))
