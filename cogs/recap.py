"""Posts each server's daily recap, and lists the players whom it had no room to name."""

import logging
from datetime import date
from functools import partial

from bot.client import WordleBot
from bot.interactions.boundary import Context
from bot.runtime import rest
from bot.service import leaderboard, recap
from bot.store.database import PATIENT
from bot.store.timers import LEASE_SECONDS, Timer
from bot.ui.card import Card, in_place
from bot.ui.recap import podium_page, recap_card, scores_page
from wordle.catalogue import catalogue_for

_log = logging.getLogger(__name__)

_POSTS_A_SECOND = 20  # Discord allows a bot 50 requests
_STEP_SECONDS = LEASE_SECONDS / 3  # to claim, and again to send, so that both end within the lease


async def _post(bot: WordleBot, timer: Timer) -> None:
    database = bot.database
    claim = await database.write(recap.claim, timer.server_id, bot.now(), bot.word_lists, seconds=_STEP_SECONDS)
    if claim is None:
        return
    channel = bot.get_partial_messageable(claim.channel_id)
    view = recap_card(claim.yesterday, claim.podium, catalogue_for(claim.locale)).view()
    nonce = f"{claim.server_id:x}-{claim.day.toordinal():x}"
    outcome = await rest.call(lambda: channel.send(view=view, nonce=nonce), seconds=_STEP_SECONDS)
    if isinstance(outcome, rest.Done):
        await database.write(recap.posted, claim, bot.now(), seconds=PATIENT)
        return
    _log.warning("The recap of server %s was not confirmed: %r", claim.server_id, outcome)
    if isinstance(outcome, rest.Refused):
        await database.write(recap.refused, claim, bot.now(), outcome.code, seconds=PATIENT)
    elif isinstance(outcome, rest.NotSent):
        await database.write(recap.not_sent, claim, seconds=PATIENT)
    # Otherwise the post may have arrived, so the claim stands.


async def _list_scores(ctx: Context, iso_day: str, page: str | None = None) -> Card:
    """The recap's own button has no page, and must not replace the recap."""
    day = date.fromisoformat(iso_day)
    async with ctx.bot.limits.statistics.turn(ctx.request):
        scores = await ctx.bot.database.read(leaderboard.scores_on, ctx.request.server_id, day)
    card = scores_page(day, scores, int(page or 0), ctx.say)
    return in_place(card) if page else card


async def _list_podium(ctx: Context, iso_monday: str, page: str | None = None) -> Card:
    async with ctx.bot.limits.statistics.turn(ctx.request):
        podium = await ctx.bot.database.read(leaderboard.podium, ctx.request.server_id, date.fromisoformat(iso_monday))
    card = podium_page(podium, int(page or 0), ctx.say)
    return in_place(card) if page else card


async def setup(bot: WordleBot) -> None:
    bot.router.add({"scores": _list_scores, "podium": _list_podium})
    bot.timers.add(recap.TIMER, partial(_post, bot), per_second=_POSTS_A_SECOND)
