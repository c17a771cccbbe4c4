"""Moves the champion role to each week's winners."""

import logging
from functools import partial

import discord

from bot.client import WordleBot
from bot.interactions.boundary import Context
from bot.runtime import rest, roles
from bot.service import champion
from bot.store.champion import Holder, Holding
from bot.store.database import PATIENT
from bot.store.timers import Timer
from bot.ui.card import Card
from bot.ui.champion import turned_off

_log = logging.getLogger(__name__)

_CHANGES_A_SECOND = 2  # each takes up to four requests
_FETCH_SECONDS, _CHANGE_SECONDS = 6, 11  # Discord's limit on a server's role changes refills in ten
_UNKNOWN_MEMBER, _UNKNOWN_ROLE = 10007, 10011
_REASON = "Weekly Wordle champion"  # for the audit log

_Outcome = rest.Done[None] | rest.Refused | rest.NotSent | rest.Unknown | champion.RoleFault


async def _choose_winners(bot: WordleBot, timer: Timer) -> None:
    await bot.database.write(champion.choose_winners, timer.server_id, bot.now(), seconds=PATIENT)


async def _change_roles(bot: WordleBot, timer: Timer) -> None:
    for change in await bot.database.read(champion.changes_due, timer, seconds=PATIENT):
        outcome = await _ask_discord(bot, change)
        if isinstance(outcome, rest.NotSent | rest.Unknown):
            return  # the timer comes due again when its lease ends
        if problem := _problem(outcome, change):
            _log.warning("The champion role of server %s was not moved: %s", change.server_id, problem)
        await bot.database.write(champion.settle, change, problem, seconds=PATIENT)
    await bot.database.write(champion.set_next_try, timer, bot.now(), seconds=PATIENT)


async def _ask_discord(bot: WordleBot, change: Holder) -> _Outcome:
    """The server is fetched, because only the process that has its shard has it cached."""
    guild = await rest.call(lambda: bot.fetch_guild(change.server_id, with_counts=False), seconds=_FETCH_SECONDS)
    if not isinstance(guild, rest.Done):
        return guild
    member = await rest.call(lambda: guild.value.fetch_member(change.player_id), seconds=_FETCH_SECONDS)
    if not isinstance(member, rest.Done):
        return member
    role = discord.Object(change.role_id)
    if change.state != Holding.TO_GIVE:
        return await rest.call(lambda: member.value.remove_roles(role, reason=_REASON), seconds=_CHANGE_SECONDS)
    channels = await rest.call(guild.value.fetch_channels, seconds=_FETCH_SECONDS)  # those that the bot can view
    if not isinstance(channels, rest.Done):
        return channels
    if danger := roles.danger_in(guild.value.get_role(role.id), channels.value):  # it may have gained rights
        return danger
    return await rest.call(lambda: member.value.add_roles(role, reason=_REASON), seconds=_CHANGE_SECONDS)


def _problem(outcome: _Outcome, change: Holder) -> str | None:
    if isinstance(outcome, champion.RoleFault):
        return outcome
    if not isinstance(outcome, rest.Refused) or outcome.code == _UNKNOWN_MEMBER:  # one who left needs no role
        return None
    if outcome.code == _UNKNOWN_ROLE:
        return champion.RoleFault.DELETED if change.state == Holding.TO_GIVE else None
    return str(outcome.code)


async def _turn_off(ctx: Context) -> Card:
    ctx.check_admin()
    await ctx.write(champion.set_role, None)
    return turned_off(ctx.say)


async def setup(bot: WordleBot) -> None:
    bot.router.add({"champion-off": _turn_off})
    bot.timers.add(champion.WEEK_TIMER, partial(_choose_winners, bot), per_second=20)
    bot.timers.add(champion.HOLDER_TIMER, partial(_change_roles, bot), per_second=_CHANGES_A_SECOND)
