"""Set up, and the other forms of the settings card. Anyone may come across their buttons, so each step checks."""

import asyncio

from bot.client import WordleBot
from bot.interactions.context import Context
from bot.interactions.router import answers
from bot.interactions.server_settings import cached_guild, change_daily, show_settings
from bot.service import admin, champion, timezones
from bot.ui import actions
from bot.ui import set_up as views
from bot.ui.card import Card, in_place
from bot.ui.form import Form


async def _open_set_up(ctx: Context, action: actions.OpenSetUp) -> Form:
    ctx.check_admin()
    settings, guild = (await ctx.read(admin.overview)).settings, cached_guild(ctx)
    if guild and not guild.get_channel(settings.recap_channel_id or 0):  # a form cannot show a deleted channel
        settings = settings._replace(recap_channel_id=None)
    return views.set_up_form(actions.SubmitSetUp(action.reply), settings, action.city, ctx.invite_link, ctx.say)


async def _take_set_up(ctx: Context, action: actions.SubmitSetUp) -> Card:
    ctx.check_admin()
    given = answers(ctx)
    channel_id, city = int(given["channel"]) if given["channel"] else None, given["city"].strip()
    if channel_id:
        ctx.check_bot_is_member()
    zone = await _zone_meant(ctx, city) if city else None
    possible = await asyncio.to_thread(timezones.choices_for, city) if city and not zone else None
    overview = await ctx.write(admin.set_up, channel_id, zone, given["language"] or None)
    card = (
        show_settings(ctx, overview) if possible is None else views.which_zone(city, possible, ctx.request.at, ctx.say)
    )
    return in_place(card) if action.reply else card


async def _zone_meant(ctx: Context, city: str) -> str | None:
    """Earlier releases stored names such as EST, which `find` reads as another zone. Left in the form, one stays."""
    stored = (await ctx.read(admin.overview)).settings.timezone
    return stored if city == stored else await asyncio.to_thread(timezones.find, city)


async def _choose_zone(ctx: Context, action: actions.ChooseZone) -> Card:
    ctx.check_admin()
    return in_place(await change_daily(ctx, zone=action.zone))


async def _open_daily_options(ctx: Context, _: actions.OpenDailyOptions) -> Form:
    ctx.check_admin()
    overview, guild = await ctx.read(admin.overview), cached_guild(ctx)
    role_id = overview.champion.role_id
    is_deleted = guild and not guild.get_role(role_id or 0)
    return views.daily_form(overview, None if is_deleted else role_id, ctx.say)


async def _take_daily_options(ctx: Context, _: actions.SubmitDailyOptions) -> Card:
    ctx.check_admin()
    given, before = answers(ctx), (await ctx.read(admin.overview)).champion.role_id
    role_id = int(given["champion"]) if given["champion"] else None
    card = await change_daily(
        ctx,
        hour=int(given["hour"]),
        hints=given["hints"] == "allow",
        live=given["live"] == "on" if "live" in given else None,
        list_name=given.get("list"),
        role_id=None if role_id == before else role_id,  # an admin who could not have chosen it may still leave it
    )
    if before and not role_id:
        await ctx.write(champion.set_role, None)
        card = show_settings(ctx, await ctx.read(admin.overview))
    return in_place(card)


async def _open_rules(ctx: Context, _: actions.OpenRules) -> Form:
    ctx.check_admin()
    return views.rules_form((await ctx.read(admin.overview)).settings, ctx.say)


async def _take_rules(ctx: Context, _: actions.SubmitRules) -> Card:
    ctx.check_admin()
    given = answers(ctx)
    alternate, refuse = given["turns"] == "alternate", given["offensive"] == "refuse"
    return in_place(show_settings(ctx, await ctx.write(admin.set_rules, alternate, refuse, given["style"], None)))


async def setup(bot: WordleBot) -> None:
    bot.router.add(actions.OpenSetUp, _open_set_up)
    bot.router.add(actions.SubmitSetUp, _take_set_up)
    bot.router.add(actions.ChooseZone, _choose_zone)
    bot.router.add(actions.OpenDailyOptions, _open_daily_options)
    bot.router.add(actions.SubmitDailyOptions, _take_daily_options)
    bot.router.add(actions.OpenRules, _open_rules)
    bot.router.add(actions.SubmitRules, _take_rules)
