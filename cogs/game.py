"""The channel's game: /wordle, /guess, and the buttons that play."""

from dataclasses import replace
from functools import partial

from discord import app_commands
from discord.ext import commands

from bot.client import WordleBot
from bot.interactions import tidying
from bot.interactions.boundary import Reply, answered
from bot.interactions.context import Context
from bot.interactions.options import Boards, DifficultyName, LanguageCode, Length, ModeName, Typed, variant_options
from bot.interactions.private_boards import after_guess
from bot.interactions.router import typed_word
from bot.service import game, lookup, routing, starting
from bot.service.game import Board, MovedOn
from bot.service.policy import policy_of
from bot.service.routing import HeldForChoice
from bot.service.starting import Variant
from bot.store.records import Place
from bot.ui import actions
from bot.ui import game as views
from bot.ui.board import private_board, public_board
from bot.ui.card import Card, Look, in_place
from bot.ui.form import Form
from bot.ui.help import help_card, topic_card
from wordle.catalogue import translatable
from wordle.game import Difficulty, Mode


class GameCommands(commands.Cog):
    wordle = app_commands.Group(name="wordle", description=translatable("Play Wordle together in this channel"))

    @wordle.command(description=translatable("Start a game that everyone in this channel can play"))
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
    ) -> Card:
        return await _start(ctx, Variant(Difficulty(difficulty), length, boards, Mode(mode), language, list_name))

    @app_commands.command(
        description=translatable("Guess a word in this channel's game, or your daily, race or practice")
    )
    @app_commands.describe(word=translatable("Your guess. In the channel's game, everyone will see it"))
    @answered
    async def guess(self, ctx: Context, word: Typed) -> Card:
        result, look = await ctx.write_with_look(routing.guess, word, ctx.bot.word_lists)
        if isinstance(result, HeldForChoice):
            return views.where_to_guess(result, ctx.say)
        if not isinstance(result, Board):
            return await after_guess(ctx, result, look)
        return _show(ctx, result, look)

    @wordle.command(description=translatable("Show this channel's game again, to you, in your own style"))
    @answered
    async def board(self, ctx: Context) -> Card:
        return private_board(*await ctx.read_with_look(game.latest, ctx.bot.word_lists))

    @wordle.command(description=translatable("End this channel's game and reveal the word"))
    @answered
    async def giveup(self, ctx: Context) -> Card:
        return _show(ctx, *await ctx.write_with_look(game.give_up, ctx.is_moderator, ctx.bot.word_lists))

    @wordle.command(description=translatable("Set a secret word for the others to guess"))
    @answered
    async def challenge(self, ctx: Context) -> Reply:
        return await _ask_for_challenge(ctx, actions.NewChallenge())

    @wordle.command(description=translatable("How to play, and every command"))
    @answered
    async def help(self, ctx: Context) -> Card:
        return await _help(ctx)


def _show(ctx: Context, board: Board, look: Look, *, list_changed: bool = False, pressed_id: int | None = None) -> Card:
    """The channel's new board. The one before it is removed once this has arrived."""
    ctx.after_reply = partial(tidying.tidy, ctx, board.stored, pressed_id)
    return public_board(board, look, list_changed=list_changed)


async def _start(ctx: Context, variant: Variant) -> Card:
    return _new_or_running(ctx, *await ctx.write_with_look(starting.start, variant, ctx.bot.word_lists))


def _new_or_running(ctx: Context, board: Board, look: Look, *, list_changed: bool = False) -> Card:
    if board.stored.id == ctx.request.id:
        return _show(ctx, board, look, list_changed=list_changed)
    return private_board(board, look, views.already_running(ctx.say))


async def _play_again(ctx: Context, action: actions.NewGame) -> Card:
    ctx.check_may_post()
    if not (action.difficulty and action.boards and action.mode):
        return await _start(ctx, Variant())
    length, language = action.length or None, action.language or "en"
    variant = Variant(action.difficulty, length, action.boards, action.mode, language, action.list_name or None)
    (board, list_changed), look = await ctx.write_with_look(starting.play_again, variant, ctx.bot.word_lists)
    return _new_or_running(ctx, board, look, list_changed=list_changed)


async def _ask_for_guess(ctx: Context, action: actions.OpenForm) -> Form:
    (board, typed), look = await ctx.write_with_look(game.open_form, action.game_id, action.held_id, ctx.bot.word_lists)
    if policy_of(board.stored.kind).public:
        ctx.check_may_post()
    return views.guess_form(board, look, typed)


async def _take_guess(ctx: Context, action: actions.SubmitGuess) -> Card:
    ctx.check_may_post()
    result, look = await ctx.write_with_look(
        game.guess_if_unchanged, action.game_id, action.guesses_seen, typed_word(ctx), ctx.bot.word_lists
    )
    if isinstance(result, MovedOn):
        return views.moved_on(result, look)
    card = _show(ctx, result.board, look, pressed_id=ctx.public_message_id)
    is_live = ctx.public_message_id and result.live_message_id in (None, ctx.public_message_id)
    return in_place(card) if is_live and not ctx.is_buried else card


async def _play_held(ctx: Context, action: actions.PlayHeld) -> Card:
    ctx.check_may_post()
    result, look = await ctx.write_with_look(game.guess_held, action.held_id, ctx.bot.word_lists)
    if isinstance(result, MovedOn):
        return in_place(views.moved_on(result, look))
    return replace(_show(ctx, result.board, look), dismisses=True)


async def _ask_for_challenge(ctx: Context, _: actions.NewChallenge) -> Reply:
    ctx.check_may_post()
    running, look = await ctx.read_with_look(starting.blocking_challenge, ctx.bot.word_lists)
    return _new_or_running(ctx, running, look) if running else views.challenge_form(ctx.say)


async def _take_challenge(ctx: Context, _: actions.SubmitChallenge) -> Card:
    ctx.check_may_post()
    found = await ctx.read(lookup.find_word, typed_word(ctx), ctx.bot.word_lists)
    return _new_or_running(ctx, *await ctx.write_with_look(starting.challenge, found, ctx.bot.word_lists))


async def _help(ctx: Context) -> Card:
    return help_card(await ctx.look(), in_server=ctx.request.place == Place.SERVER, is_admin=ctx.is_admin)


async def _turn_help_page(ctx: Context, action: actions.ShowHelp) -> Card:
    return in_place(topic_card(action.topic, ctx.say) if action.topic else await _help(ctx))


async def setup(bot: WordleBot) -> None:
    bot.router.add(actions.NewGame, _play_again)
    bot.router.add(actions.OpenForm, _ask_for_guess)
    bot.router.add(actions.SubmitGuess, _take_guess)
    bot.router.add(actions.PlayHeld, _play_held)
    bot.router.add(actions.NewChallenge, _ask_for_challenge)
    bot.router.add(actions.SubmitChallenge, _take_challenge)
    bot.router.add(actions.ShowHelp, _turn_help_page)
    await bot.add_cog(GameCommands())
