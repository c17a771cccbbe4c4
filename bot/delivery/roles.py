"""Giving a role, and taking it back. Asking twice does no harm."""

import discord

from bot.delivery import calls
from bot.delivery.calls import Done, Refused
from bot.delivery.role_checks import danger_in
from bot.service.champion import RoleFault
from bot.store.champion import Holder, Holding

_FETCH_SECONDS, _CHANGE_SECONDS = 6, 11  # Discord's limit on a server's role changes refills in ten
_UNKNOWN_MEMBER, _UNKNOWN_ROLE = 10007, 10011
_REASON = "Weekly Wordle champion"  # for the audit log


async def change_role(client: discord.Client, change: Holder) -> str | None:
    """Returns the problem, if there is one: a `RoleFault`, or a code of Discord's. May raise `TryLater`."""
    outcome = await _ask_discord(client, change)
    if isinstance(outcome, RoleFault):
        return outcome
    answer = calls.answer_of(outcome)
    if not isinstance(answer, Refused) or answer.code == _UNKNOWN_MEMBER:  # one who left needs no role
        return None
    if answer.code == _UNKNOWN_ROLE:
        return RoleFault.DELETED if change.state == Holding.TO_GIVE else None
    return str(answer.code)


async def _ask_discord(client: discord.Client, change: Holder) -> Done[None] | calls.Failed | RoleFault:
    """The server is fetched, because only the process that has its shard has it cached."""
    guild = await calls.as_bot(lambda: client.fetch_guild(change.server_id, with_counts=False), seconds=_FETCH_SECONDS)
    if not isinstance(guild, Done):
        return guild
    member = await calls.as_bot(lambda: guild.value.fetch_member(change.player_id), seconds=_FETCH_SECONDS)
    if not isinstance(member, Done):
        return member
    role = discord.Object(change.role_id)
    if change.state != Holding.TO_GIVE:
        return await calls.as_bot(lambda: member.value.remove_roles(role, reason=_REASON), seconds=_CHANGE_SECONDS)
    channels = await calls.as_bot(guild.value.fetch_channels, seconds=_FETCH_SECONDS)
    if not isinstance(channels, Done):
        return channels
    if danger := danger_in(guild.value.get_role(role.id), channels.value):  # it may have gained rights
        return danger
    return await calls.as_bot(lambda: member.value.add_roles(role, reason=_REASON), seconds=_CHANGE_SECONDS)
