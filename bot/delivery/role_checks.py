"""Whether a role is fit to be given out as a prize."""

from collections.abc import Iterable

import discord

from bot.service.champion import RoleFault

_MODERATION = discord.Permissions.elevated() | discord.Permissions(
    deafen_members=True,
    manage_events=True,
    manage_nicknames=True,
    mention_everyone=True,
    move_members=True,
    mute_members=True,
    pin_messages=True,
    view_audit_log=True,
    view_guild_insights=True,
)


def danger_in(role: discord.Role | None, channels: Iterable[discord.abc.GuildChannel]) -> RoleFault | None:
    """What is wrong with the role itself. A right that it has in one of these channels counts too."""
    if role is None:
        return RoleFault.DELETED
    if role.is_default():
        return RoleFault.EVERYONE
    if role.managed:
        return RoleFault.MANAGED
    granted = role.permissions & ~role.guild.default_role.permissions
    for channel in channels:
        granted |= channel.overwrites_for(role).pair()[0]
    return RoleFault.MODERATES if granted.value & _MODERATION.value else None


def has_hidden_channels(guild: discord.Guild) -> bool:
    """Discord withholds the rights that roles have in a channel that the bot cannot view.

    It flags such a channel, but the library drops the flag. The one overwrite that it sends denies View Channel.
    """
    return any(not channel.permissions_for(guild.me).view_channel for channel in guild.channels)


def fault_of(role_id: int, guild: discord.Guild, admin: discord.Member | None = None) -> RoleFault | None:
    """Why the bot should not or cannot give out a role of a cached server. An admin must be able to as well."""
    role = guild.get_role(role_id)
    if (danger := danger_in(role, guild.channels)) or role is None:
        return danger
    if not guild.me.guild_permissions.manage_roles:
        return RoleFault.BOT_LACKS_PERMISSION
    if role >= guild.me.top_role:
        return RoleFault.ABOVE_BOT
    if admin and admin.id != guild.owner_id and not (admin.guild_permissions.manage_roles and role < admin.top_role):
        return RoleFault.ADMIN_CANNOT_GIVE
    return None
