"""One interaction as its handler sees it."""

from collections.abc import Awaitable, Callable
from typing import Any, Protocol, TypeVar, TypeVarTuple

import discord

from bot.delivery.messages import Messages
from bot.errors import Damaged, Unavailable, Uncertain
from bot.interactions.responder import Delivery, Fate, Responder
from bot.runtime.admission import Admission
from bot.runtime.connecting import invite_link
from bot.runtime.discord_clock import DiscordClock
from bot.runtime.file_reader import FileReader
from bot.runtime.limits import Limits
from bot.runtime.metrics import Metrics
from bot.runtime.solver import Solver
from bot.runtime.workload import Workload
from bot.service import style
from bot.service.refusals import BotNotMember, CannotPostHere, NotAdmin
from bot.service.wordlists import WordLists
from bot.store.batches import Batches
from bot.store.daily_copies import DailyCopies
from bot.store.database import PATIENT, QUICK, Connection, Database, persistently
from bot.store.messages import SentMessage
from bot.store.records import Place, Request
from bot.ui.card import Look
from bot.ui.text import storable
from bot.ui.tiles import Tiles
from wordle.catalogue import catalogue_for

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")


class BotParts(Protocol):
    """What a handler may use of the client."""

    database: Database
    daily_copies: DailyCopies | None
    batches: Batches
    word_lists: WordLists
    solver: Solver
    file_reader: FileReader
    messages: Messages
    metrics: Metrics
    tiles: Tiles
    workload: Workload
    admission: Admission
    limits: Limits
    discord_clock: DiscordClock

    def now(self) -> int: ...


class Context:
    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self.interaction = interaction
        self.bot: BotParts = interaction.client
        self.request = request_of(interaction, self.bot.now())
        self.say = catalogue_for(interaction.locale.value)  # for private replies
        self.responder = Responder(
            interaction, self.request, self.bot.discord_clock, self.bot.metrics, self.say, may_post=self._bot_may_post()
        )
        self.has_written = False
        self.after_reply: Callable[[Delivery], Awaitable[None]] | None = None  # it is never dropped

    async def read(
        self, query: Callable[[Connection, Request, *Arguments], Result], *arguments: *Arguments, seconds: float = QUICK
    ) -> Result:
        with self.bot.admission.waiting_for_database.joined():
            return await self.bot.database.read(query, self.request, *arguments, seconds=seconds)

    async def write(
        self,
        change: Callable[[Connection, Request, *Arguments], Result],
        *arguments: *Arguments,
        seconds: float = QUICK,
    ) -> Result:
        """Stores nothing unless the reply can still be sent. Defers first if it needs more than two seconds."""
        try:
            with self.bot.admission.waiting_for_database.joined():
                result = await self.bot.database.write(
                    change, self.request, *arguments, seconds=seconds, deadline=self.responder.deadline
                )
        except Unavailable as error:
            if seconds <= QUICK or self.responder.is_deferred or isinstance(error, Uncertain | Damaged):
                raise
            self.responder.defer()
            return await self.write(change, *arguments, seconds=seconds)
        self.has_written = True
        return result

    def undo_unless_shown(
        self, undo: Callable[[Connection, Request, *Arguments], None], *arguments: *Arguments
    ) -> None:
        """Make this change if the reply does not reach those whom it is meant for."""

        async def after_reply(delivery: Delivery) -> None:
            if delivery.fate in (Fate.LOST, Fate.PLAYER_ONLY):
                await persistently(lambda: self.bot.database.write(undo, self.request, *arguments, seconds=PATIENT))

        self.after_reply = after_reply

    def keep_reply(self, keep: Callable[[Connection, Request, SentMessage], None]) -> None:
        """Have the reply's message stored, so that it can be kept up to date."""

        async def after_reply(delivery: Delivery) -> None:
            if message := delivery.message:
                await persistently(lambda: self.bot.database.write(keep, self.request, message, seconds=PATIENT))

        self.after_reply = after_reply

    async def read_with_look(
        self, query: Callable[[Connection, Request, *Arguments], Result], *arguments: *Arguments
    ) -> tuple[Result, Look]:
        """The look comes from the same transaction, because a second one would double the cost."""
        result, preferences = await self.read(_with_preferences, query, arguments)
        return result, self._look(preferences)

    async def write_with_look(
        self, change: Callable[[Connection, Request, *Arguments], Result], *arguments: *Arguments
    ) -> tuple[Result, Look]:
        result, preferences = await self.write(_with_preferences, change, arguments)
        return result, self._look(preferences)

    async def look(self) -> Look:
        return self._look(await self.read(_preferences))

    @property
    def public_message_id(self) -> int | None:
        """Of the message whose button was pressed, unless it is private."""
        message = self.interaction.message
        return message.id if message and not message.flags.ephemeral else None

    @property
    def is_buried(self) -> bool:
        """Whether Discord says that a message has come after the one whose button was pressed.

        Without the bot an old message cannot be deleted, so none counts as buried.
        """
        last_id = getattr(self.interaction.channel, "last_message_id", None) or 0
        return self.request.bot_is_there and last_id > (self.public_message_id or 0)

    @property
    def is_admin(self) -> bool:
        may = self.interaction.permissions
        return self.request.place == Place.SERVER and (may.manage_guild or may.administrator)

    @property
    def is_moderator(self) -> bool:
        may = self.interaction.permissions
        return may.manage_messages or may.moderate_members or may.manage_guild or may.administrator

    def check_admin(self) -> None:
        """A server can override a command's default permission, so Discord's own check is not enough."""
        if not self.is_admin:
            raise NotAdmin

    @property
    def invite_link(self) -> str | None:
        """None unless this server has only the bot's commands."""
        return invite_link(self.interaction.application_id) if self.request.bot_is_member is False else None

    def check_bot_is_member(self) -> None:
        if link := self.invite_link:
            raise BotNotMember(link)

    def check_may_post(self) -> None:
        """For buttons and forms with a public reply. Discord checks this only for commands."""
        if not self._allows_posts(self.interaction.permissions):
            raise CannotPostHere

    def _bot_may_post(self) -> bool:
        return self.request.bot_is_there and self._allows_posts(self.interaction.app_permissions)

    def _allows_posts(self, may: discord.Permissions) -> bool:
        in_thread = isinstance(self.interaction.channel, discord.Thread)
        return not self.interaction.guild_id or (may.send_messages_in_threads if in_thread else may.send_messages)

    def _look(self, preferences: style.Preferences) -> Look:
        language = preferences.server_language
        public = catalogue_for(language or self.request.locale)
        return Look(preferences.style, self.say, public, self.bot.tiles, is_set=bool(language))


def request_of(interaction: discord.Interaction[Any], now: int) -> Request:
    user = interaction.user
    channel_id = interaction.channel_id or user.id
    if interaction.guild_id:
        has_bot = interaction.is_guild_integration() or interaction.client.get_guild(interaction.guild_id) is not None
        place, server_id = Place.SERVER if has_bot else Place.USER_INSTALL, interaction.guild_id
    elif interaction.context.private_channel:
        place, server_id = Place.USER_INSTALL, channel_id
    else:
        place, server_id = Place.DM, user.id
    # Any other server's locale is always en-US, whatever its members speak.
    is_community = interaction.guild is not None and "COMMUNITY" in interaction.guild.features
    locale = (is_community and interaction.guild_locale) or interaction.locale
    is_member = _bot_is_member(interaction.client, server_id) if place == Place.SERVER else None
    who = user.id, storable(user.display_name)
    return Request(interaction.id, place, server_id, channel_id, *who, now, locale.value, is_community, is_member)


def _bot_is_member(client: discord.AutoShardedClient, server_id: int) -> bool | None:
    """A session starts with the ids of all its shard's servers. One that added only the commands is not among them."""
    if client.get_guild(server_id):
        return True
    return False if (server_id >> 22) % (client.shard_count or 1) in client.shards else None


def _with_preferences(
    connection: Connection, request: Request, work: Callable[..., Result], arguments: tuple[object, ...]
) -> tuple[Result, style.Preferences]:
    return work(connection, request, *arguments), _preferences(connection, request)


def _preferences(connection: Connection, request: Request) -> style.Preferences:
    return style.preferences(connection, request.player_id, request.server_id)
