"""/hint and the Hint buttons."""

from discord import app_commands
from discord.ext import commands

from bot.client import WordleBot
from bot.interactions.boundary import Context, answered
from bot.service import hint
from bot.service.hint import HintKind
from bot.ui.card import Card
from bot.ui.hint import hint_card
from wordle.catalogue import later


class HintCommands(commands.Cog):
    @app_commands.command(name="hint", description=later("Get a private hint for this channel's game"))
    @app_commands.describe(
        kind=later("words: those that still fit. letters: those worth testing. best: the solver's move")
    )
    @answered
    async def give(self, ctx: Context, kind: HintKind = "words") -> Card:
        return await _give(ctx, None, kind)


async def _give(ctx: Context, game_id: str | None, kind: HintKind) -> Card:
    if kind == "best":
        ctx.responder.defer()
    bot = ctx.bot
    given = await hint.give(bot.database, bot.solver, ctx.request, int(game_id) if game_id else None, kind, bot.lists)
    return await bot.solver.run_quick(lambda: hint_card(given, ctx.say))


async def setup(bot: WordleBot) -> None:
    bot.router.add({"hint": _give})
    await bot.add_cog(HintCommands())
