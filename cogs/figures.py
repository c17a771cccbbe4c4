"""The solver's work in the background: it plays each daily, rates finished ones, and finds shared games' best moves."""

from functools import partial

from bot.client import WordleBot
from bot.runtime.background_searches import PlayGame, RateGame
from bot.service import figures, figures_due
from bot.store import timers
from bot.store.database import PATIENT
from bot.store.timers import Timer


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
    if finished := await bot.database.read(figures.game_to_credit, timer, bot.now(), bot.word_lists, seconds=PATIENT):
        stored, words = finished
        found = await bot.solver.in_background(RateGame(stored.game, words))
        await bot.database.write(figures.credit, timer, stored, found, bot.now(), seconds=PATIENT)
    else:
        await _cancel(bot, timer)


async def _cancel(bot: WordleBot, timer: Timer) -> None:
    await bot.database.write(timers.set_to, timer, None, seconds=PATIENT)


async def setup(bot: WordleBot) -> None:
    bot.timers.add_slow(figures_due.PUZZLE_TIMER, partial(_play_puzzle, bot))
    bot.timers.add_slow(figures_due.RATING_TIMER, partial(_rate_daily, bot))
    bot.timers.add_slow(figures_due.CREDIT_TIMER, partial(_credit_best_move, bot))
