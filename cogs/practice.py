"""/practice: a private game that counts for nothing."""

from functools import partial

from discord import app_commands
from discord.ext import commands

from bot.client import WordleBot
from bot.interactions.boundary import answered
from bot.interactions.context import Context
from bot.interactions.options import Boards, DifficultyName, LanguageCode, Length, ModeName, Typed, variant_options
from bot.interactions.private_boards import play_held, take_guess
from bot.service import practice
from bot.service.starting import Variant
from bot.store.database import PATIENT
from bot.store.records import Kind
from bot.store.timers import Timer
from bot.ui import actions
from bot.ui.card import Card, in_place
from bot.ui.practice import practice_board
from wordle.catalogue import translatable
from wordle.game import Difficulty, Mode


class PracticeCommands(commands.Cog):
    @app_commands.command(
        name="practice", description=translatable("Play a private game, with free hints and no score")
    )
    @app_commands.describe(puzzle=translatable("The number of one of this server's past dailies, to replay it"))
    @variant_options
    @answered
    async def start(
        self,
        ctx: Context,
        difficulty: DifficultyName = "normal",
        length: Length | None = None,
        boards: Boards = 1,
        mode: ModeName = "classic",
        language: LanguageCode | None = None,
        list_name: Typed | None = None,
        puzzle: app_commands.Range[int, 1] | None = None,
    ) -> Card:
        variant = Variant(Difficulty(difficulty), length, boards, Mode(mode), language, list_name)
        if puzzle is None:
            return practice_board(*await ctx.write_with_look(practice.start, variant, ctx.bot.word_lists))
        return practice_board(*await ctx.write_with_look(practice.replay, puzzle, variant, ctx.bot.word_lists))


async def _show(ctx: Context, action: actions.OpenPractice) -> Card:
    return in_place(practice_board(*await ctx.write_with_look(practice.show, action.game_id, ctx.bot.word_lists)))


async def _give_up(ctx: Context, action: actions.GiveUpPractice) -> Card:
    return in_place(practice_board(*await ctx.write_with_look(practice.give_up, action.game_id, ctx.bot.word_lists)))


async def _play_again(ctx: Context, action: actions.PracticeAgain) -> Card:
    return practice_board(*await ctx.write_with_look(practice.play_again, action.game_id, ctx.bot.word_lists))


async def _replay_missed(ctx: Context, _: actions.ReplayMissed) -> Card:
    return practice_board(*await ctx.write_with_look(practice.replay_missed, ctx.bot.word_lists))


async def _close_abandoned(bot: WordleBot, timer: Timer) -> None:
    await bot.database.write(practice.close_abandoned, timer, bot.now(), seconds=PATIENT)


async def setup(bot: WordleBot) -> None:
    bot.router.add(actions.OpenPractice, _show)
    bot.router.add(actions.SubmitPracticeGuess, partial(take_guess, Kind.PRACTICE))
    bot.router.add(actions.PlayHeldInPractice, partial(play_held, Kind.PRACTICE))
    bot.router.add(actions.GiveUpPractice, _give_up)
    bot.router.add(actions.PracticeAgain, _play_again)
    bot.router.add(actions.ReplayMissed, _replay_missed)
    bot.timers.add(practice.CLOSING_TIMER, partial(_close_abandoned, bot), per_second=20)
    await bot.add_cog(PracticeCommands())
