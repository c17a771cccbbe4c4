"""The Discord client: the one place where the parts are wired together."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.errors import Refusal
from bot.interactions.registration import register
from bot.runtime.identifying import wait_to_identify
from bot.runtime.metrics import Metrics
from bot.runtime.solver import Solver
from bot.service.wordlists import WordLists
from bot.store.database import Database
from bot.ui.boundary import Answer, answer
from bot.ui.call import Call

_COGS = ("wordle", "hint", "review", "daily", "stats", "style", "privacy", "admin", "recap", "housekeeping")
_DRAIN_SECONDS = 20


class WordleBot(commands.AutoShardedBot):
    def __init__(
        self,
        database: Database,
        lists: WordLists,
        *,
        shard_count: int | None = 1,
        shard_ids: list[int] | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            command_prefix=commands.when_mentioned,  # any other makes the library ask for message content
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_messages=None,
        )
        self.shard_count, self.shard_ids = shard_count, shard_ids  # type: ignore[assignment]  # None: ask Discord
        self.database, self.lists, self._clock = database, lists, clock
        self.solver, self.metrics = Solver(lists), Metrics()
        self.metrics.solver_queue.set_function(lambda: len(self.solver.queue))
        # Buttons and modals by the first part of their id. A handler is given the other parts.
        self.routes: dict[str, Callable[..., Awaitable[Answer]]] = {}
        self._in_hand: set[asyncio.Future[None]] = set()
        self.stopping = False
        self.tree.error(self._on_command_error)

    def now(self) -> int:
        return int(self._clock())

    async def load_cogs(self) -> None:
        for name in _COGS:
            await self.load_extension(f"cogs.{name}")

    async def setup_hook(self) -> None:
        await self.load_cogs()
        await register(self.tree, self.database)
        # From here on a rate limit raises. If the library's own wait is cancelled, it blocks all requests for good.
        self.http.max_ratelimit_timeout = 1e-9

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await wait_to_identify(self, self.database, shard_id or 0)

    def dispatch(self, event_name: str, /, *args: Any, **kwargs: Any) -> None:
        # A slash command has gone to the command tree already, and `on_interaction` would cost it a second task.
        if event_name != "interaction" or args[0].custom_id is not None:
            super().dispatch(event_name, *args, **kwargs)

    async def on_interaction(self, interaction: "discord.Interaction[WordleBot]") -> None:
        name, *arguments = str(interaction.custom_id).split(":")
        if name in self.routes:
            await answer(interaction, name, lambda call: self.routes[name](call, *arguments))
        else:
            await _answer_error(interaction, Refusal("That button no longer works. See `/wordle help`."))

    @contextmanager
    def work_in_hand(self) -> Iterator[None]:
        """Marks work that a shutdown waits for."""
        finished = asyncio.get_running_loop().create_future()
        self._in_hand.add(finished)
        try:
            yield
        finally:
            self._in_hand.remove(finished)
            finished.set_result(None)

    async def finish_work(self) -> None:
        """Turn new interactions away, and wait for the ones in hand."""
        self.stopping = self.solver.hurried = True
        for _ in range(2):  # the second time for the refusals sent meanwhile
            if self._in_hand:
                await asyncio.wait(self._in_hand, timeout=_DRAIN_SECONDS / 2)

    async def _on_command_error(
        self, interaction: "discord.Interaction[WordleBot]", error: app_commands.AppCommandError
    ) -> None:
        """What fails outside a handler."""
        cause: Exception = error
        if isinstance(error, app_commands.TransformerError):
            cause = Refusal("I can't use that choice. Check that I can see it, or pick another.")
        elif isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
            cause = Refusal("That command has changed. Restart Discord to refresh it, then try again.")
        await _answer_error(interaction, cause)


async def _answer_error(interaction: "discord.Interaction[WordleBot]", error: Exception) -> None:
    async def handler(_call: Call) -> Answer:
        raise error

    await answer(interaction, "unknown", handler)
