"""The channel's game: /wordle, /guess, and the buttons that play."""

from dataclasses import replace
from typing import Literal

from discord import app_commands
from discord.ext import commands

from bot.client import WordleBot
from bot.errors import Refusal
from bot.store import channels, play, players
from bot.store.records import Kind, Record
from bot.ui.board import board
from bot.ui.boundary import Answer, answered
from bot.ui.call import Call
from bot.ui.card import Card
from bot.ui.forms import LONGEST_INPUT, Form, typed_word
from bot.ui.help import help_card
from bot.ui.letters import reminder
from wordle.game import Difficulty, Mode, Rules


class Wordle(commands.Cog):
    wordle = app_commands.Group(name="wordle", description="Play Wordle together in this channel")

    @wordle.command(description="Start a game that everyone in this channel can play")
    @app_commands.describe(
        difficulty="hard: reuse every clue. ultra: only words that could be the answer",
        length="Letters in the word (default 5)",
        boards="Words to find at once: 2 get 7 turns, 4 get 9",
        mode="adversarial: the word dodges your guesses for as long as it can",
    )
    @answered
    async def start(
        self,
        call: Call,
        difficulty: Literal["normal", "hard", "ultra"] = "normal",
        length: Literal[4, 5, 6, 7, 8] | None = None,
        boards: Literal[1, 2, 4] = 1,
        mode: Literal["classic", "adversarial"] = "classic",
    ) -> Card:
        return await _start(
            call, Rules(Difficulty(difficulty), length or call.bot.lists.usual_length, boards, Mode(mode))
        )

    @app_commands.command(description="Guess a word in this channel's game")
    @app_commands.describe(word="Your guess. Everyone here will see it")
    @answered
    async def guess(self, call: Call, word: app_commands.Range[str, 1, LONGEST_INPUT]) -> Card:
        return board(await call.write(channels.guess, word, call.bot.lists), call.style, call.bot.lists)

    @wordle.command(name="board", description="Show this channel's game again, to you, in your own style")
    @answered
    async def show_board(self, call: Call) -> Card:
        return _privately(call, await call.read(channels.latest))

    @wordle.command(description="End this channel's game and reveal the word")
    @answered
    async def giveup(self, call: Call) -> Card:
        may = call.interaction.permissions
        is_moderator = may.manage_messages or may.moderate_members or may.manage_guild or may.administrator
        return board(await call.write(channels.give_up, is_moderator), call.style, call.bot.lists)

    @wordle.command(description="Set a secret word for the others to guess")
    @answered
    async def challenge(self, call: Call) -> Answer:
        if call.act.in_dm:
            raise Refusal("A challenge needs others to guess it. Set one in a server's channel.")
        if running := await call.read(channels.running):
            return _seated(call, running)
        return Form("challenge", "Set a challenge", "Your secret word", "4 to 8 letters. Nobody else sees it.")

    @wordle.command(description="How to play, and every command")
    @answered
    async def help(self, call: Call) -> Card:
        return help_card(await call.bot.database.read(players.style, call.act.player))


async def _start(call: Call, rules: Rules) -> Card:
    call.bot.lists.check_has_answers(rules.length)
    return _seated(call, await call.write(channels.start, rules, call.bot.lists))


def _seated(call: Call, record: Record) -> Card:
    if record.id == call.act.id:
        return board(record, call.style, call.bot.lists)
    return _privately(call, record, "A game is already running here. Join in, or end it with `/wordle giveup`.")


def _privately(call: Call, record: Record, above: str = "") -> Card:
    return replace(board(record, call.style, call.bot.lists, above=above), public=False)


async def _play_again(call: Call, *saved: str) -> Card:
    call.check_may_post()
    if not saved:
        return await _start(call, Rules(length=call.bot.lists.usual_length))
    difficulty, length, boards, mode = saved
    return await _start(call, Rules(Difficulty(difficulty), int(length), int(boards), Mode(mode)))


async def _ask_for_guess(call: Call, game_id: str) -> Form:
    record = await call.read(play.playable, int(game_id))
    if record.kind != Kind.DAILY:
        call.check_may_post()
    position = record.game.position
    handler = "daily-word" if record.kind == Kind.DAILY else "word"
    title = f"Guess {len(position.guesses) + 1} of {position.rules.turns}"
    return Form(f"{handler}:{record.id}", title, f"Your {position.rules.length}-letter word", reminder(position))


async def _take_guess(call: Call, game_id: str) -> Card:
    call.check_may_post()
    record = await call.write(play.guess_in, int(game_id), typed_word(call.interaction), call.bot.lists)
    return board(record, call.style, call.bot.lists)


async def _take_challenge(call: Call) -> Card:
    call.check_may_post()
    return _seated(call, await call.write(channels.challenge, typed_word(call.interaction), call.bot.lists))


async def setup(bot: WordleBot) -> None:
    bot.routes.update(again=_play_again, guess=_ask_for_guess, word=_take_guess, challenge=_take_challenge)
    await bot.add_cog(Wordle())
