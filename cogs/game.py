"""The channel's game: /wordle, /guess, and the buttons that play."""

from typing import Literal

from discord import app_commands
from discord.ext import commands

from bot.client import WordleBot
from bot.interactions.boundary import Context, Reply, answered
from bot.interactions.router import typed_word
from bot.service import game
from bot.service.game import Board, Variant
from bot.service.policy import policy_of
from bot.ui.board import private_board, public_board
from bot.ui.card import LONGEST_INPUT, Card, Form, Look
from bot.ui.game import already_running, challenge_form, guess_form
from bot.ui.help import help_card
from wordle.catalogue import later
from wordle.game import Difficulty, Mode


class GameCommands(commands.Cog):
    wordle = app_commands.Group(name="wordle", description=later("Play Wordle together in this channel"))

    @wordle.command(description=later("Start a game that everyone in this channel can play"))
    @app_commands.describe(
        difficulty=later("hard: reuse every clue. ultra: only words that could be the answer"),
        length=later("Letters in the word (default 5)"),
        boards=later("Words to find at once: 2 get 7 turns, 4 get 9"),
        mode=later("adversarial: the word dodges your guesses for as long as it can"),
    )
    @answered
    async def start(
        self,
        ctx: Context,
        difficulty: Literal["normal", "hard", "ultra"] = "normal",
        length: Literal[4, 5, 6, 7, 8] | None = None,
        boards: Literal[1, 2, 4] = 1,
        mode: Literal["classic", "adversarial"] = "classic",
    ) -> Card:
        return await _start(ctx, Variant(Difficulty(difficulty), length, boards, Mode(mode)))

    @app_commands.command(description=later("Guess a word in this channel's game"))
    @app_commands.describe(word=later("Your guess. Everyone here will see it"))
    @answered
    async def guess(self, ctx: Context, word: app_commands.Range[str, 1, LONGEST_INPUT]) -> Card:
        return public_board(*await ctx.write_with_look(game.guess, word, ctx.bot.lists))

    @wordle.command(description=later("Show this channel's game again, to you, in your own style"))
    @answered
    async def board(self, ctx: Context) -> Card:
        return private_board(*await ctx.read_with_look(game.latest, ctx.bot.lists))

    @wordle.command(description=later("End this channel's game and reveal the word"))
    @answered
    async def giveup(self, ctx: Context) -> Card:
        return public_board(*await ctx.write_with_look(game.give_up, ctx.is_moderator, ctx.bot.lists))

    @wordle.command(description=later("Set a secret word for the others to guess"))
    @answered
    async def challenge(self, ctx: Context) -> Reply:
        running, look = await ctx.read_with_look(game.blocking_challenge, ctx.bot.lists)
        return _new_or_running(ctx, running, look) if running else challenge_form(ctx.say)

    @wordle.command(description=later("How to play, and every command"))
    @answered
    async def help(self, ctx: Context) -> Card:
        return help_card(await ctx.look())


async def _start(ctx: Context, variant: Variant) -> Card:
    return _new_or_running(ctx, *await ctx.write_with_look(game.start, variant, ctx.bot.lists))


def _new_or_running(ctx: Context, board: Board, look: Look) -> Card:
    if board.stored.id == ctx.request.id:
        return public_board(board, look)
    return private_board(board, look, already_running(ctx.say))


async def _play_again(ctx: Context, *saved: str) -> Card:
    ctx.check_may_post()
    if not saved:
        return await _start(ctx, Variant())
    difficulty, length, boards, mode = saved
    return await _start(ctx, Variant(Difficulty(difficulty), int(length), int(boards), Mode(mode)))


async def _ask_for_guess(ctx: Context, game_id: str) -> Form:
    stored = await ctx.read(game.playable, int(game_id))
    if policy_of(stored.kind).public:
        ctx.check_may_post()
    return guess_form(stored, ctx.say)


async def _take_guess(ctx: Context, game_id: str) -> Card:
    ctx.check_may_post()
    return public_board(*await ctx.write_with_look(game.guess_by_button, int(game_id), typed_word(ctx), ctx.bot.lists))


async def _take_challenge(ctx: Context) -> Card:
    ctx.check_may_post()
    return _new_or_running(ctx, *await ctx.write_with_look(game.challenge, typed_word(ctx), ctx.bot.lists))


async def setup(bot: WordleBot) -> None:
    bot.router.add({"again": _play_again, "guess": _ask_for_guess, "word": _take_guess, "challenge": _take_challenge})
    await bot.add_cog(GameCommands())
