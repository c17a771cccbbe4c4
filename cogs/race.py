"""/race, and the buttons of its scoreboard and private boards."""

from functools import partial

from discord import app_commands
from discord.ext import commands

from bot.client import WordleBot
from bot.interactions.boundary import Reply, answered
from bot.interactions.context import Context
from bot.interactions.options import DifficultyName, LanguageCode, Typed, suggest_lists
from bot.interactions.private_boards import play_held, take_guess
from bot.interactions.registration import server_only
from bot.service import game, race, race_scoreboard
from bot.service.race import MOST_MINUTES, MOST_ROUNDS, RaceOptions
from bot.service.race_scoreboard import TOKEN_MINUTES, Scoreboard
from bot.store.records import Kind
from bot.ui import actions
from bot.ui.board import list_changed_note
from bot.ui.card import Card, Look, in_place
from bot.ui.game import guess_form
from bot.ui.race import already_racing, round_board
from bot.ui.race_scoreboard import end_question, private_scoreboard, public_scoreboard
from bot.ui.text import small
from wordle.catalogue import translatable
from wordle.game import Difficulty


class RaceCommands(commands.Cog):
    @app_commands.command(
        name="race", description=translatable("Start a race: the same words for all, on private boards")
    )
    @app_commands.describe(
        minutes=translatable("How many minutes the race lasts (default 5)"),
        rounds=translatable("Words to find, one after another (default 1)"),
        difficulty=translatable("hard: reuse every letter that you find. ultra: only words that could be the answer"),
        language=translatable("The language of the words (default: the server's)"),
        list_name=translatable("One of this server's own word lists"),
    )
    @app_commands.rename(list_name="list")
    @app_commands.autocomplete(list_name=suggest_lists)
    @server_only
    @answered
    async def start(
        self,
        ctx: Context,
        minutes: app_commands.Range[int, 1, MOST_MINUTES] = 5,
        rounds: app_commands.Range[int, 1, MOST_ROUNDS] = 1,
        difficulty: DifficultyName = "normal",
        language: LanguageCode | None = None,
        list_name: Typed | None = None,
    ) -> Card:
        if minutes > TOKEN_MINUTES:
            ctx.check_bot_is_member()
        options = RaceOptions(minutes, rounds, Difficulty(difficulty), language, list_name)
        return _new_or_running(
            ctx, *await ctx.write_with_look(race.start, options, _sees_channel(ctx), ctx.bot.word_lists)
        )


async def _rematch(ctx: Context, action: actions.Rematch) -> Card:
    ctx.check_may_post()
    (scoreboard, list_changed), look = await ctx.write_with_look(
        race.rematch, action.race_id, _sees_channel(ctx), ctx.bot.word_lists
    )
    return _new_or_running(ctx, scoreboard, look, list_changed=list_changed)


def _sees_channel(ctx: Context) -> bool:
    return ctx.request.bot_is_there and ctx.interaction.app_permissions.view_channel


def _new_or_running(ctx: Context, scoreboard: Scoreboard, look: Look, *, list_changed: bool = False) -> Card:
    if scoreboard.race.id != ctx.request.id:
        return private_scoreboard(scoreboard, ctx.request.player_id, look, already_racing(look.private))
    ctx.keep_reply(race_scoreboard.keep_message)
    return public_scoreboard(scoreboard, look.public, small(list_changed_note(look.public)) if list_changed else "")


async def _join(ctx: Context, action: actions.JoinRace) -> Card:
    found, look = await ctx.write_with_look(race.join, action.race_id, ctx.public_message_id, ctx.bot.word_lists)
    if isinstance(found, Scoreboard):
        return _privately(ctx, private_scoreboard(found, ctx.request.player_id, look))
    return _privately(ctx, round_board(found, look))


async def _ask_for_guess(ctx: Context, action: actions.OpenRaceForm) -> Reply:
    try:
        (board, typed), look = await ctx.write_with_look(
            game.open_form, action.game_id, action.held_id, ctx.bot.word_lists
        )
        return guess_form(board, look, typed)
    except game.GameEnded:
        return in_place(
            round_board(*await ctx.write_with_look(race.round_for_button, action.game_id, ctx.bot.word_lists))
        )


async def _show_scoreboard(ctx: Context, action: actions.ShowScoreboard) -> Card:
    scoreboard, look = await ctx.write_with_look(race.scoreboard, action.race_id, ctx.bot.word_lists)
    return _privately(ctx, private_scoreboard(scoreboard, ctx.request.player_id, look))


async def _ask_before_ending(ctx: Context, action: actions.AskToEndRace) -> Card:
    scoreboard, look = await ctx.write_with_look(
        race.before_ending, action.race_id, ctx.is_moderator, ctx.bot.word_lists
    )
    if scoreboard.race.ended:
        return _privately(ctx, private_scoreboard(scoreboard, ctx.request.player_id, look))
    return _privately(ctx, end_question(scoreboard, ctx.say))


async def _end(ctx: Context, action: actions.EndRace) -> Card:
    asked = action.race_id, action.unfinished, ctx.is_moderator
    scoreboard, look = await ctx.write_with_look(race.end_early, *asked, ctx.bot.word_lists)
    if not scoreboard.race.ended:
        return in_place(end_question(scoreboard, ctx.say))
    return in_place(private_scoreboard(scoreboard, ctx.request.player_id, look))


def _privately(ctx: Context, card: Card) -> Card:
    """A player keeps to one private message. Only the race's timer edits the public one."""
    return card if ctx.public_message_id else in_place(card)


async def setup(bot: WordleBot) -> None:
    bot.router.add(actions.JoinRace, _join)
    bot.router.add(actions.OpenRaceForm, _ask_for_guess)
    bot.router.add(actions.SubmitRaceGuess, partial(take_guess, Kind.RACE))
    bot.router.add(actions.PlayHeldInRace, partial(play_held, Kind.RACE))
    bot.router.add(actions.ShowScoreboard, _show_scoreboard)
    bot.router.add(actions.AskToEndRace, _ask_before_ending)
    bot.router.add(actions.EndRace, _end)
    bot.router.add(actions.Rematch, _rematch)
    await bot.add_cog(RaceCommands())
