"""/wordle-admin add-list and remove-list: a server's own word lists."""

import asyncio

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from bot.client import WordleBot
from bot.interactions.boundary import answered
from bot.interactions.context import Context
from bot.interactions.options import LanguageCode, Typed, suggest_own_lists
from bot.service import uploads
from bot.store.database import PATIENT
from bot.ui import uploads as views
from bot.ui.card import Card
from bot.ui.text import storable
from wordle.catalogue import translatable
from wordle.wordfile import Reading, parse_words

_DOWNLOAD_SECONDS = 30


class ListCommands(commands.Cog):
    @app_commands.command(
        name="add-list", description=translatable("Add or replace one of this server's own word lists")
    )
    @app_commands.describe(
        name=translatable("What players will call the list"),
        file=translatable("Text, CSV or JSON with words of 4 to 8 letters"),
        language=translatable("The language of the words (default: the server's)"),
        column=translatable("For a table, the name or number of the column that holds the words"),
    )
    @answered
    async def add(
        self,
        ctx: Context,
        name: app_commands.Range[str, 1, uploads.LONGEST_NAME],
        file: discord.Attachment,
        language: LanguageCode | None = None,
        column: Typed | None = None,
    ) -> Card:
        ctx.check_admin()
        if file.size > uploads.MOST_BYTES:
            raise uploads.FileTooLarge(file.size)
        ctx.responder.defer()
        language = language or await ctx.read(uploads.language_of_server)
        name = " ".join(storable(name).split())
        async with ctx.bot.limits.uploads.turn(ctx.request):
            data = await _download(file)
            words = await asyncio.to_thread(
                parse_words,
                data,
                file.filename,
                language=language,
                reading=Reading(column),
                most_words=uploads.MOST_WORDS,
            )
        replaced = await ctx.write(uploads.add, name, words, seconds=PATIENT)
        return await asyncio.to_thread(views.added, name, words, replaced, ctx.say)

    @app_commands.command(name="remove-list", description=translatable("Remove one of this server's own word lists"))
    @app_commands.describe(name=translatable("The list to remove"))
    @app_commands.autocomplete(name=suggest_own_lists)
    @answered
    async def remove(self, ctx: Context, name: Typed) -> Card:
        ctx.check_admin()
        return views.removed(await ctx.write(uploads.remove, name), ctx.say)


async def _download(file: discord.Attachment) -> bytes:
    try:
        async with asyncio.timeout(_DOWNLOAD_SECONDS):
            return await file.read()
    except (discord.HTTPException, aiohttp.ClientError, OSError):
        raise uploads.DownloadFailed from None


async def setup(bot: WordleBot) -> None:
    bot.add_admin_commands(ListCommands())
