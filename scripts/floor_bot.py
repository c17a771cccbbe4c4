"""The yardstick of the bot's benchmark: a discord.py bot that only answers, and removes its previous answer."""

import os
import sys

import discord
import yarl


def _use_stand_in() -> None:
    api, gateway = (yarl.URL(os.environ.get(name, "")) for name in ("DISCORD_API_BASE", "DISCORD_GATEWAY_URL"))
    if {api.host, gateway.host} != {"127.0.0.1"}:
        sys.exit("This bot only talks to a stand-in: point DISCORD_API_BASE and DISCORD_GATEWAY_URL at 127.0.0.1.")
    discord.http.Route.BASE = str(api)
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = gateway


class _FloorBot(discord.Client):
    def __init__(self) -> None:
        super().__init__(intents=discord.Intents(guilds=True))
        self.tree = discord.app_commands.CommandTree(self)
        latest: dict[int | None, discord.Interaction] = {}  # by channel

        @self.tree.command()
        async def guess(interaction: discord.Interaction, word: str) -> None:
            await interaction.response.send_message("ok")
            previous, latest[interaction.channel_id] = latest.get(interaction.channel_id), interaction
            if previous:
                await previous.delete_original_response()

    async def setup_hook(self) -> None:
        await self.tree.sync()


if __name__ == "__main__":
    _use_stand_in()
    _FloorBot().run(os.environ["DISCORD_TOKEN"])
