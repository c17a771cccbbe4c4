"""/race, and the buttons of its scoreboard and private boards."""

from typing import Literal

from discord import app_commands
from discord.ext import commands

from bot.client import WordleBot
from bot.interactions.boundary import Context, Reply, answered
from bot.interactions.options import LanguageCode, Typed, suggest_lists
from bot.interactions.registration import server_only
from bot.interactions.responder import Sent
from bot.interactions.router import typed_word
from bot.service import game, race, race_scoreboard
from bot.service.race import MOST_MINUTES, MOST_ROUNDS, RaceOptions, ReplyDetails
from bot.service.race_scoreboard import Scoreboard
from bot.store.database import PATIENT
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
        minutes=translatable("How long the race lasts (default 5)"),
        rounds=translatable("Words to find, one after another (default 1)"),
        difficulty=translatable("hard: reuse every clue. ultra: only words that could be the answer"),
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
        difficulty: Literal["normal", "hard", "ultra"] = "normal",
        language: LanguageCode | None = None,
        list_name: Typed | None = None,
    ) -> Card:
        options = RaceOptions(minutes, rounds, Difficulty(difficulty), language, list_name)
        return _new_or_running(ctx, *await ctx.write_with_look(race.start, options, _details(ctx), ctx.bot.word_lists))


async def _rematch(ctx: Context, race_id: str) -> Card:
    ctx.check_may_post()
    (scoreboard, list_changed), look = await ctx.write_with_look(
        race.rematch, int(race_id), _details(ctx), ctx.bot.word_lists
    )
    return _new_or_running(ctx, scoreboard, look, list_changed=list_changed)


def _details(ctx: Context) -> ReplyDetails:
    sees_channel = ctx.interaction.app_permissions.view_channel and ctx.request.bot_is_member is not False
    return ReplyDetails(ctx.interaction.token, sees_channel)


def _new_or_running(ctx: Context, scoreboard: Scoreboard, look: Look, *, list_changed: bool = False) -> Card:
    if scoreboard.race.id != ctx.request.id:
        return private_scoreboard(scoreboard, ctx.request.player_id, look, already_racing(look.private))

    async def note_message(sent: Sent | None) -> None:
        if sent:
            await ctx.bot.database.write(race_scoreboard.set_message, ctx.request.id, sent.message_id, seconds=PATIENT)

    ctx.after_reply = note_message
    return public_scoreboard(scoreboard, look.public, small(list_changed_note(look.public)) if list_changed else "")


async def _join(ctx: Context, race_id: str) -> Card:
    found, look = await ctx.write_with_look(race.join, int(race_id), _public_message(ctx), ctx.bot.word_lists)
    if isinstance(found, Scoreboard):
        return _privately(ctx, private_scoreboard(found, ctx.request.player_id, look))
    return _privately(ctx, round_board(found, look))


async def _ask_for_guess(ctx: Context, game_id: str) -> Reply:
    try:
        return guess_form(*await ctx.write_with_look(game.open_form, int(game_id)))
    except game.GameEnded:
        return in_place(
            round_board(*await ctx.write_with_look(race.round_for_button, int(game_id), ctx.bot.word_lists))
        )


async def _take_guess(ctx: Context, game_id: str) -> Card:
    return in_place(
        round_board(*await ctx.write_with_look(race.guess, int(game_id), typed_word(ctx), ctx.bot.word_lists))
    )


async def _play_held(ctx: Context, held_id: str, game_id: str) -> Card:
    return in_place(
        round_board(*await ctx.write_with_look(race.guess_held, int(held_id), int(game_id), ctx.bot.word_lists))
    )


async def _show_scoreboard(ctx: Context, race_id: str) -> Card:
    scoreboard, look = await ctx.read_with_look(race.scoreboard, int(race_id), ctx.bot.word_lists)
    return _privately(ctx, private_scoreboard(scoreboard, ctx.request.player_id, look))


async def _ask_before_ending(ctx: Context, race_id: str) -> Card:
    scoreboard, look = await ctx.write_with_look(race.before_ending, int(race_id), ctx.is_moderator, ctx.bot.word_lists)
    if scoreboard.race.ended:
        return _privately(ctx, private_scoreboard(scoreboard, ctx.request.player_id, look))
    return _privately(ctx, end_question(scoreboard, ctx.say))


async def _end(ctx: Context, race_id: str) -> Card:
    scoreboard, look = await ctx.write_with_look(race.end_early, int(race_id), ctx.is_moderator, ctx.bot.word_lists)
    return in_place(private_scoreboard(scoreboard, ctx.request.player_id, look))


def _privately(ctx: Context, card: Card) -> Card:
    """A player keeps to one private message. Only the race's timer edits the public one."""
    return card if _public_message(ctx) else in_place(card)


def _public_message(ctx: Context) -> int | None:
    """The id of the message whose button was pressed, unless it is private."""
    message = ctx.interaction.message
    return message.id if message and not message.flags.ephemeral else None


async def setup(bot: WordleBot) -> None:
    bot.router.add({"race": _join, "race-guess": _ask_for_guess, "race-word": _take_guess, "race-held": _play_held})
    bot.router.add(
        {"race-scores": _show_scoreboard, "race-end": _ask_before_ending, "race-end-now": _end, "race-again": _rematch}
    )
    await bot.add_cog(RaceCommands())
