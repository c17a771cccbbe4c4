"""Closes overdue dailies, and deletes the data of servers that removed the bot."""

import discord
from discord.ext import commands, tasks

from bot.client import WordleBot
from bot.logs import logged
from bot.store import dailies, servers
from bot.store.database import PATIENT


class Housekeeping(commands.Cog):
    def __init__(self, bot: WordleBot) -> None:
        self._bot = bot

    async def cog_load(self) -> None:
        self.tidy.start()

    async def cog_unload(self) -> None:
        self.tidy.cancel()

    @tasks.loop(minutes=1)
    async def tidy(self) -> None:
        bot = self._bot
        for chore in (dailies.expire, servers.purge):
            with logged("Housekeeping"):
                # Small transactions, so that guesses get their turn in between.
                while not bot.stopping and await bot.database.write(chore, bot.now(), seconds=PATIENT):
                    pass

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._mark(guild.id, present=False)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._mark(guild.id, present=True)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard: int) -> None:
        """Discord does not say what happened while the bot was down."""
        bot = self._bot
        present = {guild.id for guild in bot.guilds}
        with logged("Checking for servers that removed the bot"):
            changed = await bot.database.read(servers.out_of_date, shard, bot.shard_count, present, seconds=PATIENT)
            for server_id in changed:
                await self._mark(server_id, present=bot.get_guild(server_id) is not None)

    async def _mark(self, server_id: int, *, present: bool) -> None:
        with logged(f"Noting that the bot joined or left server {server_id}"):
            await self._bot.database.write(
                servers.mark, server_id, None if present else self._bot.now(), seconds=PATIENT
            )


async def setup(bot: WordleBot) -> None:
    await bot.add_cog(Housekeeping(bot))
