"""/wordle-admin: a server's settings."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import WordleBot
from bot.errors import Refusal
from bot.service import timezones
from bot.store import admin, servers
from bot.ui.admin import settings_card
from bot.ui.boundary import answered
from bot.ui.call import Call
from bot.ui.card import Card, note
from bot.ui.forms import LONGEST_INPUT

Typed = app_commands.Range[str, 1, LONGEST_INPUT]


class Admin(commands.Cog):
    group = app_commands.Group(
        name="wordle-admin",
        description="Wordle settings for this server",
        default_permissions=discord.Permissions(manage_guild=True),
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False),
    )

    @group.command(description="Set up the daily puzzle and its recap")
    @app_commands.describe(
        channel="Where to post the recap each day. This turns it on",
        timezone="Whose midnight starts each puzzle, such as Europe/London (UTC until set)",
        hour="When to post the recap, from 0 to 23 (9 until set)",
        hints="Whether players may take hints in the daily puzzle",
    )
    @answered
    async def daily(
        self,
        call: Call,
        channel: discord.TextChannel | None = None,
        timezone: Typed | None = None,
        hour: app_commands.Range[int, 0, 23] | None = None,
        hints: bool | None = None,
    ) -> Card:
        _check_admin(call)
        zone = timezones.find(timezone) if timezone else None
        settings = await call.write(admin.configure, channel.id if channel else None, zone, hour, hints)
        return settings_card(call, settings)

    @daily.autocomplete("timezone")
    async def _suggest_zones(self, _: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return [app_commands.Choice(name=zone, value=zone) for zone in timezones.matching(typed)[:25]]

    @group.command(description="Stop posting the daily recap")
    @answered
    async def off(self, call: Call) -> Card:
        _check_admin(call)
        await call.write(admin.stop_recap)
        return note("The recap is off. `/daily` still works, and `/wordle-admin daily channel:` turns it back on.")

    @group.command(description="Keep a word out of this server's answers and hints")
    @app_commands.describe(word="The word to keep out")
    @answered
    async def veto(self, call: Call, word: Typed) -> Card:
        _check_admin(call)
        word = call.bot.lists.accepted(word)
        await call.write(servers.veto, word)
        return note(
            f"**{word.upper()}** is vetoed: it will not be drawn as an answer or offered as a hint. It can still be "
            "guessed, and a game or daily puzzle that has begun keeps its word, which hints will leave out."
        )

    @group.command(description="Allow a vetoed word again")
    @app_commands.describe(word="The word to allow")
    @answered
    async def unveto(self, call: Call, word: Typed) -> Card:
        _check_admin(call)
        return note(f"**{(await call.write(servers.unveto, word)).upper()}** is no longer vetoed.")

    @group.command(description="Show this server's settings, and any trouble with the recap")
    @answered
    async def show(self, call: Call) -> Card:
        _check_admin(call)
        return settings_card(call, *await call.read(admin.overview))


def _check_admin(call: Call) -> None:
    # A server can override the command's default permission, so Discord's own check is not enough.
    if not (call.interaction.permissions.manage_guild or call.interaction.permissions.administrator):
        raise Refusal("You need the Manage Server permission for this.")


async def setup(bot: WordleBot) -> None:
    await bot.add_cog(Admin())
