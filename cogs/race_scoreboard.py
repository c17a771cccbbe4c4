"""Edits each race's scoreboard as it changes, and ends the race on time."""

from functools import partial

from bot.client import WordleBot
from bot.delivery.messages import Edited
from bot.service import race_scoreboard
from bot.store.database import PATIENT
from bot.store.timers import Timer
from bot.ui.race_scoreboard import public_scoreboard
from wordle.catalogue import catalogue_for

_UPDATES_A_SECOND = 30  # over all races. One race gets at most one a second


async def _update(bot: WordleBot, timer: Timer) -> None:
    update = await bot.database.write(race_scoreboard.next_update, timer, bot.now(), bot.word_lists)
    if update is None:
        return
    scoreboard, locale = update
    race, card = scoreboard.race, public_scoreboard(scoreboard, catalogue_for(locale))
    while race.ended and await bot.database.write(race_scoreboard.close_rounds, race):
        pass

    edited = await bot.messages.update(timer, card)
    if race.ended and edited != Edited.DONE:  # only the results are worth a new message
        if not await bot.database.read(race_scoreboard.was_shown, race):  # by a run that overlapped this one
            settle = partial(race_scoreboard.results_posted, race=race)
            await bot.once.send(timer, "results", race.channel_id, card, settle)
    elif edited != Edited.REFUSED:  # a refusal must not be repeated often, so it waits for the lease to end
        await bot.database.write(race_scoreboard.shown, race, bot.now(), seconds=PATIENT)


async def setup(bot: WordleBot) -> None:
    bot.timers.add(race_scoreboard.TIMER, partial(_update, bot), per_second=_UPDATES_A_SECOND)
