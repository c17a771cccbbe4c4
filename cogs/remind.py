"""/remind: a daily DM, for those who ask for one."""

from functools import partial

from discord import app_commands
from discord.ext import commands

from bot.client import WordleBot
from bot.delivery.once import Dm
from bot.interactions.boundary import answered
from bot.interactions.context import Context
from bot.interactions.registration import server_only
from bot.service import remind
from bot.service.remind import ReminderStatus
from bot.store.remind import TIMER
from bot.store.timers import Timer
from bot.ui import actions
from bot.ui.card import Card, in_place
from bot.ui.remind import reminder_alert, status_card
from bot.ui.text import storable
from wordle.catalogue import catalogue_for, translatable

_DMS_A_SECOND = 5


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


async def _turn_off(ctx: Context, action: actions.TurnOffReminder) -> Card:
    await ctx.write(remind.turn_off, action.server_id)
    return in_place(status_card(ReminderStatus(), action.server_id, ctx.say))


async def _remind(bot: WordleBot, timer: Timer) -> None:
    if due := await bot.database.write(remind.due, timer, bot.now()):
        to = Dm(timer.subject_id, due.reminder.dm_channel_id)
        alert = reminder_alert(due, catalogue_for(due.reminder.locale))
        await bot.once.send(timer, str(due.day), to, alert, partial(remind.settle, day=due.day, is_last=due.is_last))


async def setup(bot: WordleBot) -> None:
    bot.router.add(actions.TurnOffReminder, _turn_off)
    bot.timers.add(TIMER, partial(_remind, bot), per_second=_DMS_A_SECOND)
    await bot.add_cog(RemindCommands())
