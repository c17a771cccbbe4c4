"""/review and the Review button."""

from discord import app_commands
from discord.ext import commands

from bot.client import WordleBot
from bot.interactions.boundary import answered
from bot.interactions.context import Context
from bot.interactions.options import LanguageCode
from bot.service import review, solve
from bot.service.wordlists import HintWords
from bot.ui import actions
from bot.ui.card import Card
from bot.ui.review import elsewhere_review_card, review_card
from bot.ui.solve import other_language
from wordle.catalogue import translatable
from wordle.elsewhere import may_be_lost
from wordle.game import Game
from wordle.lessons import Ending, GameReview, teach


class ReviewCommands(commands.Cog):
    @app_commands.command(
        name="review", description=translatable("Learn from your last finished game here, or from one played elsewhere")
    )
    @app_commands.describe(
        # Translators: end with a colon and three very common answers of your language.
        words=translatable("The guesses of a game played elsewhere, in order: crane moist light"),
        answer=translatable("That game's answer, if it was not the last guess"),
        language=translatable("The language of that game's words"),
    )
    @answered
    async def show(
        self, ctx: Context, words: str | None = None, answer: str | None = None, language: LanguageCode | None = None
    ) -> Card:
        if words is None and answer is None:
            return await _review(ctx, None)
        return await _review_elsewhere(ctx, words or "", answer, language)


async def _pressed(ctx: Context, action: actions.Review) -> Card:
    return await _review(ctx, action.game_id)


async def _review(ctx: Context, game_id: int | None) -> Card:
    (stored, words), look = await ctx.read_with_look(review.find, game_id, ctx.bot.word_lists)
    async with ctx.bot.limits.hints.turn(ctx.request):
        taught = await _teach(ctx, stored.game, words, review.why_stopped(stored))
    return review_card(stored, taught, look)


async def _review_elsewhere(ctx: Context, typed: str, answer: str | None, language: str | None) -> Card:
    asker, look = await ctx.read_with_look(solve.asker, language, ctx.say.locale, ctx.bot.word_lists)
    async with ctx.bot.limits.hints.turn(ctx.request):
        game, words = await ctx.bot.solver.run_quick(lambda: solve.read_game(typed, answer, asker))
        taught = await _teach(ctx, game, words, Ending.UNFINISHED)
    language_note = other_language(words, asker, ctx.say)
    return elsewhere_review_card(taught, language_note, look, may_be_lost=may_be_lost(game, typed, answer))


async def _teach(ctx: Context, game: Game, words: HintWords, stopped: Ending) -> GameReview:
    ratings = await ctx.bot.solver.review(ctx.request, game, words, ctx.responder.defer)
    return await ctx.bot.solver.run_quick(lambda: teach(game, words.lexicon(), ratings, stopped))


async def setup(bot: WordleBot) -> None:
    bot.router.add(actions.Review, _pressed)
    await bot.add_cog(ReviewCommands())
