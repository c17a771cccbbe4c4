"""/daily: today's private puzzle."""

from functools import partial

from discord import app_commands
from discord.ext import commands

from bot.client import WordleBot
from bot.interactions.boundary import answered
from bot.interactions.context import Context
from bot.interactions.options import Typed
from bot.interactions.private_boards import after_guess
from bot.interactions.registration import server_only
from bot.interactions.router import typed_word
from bot.service import daily
from bot.service.game import GuessRefused
from bot.store.database import PATIENT
from bot.store.timers import Timer
from bot.ui import actions
from bot.ui.card import Card, in_place
from bot.ui.daily import shared_grid
from wordle.catalogue import translatable


class DailyCommands(commands.Cog):
    @app_commands.command(name="daily", description=translatable("Play this server's puzzle of the day, in private"))
    @app_commands.describe(word=translatable("Your guess. Only you will see it"))
    @server_only
    @answered
    async def play(self, ctx: Context, word: Typed | None = None) -> Card:
        return await _open(ctx, word)


async def _open(ctx: Context, word: str | None) -> Card:
    try:
        return after_guess(ctx, *await ctx.write_with_look(daily.open_or_guess, word, ctx.bot.word_lists))
    except GuessRefused:
        await ctx.write(
            daily.open_or_guess, None, ctx.bot.word_lists
        )  # so that a /guess that follows is not made public
        raise


async def _press_play(ctx: Context, _: actions.OpenDaily) -> Card:
    return await _open(ctx, None)


async def _take_guess(ctx: Context, action: actions.SubmitDailyGuess) -> Card:
    played = await ctx.write_with_look(daily.guess, action.game_id, typed_word(ctx), ctx.bot.word_lists)
    return in_place(after_guess(ctx, *played))


async def _play_held(ctx: Context, action: actions.PlayHeldInDaily) -> Card:
    return in_place(
        after_guess(
            ctx, *await ctx.write_with_look(daily.guess_held, action.held_id, action.game_id, ctx.bot.word_lists)
        )
    )


async def _share(ctx: Context, action: actions.Share) -> Card:
    ctx.check_may_post()
    card = shared_grid(*await ctx.write_with_look(daily.share, action.game_id))
    ctx.undo_unless_shown(daily.unshare, action.game_id)
    return card


async def _close_overdue(bot: WordleBot, timer: Timer) -> None:
    # Small transactions, so that guesses get their turn in between.
    while await bot.database.write(daily.close_overdue, timer.server_id, bot.now(), seconds=PATIENT):
        if bot.workload.stopping:
            return


async def setup(bot: WordleBot) -> None:
    bot.router.add(actions.OpenDaily, _press_play)
    bot.router.add(actions.SubmitDailyGuess, _take_guess)
    bot.router.add(actions.PlayHeldInDaily, _play_held)
    bot.router.add(actions.Share, _share)
    bot.timers.add(daily.CLOSING_TIMER, partial(_close_overdue, bot), per_second=20)
    await bot.add_cog(DailyCommands())
