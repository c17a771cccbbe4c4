"""One interaction as a handler sees it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar, TypeVarTuple

import discord

from bot.errors import Refusal
from bot.store import players
from bot.store.database import QUICK, Connection
from bot.store.records import Act, Style
from bot.ui.responder import Responder
from bot.ui.text import storable

if TYPE_CHECKING:
    from bot.client import WordleBot

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")


class Call:
    def __init__(self, interaction: "discord.Interaction[WordleBot]") -> None:
        self.interaction, self.bot = interaction, interaction.client
        self.responder = Responder(interaction, self.bot.metrics)
        user = interaction.user
        server, channel = interaction.guild_id or user.id, interaction.channel_id or user.id
        self.act = Act(interaction.id, server, channel, user.id, storable(user.display_name), self.bot.now())
        self.style = Style.EMOJI  # the player's own, once any transaction has run

    def check_may_post(self) -> None:
        """For buttons and forms with a public reply. Discord checks this only for commands."""
        may, in_thread = self.interaction.permissions, isinstance(self.interaction.channel, discord.Thread)
        if not (self.act.in_dm or (may.send_messages_in_threads if in_thread else may.send_messages)):
            raise Refusal("You can't post in this channel. Use `/daily` or `/wordle start` in one where you can.")

    async def read(
        self, query: Callable[[Connection, Act, *Arguments], Result], *arguments: *Arguments, seconds: float = QUICK
    ) -> Result:
        return await self.bot.database.read(self._with_style(query, *arguments), seconds=seconds)

    async def write(
        self, change: Callable[[Connection, Act, *Arguments], Result], *arguments: *Arguments, seconds: float = QUICK
    ) -> Result:
        return await self.bot.database.write(self._with_style(change, *arguments), seconds=seconds)

    def _with_style(
        self, work: Callable[[Connection, Act, *Arguments], Result], *arguments: *Arguments
    ) -> Callable[[Connection], Result]:
        def transaction(connection: Connection) -> Result:
            self.style = players.style(connection, self.act.player)
            return work(connection, self.act, *arguments)

        return transaction
