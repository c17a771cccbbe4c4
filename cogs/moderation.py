"""/wordle-admin results and export: checking players' results, and keeping some out of the rankings."""

import asyncio

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import WordleBot
from bot.interactions.boundary import answered
from bot.interactions.context import Context
from bot.service import moderation, results
from bot.store.database import PATIENT
from bot.ui import actions
from bot.ui.card import Card, in_place
from bot.ui.moderation import results_card
from bot.ui.results import export_card
from bot.ui.text import storable
from wordle.catalogue import translatable


class ModerationCommands(commands.Cog):
    @app_commands.command(name="results", description=translatable("See a player's results, void one, or exclude them"))
    @app_commands.describe(player=translatable("Whose results"))
    @answered
    async def show_results(self, ctx: Context, player: discord.User) -> Card:
        ctx.check_admin()
        found = await ctx.read(moderation.results_of, player.id, 0)
        return results_card(found._replace(name=found.name or storable(player.display_name)), ctx.say)

    @app_commands.command(description=translatable("Get this server's results as a file for a spreadsheet"))
    @answered
    async def export(self, ctx: Context) -> Card:
        ctx.check_admin()
        async with ctx.bot.limits.exports.turn(ctx.request):
            ctx.responder.defer()
            found = await ctx.bot.database.read(results.export, ctx.request, seconds=PATIENT, slow=True)
            return await asyncio.to_thread(export_card, found, ctx.interaction.filesize_limit, ctx.say)


async def _show_page(ctx: Context, action: actions.ListResults | actions.VoidResult | actions.ExcludePlayer) -> Card:
    ctx.check_admin()
    return in_place(results_card(await ctx.read(moderation.results_of, action.player_id, action.page), ctx.say))


async def _void(ctx: Context, action: actions.VoidResult) -> Card:
    ctx.check_admin()
    await ctx.write(moderation.set_voided, action.player_id, action.source, action.key, not action.undo)
    return await _show_page(ctx, action)


async def _exclude(ctx: Context, action: actions.ExcludePlayer) -> Card:
    ctx.check_admin()
    await ctx.write(moderation.set_excluded, action.player_id, not action.undo)
    return await _show_page(ctx, action)


async def setup(bot: WordleBot) -> None:
    bot.router.add(actions.ListResults, _show_page)
    bot.router.add(actions.VoidResult, _void)
    bot.router.add(actions.ExcludePlayer, _exclude)
    bot.add_admin_commands(ModerationCommands())
