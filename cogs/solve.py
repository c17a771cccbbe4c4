"""/solve."""

from discord import app_commands
from discord.ext import commands

from bot.client import WordleBot
from bot.interactions.boundary import answered
from bot.interactions.context import Context
from bot.interactions.options import LanguageCode
from bot.service import solve
from bot.ui.card import Card
from bot.ui.solve import other_language, solve_card
from wordle.catalogue import translatable


class SolveCommands(commands.Cog):
    @app_commands.command(name="solve", description=translatable("Get private help with a game played elsewhere"))
    @app_commands.describe(
        # Translators: keep g, y and b. End with a colon and the rows of a real game in your language.
        rows=translatable("Each guess and its colours (g=green, y=yellow, b=grey): crane:bbybg moist:bbbyy"),
        language=translatable("The language of that game's words"),
    )
    @answered
    async def show(self, ctx: Context, rows: str, language: LanguageCode | None = None) -> Card:
        asker, look = await ctx.read_with_look(solve.asker, language, ctx.say.locale, ctx.bot.word_lists)
        solver, advice = ctx.bot.solver, None
        async with ctx.bot.limits.hints.turn(ctx.request):
            fitting, words = await solver.run_quick(lambda: solve.read_rows(rows, asker))
            if not fitting.position.over:
                advice = await solver.best_move(ctx.request, fitting.position, words, ctx.responder.defer)
        return solve_card(fitting, advice, other_language(words, asker, ctx.say), look)


async def setup(bot: WordleBot) -> None:
    await bot.add_cog(SolveCommands())
