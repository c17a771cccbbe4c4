"""/review and the Review button."""

from discord import app_commands
from discord.ext import commands

from bot.client import WordleBot
from bot.runtime.solver import Search
from bot.store.hints import to_review
from bot.store.records import Kind
from bot.ui.boundary import answered
from bot.ui.call import Call
from bot.ui.card import Card
from bot.ui.review import review


class Review(commands.Cog):
    @app_commands.command(description="See the skill and luck of each guess in your last finished game here")
    @answered
    async def review(self, call: Call) -> Card:
        return await _review(call)


async def _review(call: Call, game_id: str | None = None) -> Card:
    record, vetoed = await call.read(to_review, int(game_id) if game_id else None)
    with call.bot.solver.place_for(call.act.player, call.act.at):
        call.responder.defer()
        turns = await call.bot.solver.run(Search(record.game, vetoed, any_word=record.kind == Kind.CHALLENGE))
    return review(record, turns, call.style)


async def setup(bot: WordleBot) -> None:
    bot.routes.update(review=_review)
    await bot.add_cog(Review())
