"""/stats: a player's statistics."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import WordleBot
from bot.interactions.boundary import answered
from bot.interactions.context import Context
from bot.service import stats
from bot.store.records import Place
from bot.ui.card import Card
from bot.ui.stats import statistics
from bot.ui.text import storable
from wordle.catalogue import translatable


class StatsCommands(commands.Cog):
    @app_commands.command(name="stats", description=translatable("Show wins, streaks and guesses in this server"))
    @app_commands.describe(player=translatable("Whose statistics (default: yours)"))
    @answered
    async def show_stats(self, ctx: Context, player: discord.User | None = None) -> Card:
        who = player or ctx.interaction.user
        async with ctx.bot.limits.statistics.turn(ctx.request):
            tallies, look = await ctx.read_with_look(stats.tallies, who.id)
        return statistics(storable(who.display_name), tallies, look, has_daily=ctx.request.place == Place.SERVER)


async def setup(bot: WordleBot) -> None:
    await bot.add_cog(StatsCommands())
