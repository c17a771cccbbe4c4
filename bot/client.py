"""The Discord client: the one place where the parts are wired together."""

import asyncio
import logging
import pkgutil
import time
from collections.abc import Callable
from contextlib import closing
from importlib import import_module
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.delivery import calls
from bot.delivery.messages import Messages
from bot.delivery.once import Once
from bot.interactions.registration import offer_where_allowed, register, server_only
from bot.interactions.router import Router, Tree
from bot.interactions.translator import Translator
from bot.runtime import discord_internals, serving
from bot.runtime.admission import Admission
from bot.runtime.discord_clock import DiscordClock
from bot.runtime.file_reader import FileReader
from bot.runtime.identifying import wait_to_identify
from bot.runtime.limits import Limits
from bot.runtime.metrics import Metrics
from bot.runtime.solver import Solver
from bot.runtime.timers import Timers
from bot.runtime.workload import Workload
from bot.service.wordlists import WordLists
from bot.settings import Settings
from bot.store.batches import Batches
from bot.store.daily_copies import DailyCopies
from bot.store.database import Database
from bot.ui.mentions import Mentions
from bot.ui.tiles import Tiles
from wordle.catalogue import translatable

_log = logging.getLogger(__name__)


class WordleBot(commands.AutoShardedBot):
    def __init__(
        self,
        database: Database,
        word_lists: WordLists,
        *,
        shard_count: int | None = 1,
        shard_ids: list[int] | None = None,
        read_messages: bool = False,
        daily_copies: DailyCopies | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        self.discord_clock = DiscordClock()
        trace = calls.tracing(len(shard_ids) / shard_count if shard_ids and shard_count else 1)
        trace.on_request_end.append(self.discord_clock.on_response)
        super().__init__(
            command_prefix=commands.when_mentioned,  # any other makes the library ask for message content
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=read_messages, message_content=read_messages),
            allowed_mentions=discord.AllowedMentions.none(),
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_messages=None,
            http_trace=trace,
            tree_cls=Tree,
        )
        discord_internals.forget_servers_at_each_session(self)
        discord_internals.note_last_message_from_interactions(self)
        self.shard_count, self.shard_ids = shard_count, shard_ids  # type: ignore[assignment]  # None: ask Discord
        self.database, self.batches, self.word_lists, self._clock = database, Batches(database), word_lists, clock
        self.daily_copies = daily_copies
        self.router, self.metrics, self.limits = Router(), Metrics(), Limits()
        self.tiles, self.mentions = Tiles(), Mentions()
        self.solver, self.file_reader = Solver(self.limits.searches), FileReader()
        self.messages = Messages(self, database, self.now, self.mentions)
        self.once = Once(self, database, self.now, self.mentions)
        self.admission, self.workload = Admission(self.metrics), Workload(self.metrics)
        self.timers = Timers(database, self.workload, self.now)
        self.metrics.solver_queue.set_function(lambda: len(self.limits.searches.players))
        self._admin_group = app_commands.Group(
            name="wordle-admin",
            description=translatable("Wordle settings for this server"),
            default_permissions=discord.Permissions(manage_guild=True),
        )
        self.tree.add_command(server_only(self._admin_group))

    def now(self) -> int:
        return int(self._clock())

    def add_admin_commands(self, cog: commands.Cog) -> None:
        """Put a cog's commands under /wordle-admin, to which several features add."""
        for command in cog.get_app_commands():
            self._admin_group.add_command(command)

    async def load_commands(self) -> None:
        """Every module in `cogs` is a feature, with a `setup` that adds its commands, buttons and timers."""
        for module in pkgutil.iter_modules(import_module("cogs").__path__):
            await import_module(f"cogs.{module.name}").setup(self)
        offer_where_allowed(self.tree)
        await self.tree.set_translator(Translator())

    async def setup_hook(self) -> None:
        await self.load_commands()
        self.mentions.know(await register(self.tree, self.database))
        self.timers.start()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await wait_to_identify(self, self.database, shard_id or 0)

    def dispatch(self, event_name: str, /, *args: Any, **kwargs: Any) -> None:
        # A slash command has gone to the command tree already, and `on_interaction` would cost it a second task.
        if event_name != "interaction" or args[0].custom_id is not None:
            super().dispatch(event_name, *args, **kwargs)

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        await self.router.route(interaction)

    async def on_message(self, message: discord.Message, /) -> None:
        """The bot has no commands that are typed as chat, so the library need not look for any."""

    async def finish_work(self) -> None:
        self.solver.hurry()
        await self.workload.finish()

    async def close(self) -> None:
        self.timers.stop()
        await super().close()


def run(settings: Settings) -> None:
    """Serve until a signal asks the bot to stop."""
    serving.prepare_process(settings)
    word_lists = WordLists.read(settings.answers, settings.guesses)
    word_lists.default().lexicon(word_lists.default().usual_length)  # so that the first player does not wait for it
    copies = DailyCopies.of(settings.database_url, settings.backup_days)
    if copies and (warning := copies.loss_warning()):
        _log.warning("%s", warning)
    with closing(Database(settings.database_url)) as database:
        bot = WordleBot(
            database,
            word_lists,
            shard_count=settings.shard_count,
            shard_ids=settings.shard_ids,
            read_messages=settings.read_messages,
            daily_copies=copies,
        )
        if settings.metrics_port:
            bot.metrics.serve(settings.metrics_host, settings.metrics_port)
        with closing(bot.solver), closing(bot.file_reader):
            asyncio.run(serving.serve(bot, settings, database.location, bot.finish_work))
