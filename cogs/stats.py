"""/stats and /leaderboard."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import WordleBot
from bot.store import stats
from bot.ui.boundary import answered
from bot.ui.call import Call
from bot.ui.card import Card
from bot.ui.stats import leaderboard, statistics
from bot.ui.text import storable


class Stats(commands.Cog):
    @app_commands.command(name="stats", description="Show wins, streaks and guesses in this server")
    @app_commands.describe(player="Whose statistics (default: yours)")
    @answered
    async def show_stats(self, call: Call, player: discord.User | None = None) -> Card:
        who = player or call.interaction.user
        return statistics(storable(who.display_name), await call.read(stats.tallies, who.id), call.style)

    @app_commands.command(name="leaderboard", description="Rank this server's players of the daily puzzle")
    @app_commands.describe(period="A week starts on Monday (default: week)")
    @app_commands.allowed_contexts(guilds=True, dms=False)
    @answered
    async def show_leaderboard(self, call: Call, period: stats.Period = "week") -> Card:
        return leaderboard(await call.read(stats.leaderboard, period), period, call.act.player, call.style)


async def setup(bot: WordleBot) -> None:
    await bot.add_cog(Stats())
