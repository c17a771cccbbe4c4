"""/privacy: a player's own data."""

import asyncio
import gzip
import json
from dataclasses import replace

from discord import app_commands
from discord.ext import commands

from bot.client import WordleBot
from bot.service.ratelimit import RateLimit
from bot.store import players
from bot.store.database import PATIENT
from bot.ui import buttons
from bot.ui.boundary import answered
from bot.ui.call import Call
from bot.ui.card import Card, File, note


class Privacy(commands.Cog):
    privacy = app_commands.Group(name="privacy", description="See or erase what this bot stores about you")

    def __init__(self) -> None:
        self._exports = RateLimit(5, "exports")

    @privacy.command(description="Get everything that this bot stores about you, as a file")
    @answered
    async def export(self, call: Call) -> Card:
        self._exports.use(call.act.player, call.act.at)
        file = await asyncio.to_thread(
            _as_file, await call.read(players.export, seconds=PATIENT), call.interaction.filesize_limit
        )
        refused = "I can't attach the file here. Run `/privacy export` in a DM with me."
        return Card(["Here is everything that I store about you, from every server."], file=file, fallback=[refused])

    @privacy.command(description="Erase your games, statistics and name from every server")
    @answered
    async def delete(self, call: Call) -> Card:
        return note(
            "### Delete your data?\n"
            "This erases your dailies, DM games, statistics, streaks and style in **every server**, and takes your "
            "name off shared games. It cannot be undone, and gives no second try at today's puzzle.",
            buttons.ERASE,
            buttons.KEEP,
        )


def _as_file(data: object, size_limit: int) -> File:
    text = json.dumps(data, ensure_ascii=False, indent=1).encode()
    if len(text) <= size_limit:
        return File("wordle-data.json", lambda: text)
    return File("wordle-data.json.gz", lambda: gzip.compress(text))


async def _erase(call: Call) -> Card:
    await call.write(players.erase, seconds=PATIENT)
    return replace(note("Your data is deleted. Messages that are already in channels stay there."), in_place=True)


async def _keep(_call: Call) -> Card:
    return replace(note("Nothing was deleted."), in_place=True)


async def setup(bot: WordleBot) -> None:
    bot.routes.update(erase=_erase, keep=_keep)
    await bot.add_cog(Privacy())
