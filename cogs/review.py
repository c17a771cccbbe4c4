"""/review and the Review button."""

from discord import app_commands
from discord.ext import commands

from bot.client import WordleBot
from bot.interactions.boundary import Context, answered
from bot.service import review
from bot.ui.card import Card
from bot.ui.review import review_card
from wordle.catalogue import later


class ReviewCommands(commands.Cog):
    @app_commands.command(
        name="review", description=later("See the skill and luck of each guess in your last finished game here")
    )
    @answered
    async def show(self, ctx: Context) -> Card:
        return await _review(ctx)


async def _review(ctx: Context, game_id: str | None = None) -> Card:
    (stored, words), look = await ctx.read_with_look(review.find, int(game_id) if game_id else None, ctx.bot.lists)
    ctx.responder.defer()
    return review_card(stored, await ctx.bot.solver.review(ctx.request, stored.game, words), look)


async def setup(bot: WordleBot) -> None:
    bot.router.add({"review": _review})
    await bot.add_cog(ReviewCommands())
