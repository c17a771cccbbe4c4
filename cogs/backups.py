"""Keeps the daily copies of a SQLite database."""

import asyncio

from discord.ext import commands, tasks

from bot.client import WordleBot
from bot.runtime.logs import logged
from bot.store.daily_copies import DailyCopies


class Backups(commands.Cog):
    def __init__(self, bot: WordleBot, copies: DailyCopies) -> None:
        self._bot, self._copies = bot, copies

    async def cog_load(self) -> None:
        self.keep_up.start()

    async def cog_unload(self) -> None:
        self._copies.stop()
        self.keep_up.cancel()

    # Not a timer, because taking one is a write, and old copies must go even when the database cannot be written.
    @tasks.loop(minutes=1)
    async def keep_up(self) -> None:
        with logged("Keeping the daily copies of the database"):
            await asyncio.to_thread(self._copies.keep_up, self._bot.now())


async def setup(bot: WordleBot) -> None:
    if bot.daily_copies:
        await bot.add_cog(Backups(bot, bot.daily_copies))
