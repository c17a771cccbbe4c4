"""/stats: a player's statistics."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import WordleBot
from bot.interactions.boundary import answered
from bot.interactions.context import Context
from bot.service import stats
from bot.ui import actions
from bot.ui.card import Card
from bot.ui.stats import stats_card
from bot.ui.text import storable
from wordle.catalogue import translatable


class StatsCommands(commands.Cog):
    @app_commands.command(name="stats", description=translatable("Show wins, streaks and skill in this server"))
    @app_commands.describe(player=translatable("Whose statistics (default: yours)"))
    @answered
    async def show_stats(self, ctx: Context, player: discord.User | None = None) -> Card:
        who = player or ctx.interaction.user
        return await _card(ctx, who.id, storable(who.display_name), public=False)


async def _post(ctx: Context, action: actions.PostStats) -> Card:
    ctx.check_may_post()
    card = await _card(ctx, action.player_id, action.name, public=True)
    if card.public and (pressed := ctx.interaction.message):
        await ctx.write(stats.note_posted, pressed.id)
        ctx.undo_unless_shown(stats.forget_posted, pressed.id)
    return card


async def _card(ctx: Context, player_id: int, name: str, *, public: bool) -> Card:
    async with ctx.bot.limits.statistics.turn(ctx.request):
        statistics, look = await ctx.read_with_look(stats.statistics, player_id, public)
    return stats_card(player_id, name, statistics, ctx.request, look, public=public)


async def setup(bot: WordleBot) -> None:
    bot.router.add(actions.PostStats, _post)
    await bot.add_cog(StatsCommands())
