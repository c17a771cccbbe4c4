"""Posts today's results at the first finish, and edits them as others finish."""

from functools import partial

from bot.client import WordleBot
from bot.delivery import history
from bot.delivery.messages import Edited
from bot.service import today
from bot.service.today import Update
from bot.store.claims import Sending
from bot.store.database import PATIENT
from bot.store.timers import Timer
from bot.ui import actions
from bot.ui.today import today_card
from wordle.catalogue import catalogue_for

_UPDATES_A_SECOND = 10  # over all servers, beside 20 recaps. Discord allows a bot 50 requests


async def _update(bot: WordleBot, timer: Timer) -> None:
    update = await bot.database.write(today.next_update, timer, bot.now())
    if update is None:
        return
    live, card = update.live, today_card(update.results, catalogue_for(update.locale))
    write = partial(bot.database.write, seconds=PATIENT)
    if update.in_doubt and (found := await _find(bot, update)):
        await write(today.posted, timer, found, bot.now(), live)
    elif update.post_in:
        await bot.once.send(timer, str(live.shown_version), update.post_in, card, partial(today.posted, drawn=live))
    elif update.misplaced:
        if update.message:
            await bot.messages.delete(update.message)
        await write(today.removed, live, bot.now())
    else:
        edited = await bot.messages.edit(timer, update.message, card) if update.message else Edited.NO_MESSAGE
        if edited == Edited.REFUSED:
            await write(today.refused, live, bot.now())
        else:
            await write(today.shown, live, bot.now(), edited == Edited.NO_MESSAGE)


async def _find(bot: WordleBot, update: Update) -> Sending | None:
    """The message of a process that was killed before it could note the id."""
    channel_id, play = update.live.channel_id, actions.OpenDaily(update.live.day)
    found = await history.own_with_button(bot, channel_id, [play.custom_id]) if channel_id else []
    return Sending(channel_id, message_id=found[0]) if found else None


async def setup(bot: WordleBot) -> None:
    bot.timers.add(today.TIMER, partial(_update, bot), per_second=_UPDATES_A_SECOND)
