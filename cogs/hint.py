"""/hint and the Hint buttons."""

from typing import Literal

from discord import app_commands
from discord.ext import commands

from bot.client import WordleBot
from bot.runtime.solver import Search
from bot.store import play
from bot.store.hints import to_hint
from bot.store.records import Kind
from bot.ui import buttons, hints
from bot.ui.boundary import answered
from bot.ui.call import Call
from bot.ui.card import Card
from wordle.lexicon import Lexicon


class Hint(commands.Cog):
    @app_commands.command(description="Get a private hint for this channel's game")
    @app_commands.describe(kind="words: those that still fit. letters: those worth testing. best: the solver's move")
    @answered
    async def hint(self, call: Call, kind: Literal["words", "letters", "best"] = "words") -> Card:
        return await _give(call, None, kind)


async def _give(call: Call, game_id: str | None, kind: str) -> Card:
    record, vetoed = await call.read(to_hint, int(game_id) if game_id else None)
    position = record.game.position  # from here on, nothing sees the secret
    lists, solver = call.bot.lists, call.bot.solver

    def lexicon(any_word: bool) -> Lexicon:
        return lists.for_hints(position.rules.length, vetoed, any_word=any_word)

    any_word = record.kind == Kind.CHALLENGE or not await solver.run_quick(
        lambda: hints.has_answers(position, lexicon(False))
    )
    if kind == "best":
        with solver.place_for(call.act.player, call.act.at):
            call.responder.defer()
            blocks = hints.best(position, await solver.run(Search(position, vetoed, any_word)))
    else:
        render = hints.letters if kind == "letters" else hints.words
        blocks = await solver.run_quick(lambda: render(position, lexicon(any_word)))
    await call.write(play.count_hint, record.id)  # last, so that a hint that failed is not counted
    cost = "Each hint costs a point." if record.kind == Kind.DAILY else "The board counts the hints taken."
    blocks[0] = f"### Hint for guess {len(position.guesses) + 1}\n{blocks[0]}"
    blocks[-1] += f"\n-# {cost}"
    return Card(blocks, buttons.other_hints(record, kind))


async def setup(bot: WordleBot) -> None:
    bot.routes.update(hint=_give)
    await bot.add_cog(Hint())
