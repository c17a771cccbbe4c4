"""/wordle-admin: a server's settings."""

import asyncio
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import WordleBot
from bot.interactions.boundary import answered
from bot.interactions.context import Context
from bot.interactions.options import LanguageCode, Typed, suggest_lists, suggest_zones
from bot.interactions.server_settings import change_daily, check_champion_role, show_settings
from bot.service import admin, lookup, timezones
from bot.service.champion import set_role
from bot.ui import actions
from bot.ui import admin as views
from bot.ui.card import Card, in_place, note
from wordle.catalogue import translatable


class AdminCommands(commands.Cog):
    @app_commands.command(description=translatable("Set up the daily puzzle and its recap"))
    @app_commands.describe(
        channel=translatable("Where to post the recap each day. This turns it on"),
        timezone=translatable("Your city or country. Each puzzle opens at midnight there (UTC until set)"),
        hour=translatable("When to post the recap, from 0 to 23 (9 until set)"),
        hints=translatable("Whether players may take hints in the daily puzzle"),
        champion=translatable("A role that moves to the winners of each week"),
        list_name=translatable("The word list of the next puzzles, or default"),
        live=translatable("Whether to show today's results in the recap's channel as players finish"),
    )
    @app_commands.rename(list_name="list")
    @app_commands.autocomplete(list_name=suggest_lists, timezone=suggest_zones)
    @answered
    async def daily(
        self,
        ctx: Context,
        channel: discord.TextChannel | None = None,
        timezone: Typed | None = None,
        hour: app_commands.Range[int, 0, 23] | None = None,
        hints: bool | None = None,
        champion: discord.Role | None = None,
        list_name: Typed | None = None,
        live: bool | None = None,
    ) -> Card:
        ctx.check_admin()
        zone = await asyncio.to_thread(timezones.find, timezone) if timezone else None
        if timezone and not zone:
            possible = await asyncio.to_thread(timezones.choices_for, timezone)
            raise admin.UnknownTimeZone(possible, ctx.request.at)
        channel_id, role_id = channel.id if channel else None, champion.id if champion else None
        return await change_daily(
            ctx,
            channel_id=channel_id,
            zone=zone,
            hour=hour,
            hints=hints,
            list_name=list_name,
            role_id=role_id,
            live=live,
        )

    @app_commands.command(description=translatable("Set this server's rules of play, default style and language"))
    @app_commands.describe(
        turns=translatable("alternate: nobody takes two turns running within 30 seconds, once others have joined"),
        offensive=translatable("refuse: keep guesses that may offend off the shared board"),
        style=translatable("How boards are drawn for players who have not chosen a style"),
        language=translatable("The language of public messages, and the default for words"),
    )
    @answered
    async def rules(
        self,
        ctx: Context,
        turns: Literal["free", "alternate"] | None = None,
        offensive: Literal["allow", "refuse"] | None = None,
        style: Literal["emoji", "contrast", "picture", "text"] | None = None,
        language: LanguageCode | None = None,
    ) -> Card:
        ctx.check_admin()
        alternate = None if turns is None else turns == "alternate"
        refuse = None if offensive is None else offensive == "refuse"
        overview = await ctx.write(admin.set_rules, alternate, refuse, style, language)
        return views.rules_changed(overview, ctx.say)

    @app_commands.command(description=translatable("Stop posting the daily recap"))
    @answered
    async def off(self, ctx: Context) -> Card:
        ctx.check_admin()
        await ctx.write(admin.stop_recap)
        return views.recap_off(ctx.say)

    @app_commands.command(description=translatable("Keep a word out of this server's answers and hints"))
    @app_commands.describe(word=translatable("The word to keep out"))
    @answered
    async def veto(self, ctx: Context, word: Typed) -> Card:
        ctx.check_admin()
        found = await ctx.read(lookup.find_answer, word, ctx.bot.word_lists)
        await ctx.write(admin.veto, found)
        return views.vetoed(found.shown, ctx.say)

    @app_commands.command(description=translatable("Allow a vetoed word again"))
    @app_commands.describe(word=translatable("The word to allow"))
    @answered
    async def unveto(self, ctx: Context, word: Typed) -> Card:
        ctx.check_admin()
        return views.unvetoed(await ctx.write(admin.unveto, word), ctx.say)

    @app_commands.command(description=translatable("Show this server's settings, and any trouble"))
    @answered
    async def show(self, ctx: Context) -> Card:
        ctx.check_admin()
        return show_settings(ctx, await ctx.read(admin.overview))


async def _list_vetoes(ctx: Context, _: actions.ListVetoes) -> Card:
    ctx.check_admin()
    return note(views.veto_list((await ctx.read(admin.overview)).vetoed, ctx.say))


async def _confirm_champion_role(ctx: Context, action: actions.ConfirmChampion) -> Card:
    """The role, the bot's rights and the admin's own may all have changed since the question."""
    ctx.check_admin()
    check_champion_role(ctx, action.role_id)
    await ctx.write(set_role, action.role_id)
    return in_place(show_settings(ctx, await ctx.read(admin.overview)))


async def setup(bot: WordleBot) -> None:
    bot.router.add(actions.ListVetoes, _list_vetoes)
    bot.router.add(actions.ConfirmChampion, _confirm_champion_role)
    bot.add_admin_commands(AdminCommands())
