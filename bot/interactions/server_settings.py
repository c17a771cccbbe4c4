"""What the typed commands and the forms that change a server's settings share."""

import discord

from bot.delivery import role_checks
from bot.interactions.context import Context
from bot.service import admin
from bot.service.champion import UnfitRole
from bot.service.refusals import UnusableChoice
from bot.ui.admin import settings_card
from bot.ui.card import Card
from bot.ui.champion import ask_to_confirm


async def change_daily(
    ctx: Context,
    *,
    channel_id: int | None = None,
    zone: str | None = None,
    hour: int | None = None,
    hints: bool | None = None,
    list_name: str | None = None,
    role_id: int | None = None,
    live: bool | None = None,
) -> Card:
    """Change what is given. A champion role that cannot be checked everywhere waits for the admin to confirm it."""
    if channel_id or role_id:
        ctx.check_bot_is_member()
    checked_role_id = role_id if role_id and check_champion_role(ctx, role_id) else None
    overview = await ctx.write(admin.set_up_daily, channel_id, zone, hour, hints, list_name, checked_role_id, live)
    if role_id and role_id != overview.champion.role_id:
        return ask_to_confirm(role_id, ctx.say)
    return show_settings(ctx, overview)


def check_champion_role(ctx: Context, role_id: int) -> bool:
    """Refuses an unfit role. Returns whether every channel could be checked."""
    guild, member = cached_guild(ctx), ctx.interaction.user
    if guild is None or not isinstance(member, discord.Member):
        raise UnusableChoice
    if fault := role_checks.fault_of(role_id, guild, member):
        raise UnfitRole(fault)
    return not role_checks.has_hidden_channels(guild)


def show_settings(ctx: Context, overview: admin.Overview) -> Card:
    guild, lacking, role_id = cached_guild(ctx), [], overview.champion.role_id
    if guild and (channel := guild.get_channel(overview.settings.recap_channel_id or 0)):
        granted = channel.permissions_for(guild.me)
        lacking = [name for name in ("view_channel", "send_messages") if not getattr(granted, name)]
    role_fault = role_checks.fault_of(role_id, guild) if guild and role_id else None
    return settings_card(overview, lacking, role_fault, ctx.request.at, ctx.say, ctx.invite_link)


def cached_guild(ctx: Context) -> discord.Guild | None:
    """Until a server is cached, `interaction.guild` is a stub without its roles and channels."""
    guild = ctx.interaction.client.get_guild(ctx.request.server_id)
    return None if guild is None or guild.unavailable else guild
