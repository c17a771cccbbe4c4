"""Repairs what a fault left in a channel: a board that lacks a move, or more than one board."""

from functools import partial

from bot.client import WordleBot
from bot.delivery import history
from bot.service import live_board
from bot.store import boards, messages
from bot.store.database import PATIENT
from bot.store.timers import Timer
from bot.ui import actions
from bot.ui.board import redrawn_board

_REPAIRS_A_SECOND = 5


async def _repair(bot: WordleBot, timer: Timer) -> None:
    database, found = bot.database, []
    if channel_id := await database.read(live_board.channel_to_search, timer):
        own_buttons = [actions.OpenForm(timer.subject_id).custom_id, actions.Review(timer.subject_id).custom_id]
        found = await history.own_with_button(bot, channel_id, own_buttons)
    if redraw := await database.write(live_board.repair, timer, found, bot.now(), bot.word_lists, seconds=PATIENT):
        await bot.messages.update(timer, redrawn_board(redraw, bot.tiles))
        await database.write(live_board.redrawn, timer, redraw.board.stored, bot.now(), seconds=PATIENT)


async def _delete_leftover(bot: WordleBot, timer: Timer) -> None:
    if message := await bot.database.read(messages.find, timer):
        await bot.messages.delete(message)
    await bot.database.write(live_board.deleted, timer, seconds=PATIENT)


async def setup(bot: WordleBot) -> None:
    bot.timers.add(boards.TIMER, partial(_repair, bot), per_second=_REPAIRS_A_SECOND)
    bot.timers.add(live_board.LEFTOVER_TIMER, partial(_delete_leftover, bot), per_second=_REPAIRS_A_SECOND)
