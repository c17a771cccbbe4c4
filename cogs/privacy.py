"""/privacy: a player's own data."""

import asyncio

from discord import app_commands
from discord.ext import commands

from bot.client import WordleBot
from bot.interactions.boundary import answered
from bot.interactions.context import Context
from bot.service import privacy
from bot.store.database import PATIENT
from bot.ui import actions
from bot.ui.card import Card
from bot.ui.privacy import erase_question, erased, export_card, kept
from wordle.catalogue import translatable


class PrivacyCommands(commands.Cog):
    group = app_commands.Group(name="privacy", description=translatable("See or erase what this bot stores about you"))

    @group.command(description=translatable("Get everything that this bot stores about you, as a file"))
    @answered
    async def export(self, ctx: Context) -> Card:
        async with ctx.bot.limits.exports.turn(ctx.request):
            ctx.responder.defer()  # a large file may take longer to upload than a first response is allowed
            data = await ctx.bot.database.read(privacy.export, ctx.request, seconds=PATIENT, slow=True)
            return await asyncio.to_thread(export_card, data, ctx.interaction.filesize_limit, ctx.say)

    @group.command(description=translatable("Erase your games, statistics and name from every server"))
    @answered
    async def delete(self, ctx: Context) -> Card:
        return erase_question(ctx.say)


async def _erase(ctx: Context, _: actions.EraseData) -> Card:
    kept_out = await ctx.write(privacy.erase, seconds=PATIENT)
    copies = ctx.bot.daily_copies
    return erased(ctx.say, kept_out=kept_out, backup_days=copies.days if copies else 0)


async def _keep(ctx: Context, _: actions.KeepData) -> Card:
    return kept(ctx.say)


async def setup(bot: WordleBot) -> None:
    bot.router.add(actions.EraseData, _erase)
    bot.router.add(actions.KeepData, _keep)
    await bot.add_cog(PrivacyCommands())
