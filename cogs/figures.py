"""The solver's work in the background: it plays each daily, rates finished ones, and finds shared games' best moves."""

from functools import partial

from bot.client import WordleBot
from bot.runtime.background_searches import PlayGame, RateGame
from bot.service import figures, figures_due
from bot.store import boards, timers
from bot.store.database import PATIENT
from bot.store.timers import Timer
from bot.ui.board import redrawn_board


async def _play_puzzle(bot: WordleBot, timer: Timer) -> None:
    if puzzle := await bot.database.read(figures.puzzle_to_play, timer, bot.word_lists, seconds=PATIENT):
        guesses = await bot.solver.in_background(PlayGame(*puzzle))
        await bot.database.write(figures.keep_solver_words, timer, guesses, seconds=PATIENT)
    else:
        await _cancel(bot, timer)


async def _rate_daily(bot: WordleBot, timer: Timer) -> None:
    if finished := await bot.database.read(figures.game_to_rate, timer, bot.word_lists, seconds=PATIENT):
        stored, words = finished
        found = await bot.solver.in_background(RateGame(stored.game, words))
        await bot.database.write(figures.keep_rating, timer, found, seconds=PATIENT)
    else:
        await _cancel(bot, timer)


async def _credit_best_move(bot: WordleBot, timer: Timer) -> None:
    """The board is edited by its token, and one at a time, so credits take nothing from recaps or repairs."""
    database = bot.database
    if finished := await database.read(figures.game_to_credit, timer, bot.now(), bot.word_lists, seconds=PATIENT):
        stored, words = finished
        if stored.best_turn is None:
            found = await bot.solver.in_background(RateGame(stored.game, words))
            await database.write(figures.keep_best_move, stored, found, seconds=PATIENT)
        redraw = await database.write(figures.board_to_credit, timer, bot.now(), bot.word_lists, seconds=PATIENT)
        if redraw is None:
            return
        await bot.messages.update(boards.timer_of(stored), redrawn_board(redraw, bot.tiles))
    await _cancel(bot, timer)


async def _cancel(bot: WordleBot, timer: Timer) -> None:
    await bot.database.write(timers.set_to, timer, None, seconds=PATIENT)


async def setup(bot: WordleBot) -> None:
    bot.timers.add_slow(figures_due.PUZZLE_TIMER, partial(_play_puzzle, bot))
    bot.timers.add_slow(figures_due.RATING_TIMER, partial(_rate_daily, bot))
    bot.timers.add_slow(figures_due.CREDIT_TIMER, partial(_credit_best_move, bot))
