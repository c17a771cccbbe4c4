"""/daily: today's private puzzle."""

from discord import app_commands
from discord.ext import commands

from bot.client import WordleBot
from bot.store import dailies, games
from bot.ui.boundary import answered
from bot.ui.call import Call
from bot.ui.card import Card
from bot.ui.daily import private_board, shared_grid
from bot.ui.forms import LONGEST_INPUT, typed_word


class Daily(commands.Cog):
    @app_commands.command(description="Play this server's puzzle of the day, in private")
    @app_commands.describe(word="Your guess. Only you will see it")
    @app_commands.allowed_contexts(guilds=True, dms=False)
    @answered
    async def daily(self, call: Call, word: app_commands.Range[str, 1, LONGEST_INPUT] | None = None) -> Card:
        return await _open(call, word)


async def _open(call: Call, word: str | None = None) -> Card:
    return private_board(await call.write(dailies.open_or_guess, word, call.bot.lists), call.style, call.bot.lists)


async def _take_guess(call: Call, game_id: str) -> Card:
    daily = await call.write(dailies.guess_in, int(game_id), typed_word(call.interaction), call.bot.lists)
    return private_board(daily, call.style, call.bot.lists, in_place=True)


async def _share(call: Call, game_id: str) -> Card:
    call.check_may_post()
    return shared_grid(await call.read(games.pinned, int(game_id)), call.style)


async def setup(bot: WordleBot) -> None:
    bot.routes.update({"daily": _open, "daily-word": _take_guess, "share": _share})
    await bot.add_cog(Daily())
