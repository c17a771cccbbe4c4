"""/remind: a daily DM, for those who ask for one."""

import hashlib
import logging
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import WordleBot
from bot.interactions.boundary import Context, answered
from bot.interactions.registration import server_only
from bot.runtime import rest
from bot.service import remind
from bot.service.remind import ReminderClaim, ReminderStatus
from bot.store.database import PATIENT
from bot.store.remind import TIMER
from bot.store.timers import LEASE_SECONDS, Timer
from bot.ui.card import Card, in_place
from bot.ui.remind import reminder_alert, status_card
from bot.ui.text import storable
from wordle.catalogue import catalogue_for, translatable

_log = logging.getLogger(__name__)

_DMS_A_SECOND = 5
_STEP_SECONDS = LEASE_SECONDS / 5  # to claim, open the DM, note it and send, so that all end within the lease
_DMS_CLOSED = (50007, 50278, 10013)  # by the player's settings; no server in common; no such user


class RemindCommands(commands.Cog):
    @app_commands.command(
        name="remind", description=translatable("Get a DM on days when you have not played the daily")
    )
    @app_commands.describe(
        hour=translatable("From 0 to 23, in this server's time zone. Leave it out to see or stop yours")
    )
    @server_only
    @answered
    async def set_or_show(self, ctx: Context, hour: app_commands.Range[int, 0, 23] | None = None) -> Card:
        if hour is None:
            status = await ctx.read(remind.status)
        else:
            ctx.check_bot_is_member()
            guild = ctx.interaction.guild
            server_name = storable(guild.name if guild else "") or "Discord"  # it has none until it is cached
            status = await ctx.write(remind.turn_on, hour, ctx.interaction.locale.value, server_name)
        return status_card(status, ctx.request.server_id, ctx.say)


async def _turn_off(ctx: Context, server_id: str) -> Card:
    await ctx.write(remind.turn_off, int(server_id))
    return in_place(status_card(ReminderStatus(), int(server_id), ctx.say))


async def _remind(bot: WordleBot, timer: Timer) -> None:
    claim = await bot.database.write(remind.claim, timer, bot.now(), seconds=_STEP_SECONDS)
    if claim is None:
        return
    outcome = await _send(bot, timer, claim)
    if isinstance(outcome, rest.Done):
        await bot.database.write(remind.sent, timer, bot.now(), seconds=PATIENT)
    elif isinstance(outcome, rest.Refused) and outcome.code in _DMS_CLOSED:
        _log.info("Discord refused a reminder of server %s, with the code %s.", timer.server_id, outcome.code)
        await bot.database.write(remind.refused, timer, bot.now(), seconds=PATIENT)
    elif not isinstance(outcome, rest.Unknown):
        await bot.database.write(remind.not_sent, timer, claim, seconds=PATIENT)
    # Otherwise the DM may have arrived, so the claim stands.


async def _send(
    bot: WordleBot, timer: Timer, claim: ReminderClaim
) -> rest.Done[discord.Message] | rest.Refused | rest.NotSent | rest.Unknown:
    channel_id = claim.reminder.dm_channel_id
    if channel_id is None:
        opened = await rest.call(lambda: bot.create_dm(discord.Object(timer.subject_id)), seconds=_STEP_SECONDS)
        if not isinstance(opened, rest.Done):
            return opened if isinstance(opened, rest.Refused) else rest.NotSent(opened.error)
        channel_id = opened.value.id
        await bot.database.write(remind.keep_dm_channel, timer, channel_id, seconds=_STEP_SECONDS)
    channel = bot.get_partial_messageable(channel_id)
    alert = reminder_alert(claim, catalogue_for(claim.reminder.locale))
    nonce = hashlib.sha256(f"{timer.server_id} {timer.subject_id} {claim.day}".encode()).hexdigest()[:25]
    return await rest.call(lambda: channel.send(alert.text, view=alert.view(), nonce=nonce), seconds=_STEP_SECONDS)


async def setup(bot: WordleBot) -> None:
    bot.router.add({"remind-off": _turn_off})
    bot.timers.add(TIMER, partial(_remind, bot), per_second=_DMS_A_SECOND)
    await bot.add_cog(RemindCommands())
