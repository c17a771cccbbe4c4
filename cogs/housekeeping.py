"""Notes which servers have the bot, and deletes what is no longer needed."""

import discord
from discord.ext import commands, tasks

from bot.client import WordleBot
from bot.runtime.logs import logged
from bot.service import housekeeping, live_board
from bot.store import boards, servers
from bot.store.database import PATIENT


class Housekeeping(commands.Cog):
    def __init__(self, bot: WordleBot) -> None:
        self._bot = bot
        self._checked_shards: set[int] = set()  # on any other, a server may have taken the bot back unnoticed

    async def cog_load(self) -> None:
        self.tidy.start()

    async def cog_unload(self) -> None:
        self.tidy.cancel()

    @tasks.loop(minutes=1)
    async def tidy(self) -> None:
        bot = self._bot
        with logged("Deleting what has expired"):
            behind = await bot.database.read(boards.behind, bot.now() - live_board.REPLY_SECONDS, seconds=PATIENT)
            await bot.database.write(housekeeping.repair_boards, behind, bot.now(), seconds=PATIENT)
            await bot.database.write(housekeeping.forget_expired, bot.now(), seconds=PATIENT)
        with logged("Deleting the data of servers that removed the bot"):
            more, shards = bool(self._checked_shards), tuple(self._checked_shards)
            while more and not bot.workload.stopping:  # small transactions, so that guesses get their turn in between
                purge = housekeeping.purge_left_server
                more = await bot.database.write(purge, bot.now(), shards, bot.shard_count, seconds=PATIENT)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        with logged(f"Noting that the bot left server {guild.id}"):
            await self._mark(guild.id, present=False)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        with logged(f"Noting that the bot joined server {guild.id}"):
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
            self._checked_shards.add(shard)

    async def _mark(self, server_id: int, *, present: bool) -> None:
        left_at = None if present else self._bot.now()
        await self._bot.database.write(servers.set_left_at, server_id, left_at, seconds=PATIENT)


async def setup(bot: WordleBot) -> None:
    await bot.add_cog(Housekeeping(bot))
