"""Posts each server's daily recap, and lists the players whom it had no room to name."""

from functools import partial

from bot.client import WordleBot
from bot.interactions.context import Context
from bot.service import podium, recap
from bot.store.timers import LEASE_SECONDS, Timer
from bot.ui import actions
from bot.ui.card import Card, in_place
from bot.ui.recap import podium_page, recap_card, scores_page
from wordle.catalogue import catalogue_for

_POSTS_A_SECOND = 20  # Discord allows a bot 50 requests
_FINDING_SECONDS = LEASE_SECONDS / 3  # which leaves time to send it within the lease


async def _post(bot: WordleBot, timer: Timer) -> None:
    due = await bot.database.write(recap.due, timer.server_id, bot.now(), bot.word_lists, seconds=_FINDING_SECONDS)
    if due:
        card = recap_card(due.yesterday, due.last_week, due.last_month, catalogue_for(due.locale))
        await bot.once.send(timer, str(due.day), due.channel_id, card, partial(recap.settle, day=due.day))


async def _list_scores(ctx: Context, action: actions.ListScores) -> Card:
    async with ctx.bot.limits.statistics.turn(ctx.request):
        scores = await ctx.bot.database.read(podium.scores_on, ctx.request.server_id, action.day)
    card = scores_page(action.day, scores, action.page or 0, ctx.say)
    return card if action.page is None else in_place(card)


async def _list_podium(ctx: Context, action: actions.ListPodium) -> Card:
    async with ctx.bot.limits.statistics.turn(ctx.request):
        week = await ctx.bot.database.read(podium.of_week, ctx.request.server_id, action.monday)
    card = podium_page(week, partial(actions.ListPodium, action.monday), action.page or 0, ctx.say)
    return card if action.page is None else in_place(card)


async def _list_months_podium(ctx: Context, action: actions.ListMonthsPodium) -> Card:
    async with ctx.bot.limits.statistics.turn(ctx.request):
        month = await ctx.bot.database.read(podium.of_month, ctx.request.server_id, action.first)
    card = podium_page(month, partial(actions.ListMonthsPodium, action.first), action.page or 0, ctx.say)
    return card if action.page is None else in_place(card)


async def setup(bot: WordleBot) -> None:
    bot.router.add(actions.ListScores, _list_scores)
    bot.router.add(actions.ListPodium, _list_podium)
    bot.router.add(actions.ListMonthsPodium, _list_months_podium)
    bot.timers.add(recap.TIMER, partial(_post, bot), per_second=_POSTS_A_SECOND)
