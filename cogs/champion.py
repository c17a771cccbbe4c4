"""Moves the champion role to each week's winners."""

import logging
from functools import partial

from bot.client import WordleBot
from bot.delivery.roles import change_role
from bot.interactions.context import Context
from bot.interactions.server_settings import show_settings
from bot.service import admin, champion
from bot.store.database import PATIENT
from bot.store.timers import Timer
from bot.ui import actions
from bot.ui.card import Card, in_place

_log = logging.getLogger(__name__)

_CHANGES_A_SECOND = 2  # each takes up to four requests


async def _choose_winners(bot: WordleBot, timer: Timer) -> None:
    await bot.database.write(champion.choose_winners, timer.server_id, bot.now(), seconds=PATIENT)


async def _choose_again(bot: WordleBot, timer: Timer) -> None:
    await bot.database.write(champion.choose_again, timer.server_id, bot.now(), seconds=PATIENT)


async def _change_roles(bot: WordleBot, timer: Timer) -> None:
    for change in await bot.database.read(champion.changes_due, timer, seconds=PATIENT):
        if problem := await change_role(bot, change):
            _log.warning("The champion role of server %s was not moved: %s", change.server_id, problem)
        await bot.database.write(champion.settle, change, problem, seconds=PATIENT)
    await bot.database.write(champion.set_next_try, timer, bot.now(), seconds=PATIENT)


async def _turn_off(ctx: Context, _: actions.TurnOffChampion) -> Card:
    ctx.check_admin()
    await ctx.write(champion.set_role, None)
    return in_place(show_settings(ctx, await ctx.read(admin.overview)))


async def setup(bot: WordleBot) -> None:
    bot.router.add(actions.TurnOffChampion, _turn_off)
    bot.timers.add(champion.WEEK_TIMER, partial(_choose_winners, bot), per_second=20)
    bot.timers.add(champion.RECHECK_TIMER, partial(_choose_again, bot), per_second=20)
    bot.timers.add(champion.HOLDER_TIMER, partial(_change_roles, bot), per_second=_CHANGES_A_SECOND)
