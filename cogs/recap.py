"""Posts each server's daily recap."""

import logging
from functools import partial

from bot.client import WordleBot
from bot.runtime import rest
from bot.service import recap
from bot.store.database import PATIENT
from bot.store.timers import LEASE_SECONDS, Timer
from bot.ui.recap import recap_card
from wordle.catalogue import ENGLISH

_log = logging.getLogger(__name__)

_POSTS_A_SECOND = 20  # Discord allows a bot 50 requests
_STEP_SECONDS = LEASE_SECONDS / 3  # to claim, and again to send, so that both end within the lease


async def _post(bot: WordleBot, timer: Timer) -> None:
    database = bot.database
    claim = await database.write(recap.claim, timer.server_id, bot.now(), bot.lists, seconds=_STEP_SECONDS)
    if claim is None:
        return
    channel, view = bot.get_partial_messageable(claim.channel_id), recap_card(claim.yesterday, ENGLISH).view()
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


async def setup(bot: WordleBot) -> None:
    bot.timers.add(recap.TIMER, partial(_post, bot), per_second=_POSTS_A_SECOND)
