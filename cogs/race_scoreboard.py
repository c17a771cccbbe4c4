"""Edits each race's scoreboard as it changes, and ends the race on time."""

import logging
import math
from functools import partial
from typing import Any

import discord

from bot.client import WordleBot
from bot.runtime import rest
from bot.service import race_scoreboard
from bot.store.races import Race
from bot.store.timers import LEASE_SECONDS, Timer
from bot.ui.race_scoreboard import public_scoreboard
from wordle.catalogue import catalogue_for

_log = logging.getLogger(__name__)

_UPDATES_A_SECOND = 30  # over all races. One race gets at most one a second
_CALL_SECONDS = LEASE_SECONDS / 4  # an update must end within its lease, and may take three calls

_Outcome = rest.Done[Any] | rest.Refused | rest.NotSent | rest.Unknown


async def _update(bot: WordleBot, timer: Timer) -> None:
    write = partial(bot.database.write, seconds=_CALL_SECONDS)
    update = await write(race_scoreboard.next_update, timer, bot.now(), bot.word_lists)
    if update is None:
        return
    scoreboard, locale = update
    race = scoreboard.race
    outcome = await _show(bot, race, public_scoreboard(scoreboard, catalogue_for(locale)).view())
    while race.ended and await write(race_scoreboard.close_rounds, race):
        pass
    if isinstance(outcome, rest.Refused) and outcome.code == rest.MESSAGE_GONE:
        await write(race_scoreboard.set_message, race.id, None)
    elif outcome and not isinstance(outcome, rest.Done):
        _log.warning("The scoreboard of race %s was not updated: %r", race.id, outcome)
        if not (race.ended and isinstance(outcome, rest.Refused)):
            await write(race_scoreboard.not_shown, race, bot.now(), _wait_after(outcome))
            return
    await write(race_scoreboard.shown, race, bot.now())


async def _show(bot: WordleBot, race: Race, view: discord.ui.LayoutView) -> _Outcome | None:
    """Edit the message. If that is refused, or there is none, only the results are worth a new one."""
    channel, message_id = bot.get_partial_messageable(race.channel_id), race.message_id
    outcome: _Outcome | None = None
    if message_id and race.token:  # this needs no permission, and is outside the bot's global limit
        webhook = discord.Webhook.partial(bot.application_id or 0, race.token, client=bot)
        outcome = await rest.call(lambda: webhook.edit_message(message_id, view=view), seconds=_CALL_SECONDS)
        if not isinstance(outcome, rest.Refused):
            return outcome
        await bot.database.write(race_scoreboard.forget_token, race.id)
    if message_id:
        outcome = await rest.call(
            lambda: channel.get_partial_message(message_id).edit(view=view), seconds=_CALL_SECONDS
        )
        if not isinstance(outcome, rest.Refused):
            return outcome
    if race.ended:
        outcome = await rest.call(lambda: channel.send(view=view, nonce=f"race-{race.id:x}"), seconds=_CALL_SECONDS)
    return outcome


def _wait_after(outcome: _Outcome) -> int:
    """An edit in doubt may still land, and must not land after the next. A refusal must not be repeated often."""
    return max(math.ceil(outcome.retry_after), 2) if isinstance(outcome, rest.NotSent) else LEASE_SECONDS


async def setup(bot: WordleBot) -> None:
    bot.timers.add(race_scoreboard.TIMER, partial(_update, bot), per_second=_UPDATES_A_SECOND)
