"""/leaderboard: a server's players, ranked."""

from discord import app_commands
from discord.ext import commands

from bot.client import WordleBot
from bot.interactions.boundary import answered
from bot.interactions.context import Context
from bot.interactions.registration import server_only
from bot.service import leaderboard
from bot.ui.card import Card
from bot.ui.leaderboard import leaderboard_card
from wordle.catalogue import translatable


class LeaderboardCommands(commands.Cog):
    @app_commands.command(name="leaderboard", description=translatable("Rank this server's players"))
    @app_commands.describe(
        period=translatable("A week starts on Monday (default: week)"),
        game=translatable("This server's puzzle, shared New York Times results, or races (default: daily)"),
    )
    @server_only
    @answered
    async def show(
        self, ctx: Context, period: leaderboard.Period = "week", game: leaderboard.Contest = "daily"
    ) -> Card:
        async with ctx.bot.limits.statistics.turn(ctx.request):
            board, look = await ctx.read_with_look(leaderboard.leaderboard, game, period)
        return leaderboard_card(board, ctx.request.player_id, look)


async def setup(bot: WordleBot) -> None:
    await bot.add_cog(LeaderboardCommands())
