"""Greets a server that adds the bot."""

from functools import partial

import discord
from discord.ext import commands

from bot.client import WordleBot
from bot.runtime.logs import logged
from bot.service import welcome
from bot.store import servers
from bot.store.database import PATIENT, persistently
from bot.store.timers import Timer
from bot.ui.welcome import welcome_card
from wordle.catalogue import catalogue_for


class Welcome(commands.Cog):
    def __init__(self, bot: WordleBot) -> None:
        self._bot = bot

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        bot, channel = self._bot, guild.system_channel
        if channel is None or not channel.permissions_for(guild.me).send_messages:  # false too without View Channel
            return
        where = guild.id, channel.id, guild.preferred_locale.value
        with logged(f"Scheduling the welcome of server {guild.id}"):
            await persistently(lambda: bot.database.write(welcome.schedule, *where, bot.now(), seconds=PATIENT))


async def _post(bot: WordleBot, timer: Timer) -> None:
    settings = await bot.database.read(servers.settings, timer.server_id)
    card = welcome_card(catalogue_for(settings.locale))
    await bot.once.send(timer, "joined", timer.subject_id, card, welcome.settle)


async def setup(bot: WordleBot) -> None:
    bot.timers.add(welcome.TIMER, partial(_post, bot), per_second=5)
    await bot.add_cog(Welcome(bot))
