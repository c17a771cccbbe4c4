"""/wordle-admin add-list and remove-list: previewing, saving, showing and removing a server's own word lists."""

import asyncio

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from bot.client import WordleBot
from bot.interactions.boundary import answered
from bot.interactions.context import Context
from bot.interactions.options import LanguageCode, Typed, suggest_own_lists
from bot.interactions.router import chosen
from bot.service import list_drafts, uploads
from bot.store.database import PATIENT
from bot.store.list_drafts import Draft
from bot.ui import actions, list_preview
from bot.ui import uploads as views
from bot.ui.card import Card, in_place
from bot.ui.text import storable
from wordle.catalogue import translatable

_DOWNLOAD_SECONDS = 30


class ListCommands(commands.Cog):
    @app_commands.command(
        name="add-list", description=translatable("Add or replace one of this server's own word lists")
    )
    @app_commands.describe(
        name=translatable("What players will call the list"),
        file=translatable("Text, CSV, JSON or a spreadsheet, with words of 3 to 12 letters"),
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
        name, column = " ".join(storable(name).split()), storable(column or "") or None
        draft = await ctx.read(list_drafts.new, name, storable(file.filename), language, column)
        async with ctx.bot.limits.uploads.turn(ctx.request):
            return await _preview(ctx, draft._replace(file=await _download(file)))

    @app_commands.command(name="remove-list", description=translatable("Remove one of this server's own word lists"))
    @app_commands.describe(name=translatable("The list to remove"))
    @app_commands.autocomplete(name=suggest_own_lists)
    @answered
    async def remove(self, ctx: Context, name: Typed) -> Card:
        ctx.check_admin()
        return views.removed(await ctx.write(uploads.remove, name), ctx.say)


async def _change_reading(ctx: Context, action: actions.ChangeReading) -> Card:
    ctx.check_admin()
    async with ctx.bot.limits.uploads.turn(ctx.request):
        draft = await ctx.read(list_drafts.find, action.draft)
        return in_place(await _preview(ctx, list_drafts.with_choice(draft, action.control, chosen(ctx))))


async def _save(ctx: Context, action: actions.SaveList) -> Card:
    ctx.check_admin()
    if saved := await ctx.write(list_drafts.save, action.draft, action.preview_id, action.replaces, seconds=PATIENT):
        return in_place(list_preview.saved(saved, ctx.say))
    async with ctx.bot.limits.uploads.turn(ctx.request):
        return in_place(await _preview(ctx, await ctx.read(list_drafts.find, action.draft), was_stale=True))


async def _discard(ctx: Context, action: actions.DiscardList) -> Card:
    ctx.check_admin()
    await ctx.write(list_drafts.discard, action.draft)
    return in_place(list_preview.discarded(ctx.say))


async def _show(ctx: Context, _: actions.ShowList) -> Card:
    ctx.check_admin()
    async with ctx.bot.limits.uploads.turn(ctx.request):
        return views.list_card(*await ctx.read(uploads.contents, chosen(ctx)), ctx.say)


async def _preview(ctx: Context, draft: Draft, *, was_stale: bool = False) -> Card:
    preview = await ctx.bot.file_reader.read(ctx.request.server_id, list_drafts.upload_of(draft))
    previewed = await ctx.write(list_drafts.note_preview, draft, preview, seconds=PATIENT)
    return list_preview.preview_card(previewed, ctx.say, was_stale=was_stale)


async def _download(file: discord.Attachment) -> bytes:
    try:
        async with asyncio.timeout(_DOWNLOAD_SECONDS):
            return await file.read()
    except (discord.HTTPException, aiohttp.ClientError, OSError):
        raise uploads.DownloadFailed from None


async def setup(bot: WordleBot) -> None:
    bot.router.add(actions.ChangeReading, _change_reading)
    bot.router.add(actions.SaveList, _save)
    bot.router.add(actions.DiscardList, _discard)
    bot.router.add(actions.ShowList, _show)
    bot.add_admin_commands(ListCommands())
