"""/daily: today's private puzzle."""

from functools import partial

from discord import app_commands
from discord.ext import commands

from bot.client import WordleBot
from bot.interactions.boundary import answered
from bot.interactions.context import Context
from bot.interactions.options import Typed
from bot.interactions.private_boards import after_guess, play_held, take_guess
from bot.interactions.registration import server_only
from bot.service import daily
from bot.service.game import GuessRefused
from bot.store.database import PATIENT
from bot.store.records import Kind
from bot.store.timers import Timer
from bot.ui import actions
from bot.ui.card import Card
from bot.ui.daily import shared_grid
from wordle.catalogue import translatable


class DailyCommands(commands.Cog):
    @app_commands.command(name="daily", description=translatable("Play this server's puzzle of the day, in private"))
    @app_commands.describe(
        word=translatable("Your guess. Only you will see it"),
        hard=translatable("Reuse every letter found, for a star. Choose before your first guess. It is remembered"),
    )
    @server_only
    @answered
    async def play(self, ctx: Context, word: Typed | None = None, hard: bool | None = None) -> Card:
        return await _open(ctx, word, hard)


async def _open(ctx: Context, word: str | None = None, hard: bool | None = None) -> Card:
    # A refusal undoes the write. The daily is opened all the same, so that a /guess that follows is not made public.
    try:
        return await after_guess(ctx, *await ctx.write_with_look(daily.open_or_guess, word, ctx.bot.word_lists, hard))
    except GuessRefused:
        await ctx.write(daily.open_or_guess, None, ctx.bot.word_lists, hard)
        raise
    except daily.RulesAlreadyChosen:
        await ctx.write(daily.open_or_guess, None, ctx.bot.word_lists)
        raise


async def _press_play(ctx: Context, _: actions.OpenDaily) -> Card:
    return await _open(ctx)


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
    bot.router.add(actions.SubmitDailyGuess, partial(take_guess, Kind.DAILY))
    bot.router.add(actions.PlayHeldInDaily, partial(play_held, Kind.DAILY))
    bot.router.add(actions.Share, _share)
    bot.timers.add(daily.CLOSING_TIMER, partial(_close_overdue, bot), per_second=20)
    await bot.add_cog(DailyCommands())
