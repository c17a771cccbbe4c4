"""/leaderboard: a server's players, ranked."""

from discord import app_commands
from discord.ext import commands

from bot.client import WordleBot
from bot.interactions.boundary import answered
from bot.interactions.context import Context
from bot.interactions.registration import server_only
from bot.service import leaderboard
from bot.ui import actions
from bot.ui.card import Card, in_place
from bot.ui.leaderboard import leaderboard_card
from wordle.catalogue import translatable


class LeaderboardCommands(commands.Cog):
    @app_commands.command(name="leaderboard", description=translatable("Rank this server's players"))
    @app_commands.describe(
        period=translatable("A week starts on Monday (default: week)"),
        game=translatable("Points or skill in the daily, shared New York Times results, or races (default: daily)"),
    )
    @server_only
    @answered
    async def show(
        self, ctx: Context, period: leaderboard.Period = "week", game: leaderboard.Contest = "daily"
    ) -> Card:
        return await _page(ctx, game, period, 0, public=True)


async def _turn(ctx: Context, action: actions.TurnLeaderboard) -> Card:
    """Others may be reading a public page, so its button opens a private one, which then turns in place."""
    card = await _page(ctx, action.contest, action.period, action.page, public=False)
    return card if ctx.public_message_id else in_place(card)


async def _page(
    ctx: Context, contest: leaderboard.Contest, period: leaderboard.Period, page: int, *, public: bool
) -> Card:
    async with ctx.bot.limits.statistics.turn(ctx.request):
        board, look = await ctx.read_with_look(leaderboard.leaderboard, contest, period, page)
    return leaderboard_card(board, ctx.request, look, public=public)


async def setup(bot: WordleBot) -> None:
    bot.router.add(actions.TurnLeaderboard, _turn)
    await bot.add_cog(LeaderboardCommands())
