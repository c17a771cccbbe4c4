"""The one error boundary. A handler is given a `Context`, and returns a reply or raises. Either gets an answer."""

import asyncio
import functools
import logging
import secrets
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar, TypeVarTuple

import discord

from bot.errors import Damaged, Unavailable, Uncertain
from bot.interactions.responder import Expired, Responder, Sent
from bot.runtime.admission import Admission, Verdict
from bot.runtime.connecting import invite_link
from bot.runtime.discord_clock import DiscordClock
from bot.runtime.limits import Limits
from bot.runtime.logs import logged
from bot.runtime.metrics import Metrics
from bot.runtime.solver import Solver
from bot.runtime.workload import Workload
from bot.service import style
from bot.service.refusals import BotNotMember, Busy, CannotPostHere, NotAdmin, Refusal, Restarting
from bot.service.wordlists import WordLists
from bot.store.batches import Batches
from bot.store.database import PATIENT, QUICK, Connection, Database, persistently
from bot.store.records import Place, Request
from bot.ui import refusals
from bot.ui.card import Card, Form, Look
from bot.ui.text import storable
from wordle.catalogue import catalogue_for
from wordle.errors import WordleError

_log = logging.getLogger(__name__)

Reply = Card | Form
Cog = TypeVar("Cog")
Options = ParamSpec("Options")
Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")


class BotParts(Protocol):
    """What a handler may use of the client."""

    database: Database
    batches: Batches
    word_lists: WordLists
    solver: Solver
    metrics: Metrics
    workload: Workload
    admission: Admission
    limits: Limits
    discord_clock: DiscordClock

    def now(self) -> int: ...


class Context:
    """One interaction as a handler sees it."""

    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self.interaction = interaction
        self.bot: BotParts = interaction.client
        self.request = _request(interaction, self.bot.now())
        self.say = catalogue_for(interaction.locale.value)  # for private replies
        self.responder = Responder(
            interaction, self.bot.discord_clock, self.bot.metrics, self.say, may_post=self._bot_may_post()
        )
        self.has_written = False
        # A handler may set this. It runs once the reply has gone, and is given None if Discord did not take it.
        # It may be cancelled if it waits for long.
        self.after_reply: Callable[[Sent | None], Awaitable[None]] | None = None
        self.undo: Callable[[], Awaitable[object]] | None = None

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
        self, undo: Callable[[Connection, Request, *Arguments], object], *arguments: *Arguments
    ) -> None:
        """Make this change if the reply does not reach those that it is meant for. It is never dropped."""
        self.undo = lambda: self.bot.database.write(undo, self.request, *arguments, seconds=PATIENT)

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
        return self._look(await self.read(style.preferences))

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
        is_there = self.request.place != Place.USER_INSTALL and self.request.bot_is_member is not False
        return is_there and self._allows_posts(self.interaction.app_permissions)

    def _allows_posts(self, may: discord.Permissions) -> bool:
        in_thread = isinstance(self.interaction.channel, discord.Thread)
        return not self.interaction.guild_id or (may.send_messages_in_threads if in_thread else may.send_messages)

    def _look(self, preferences: style.Preferences) -> Look:
        language = preferences.server_language
        return Look(preferences.style, self.say, catalogue_for(language or self.request.locale), is_set=bool(language))


def answered(
    handler: Callable[Concatenate[Cog, Context, Options], Awaitable[Reply]],
) -> Callable[Concatenate[Cog, discord.Interaction[Any], Options], Coroutine[Any, Any, None]]:
    """Turn a handler that takes a `Context` into a command's callback."""

    async def callback(
        cog: Cog, interaction: discord.Interaction[Any], /, *args: Options.args, **options: Options.kwargs
    ) -> None:
        name = f"/{interaction.command.qualified_name}" if interaction.command else "unknown"
        await answer(interaction, name, lambda ctx: handler(cog, ctx, *args, **options))

    functools.update_wrapper(callback, handler)  # the library reads the options from the handler's signature
    return callback


async def answer(
    interaction: discord.Interaction[Any], name: str, handler: Callable[[Context], Awaitable[Reply]]
) -> None:
    bot: BotParts = interaction.client
    bot.metrics.interactions.labels(name).inc()
    verdict = bot.admission.decide(bot.discord_clock.sent_at(interaction.id))
    if verdict == Verdict.DROP:
        return
    ctx = Context(interaction)
    with bot.workload.in_hand():
        with bot.admission.unanswered.joined():
            sent = await _reply(ctx, name, handler, verdict)
        if ctx.undo and not ctx.responder.answered_already and (sent is None or sent.stayed_private):
            with logged(f"Undoing {name}, whose reply was lost,"):
                await persistently(ctx.undo)
        if ctx.after_reply:
            with bot.workload.chore(), logged(f"The work after a reply to {name}"):
                await ctx.after_reply(sent)


async def _reply(
    ctx: Context, name: str, handler: Callable[[Context], Awaitable[Reply]], verdict: Verdict
) -> Sent | None:
    try:
        if ctx.bot.workload.stopping:
            raise Restarting
        if verdict == Verdict.REFUSE:
            raise Busy
        await ctx.responder.deadline()  # nothing is spent on an interaction that has expired
        return await ctx.responder.send(*await _with_upload(ctx, await handler(ctx)))
    except Expired:
        ctx.bot.metrics.turned_away.labels("late").inc()
    except (Refusal, WordleError) as refusal:
        await ctx.responder.send(refusals.refusal_card(refusal, ctx.say))
    except Exception as error:
        await ctx.responder.send(_report(ctx, name, error))
    return None


async def _with_upload(ctx: Context, reply: Reply) -> tuple[Reply, bytes]:
    """Make a card's file. A picture that cannot be had gives way to text, since the move is stored already."""
    if isinstance(reply, Form) or not reply.file:
        return reply, b""
    if not ctx.interaction.guild_id or ctx.interaction.app_permissions.attach_files:
        if not reply.file.alt:
            return reply, await asyncio.to_thread(reply.file.make)
        with logged("Drawing a picture"), suppress(Refusal):
            async with ctx.bot.limits.pictures.turn(ctx.request):
                return reply, await asyncio.to_thread(reply.file.make)
    return reply.without_file(), b""


async def answer_error(interaction: discord.Interaction[Any], error: Exception) -> None:
    """For what fails before it reaches a handler."""

    async def handler(_ctx: Context) -> Reply:
        raise error

    await answer(interaction, "unknown", handler)


def _request(interaction: discord.Interaction[Any], now: int) -> Request:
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
    return work(connection, request, *arguments), style.preferences(connection, request)


def _report(ctx: Context, name: str, error: Exception) -> Card:
    error_id = secrets.token_hex(4)
    if isinstance(error, Unavailable):
        ctx.bot.metrics.errors.labels("unavailable").inc()
        _log.error("Error %s in %s: %s", error_id, name, error)
    else:
        ctx.bot.metrics.errors.labels("bug").inc()
        _log.error("Error %s in %s", error_id, name, exc_info=error)
    return refusals.error_card(error, error_id, ctx.say, has_written=ctx.has_written)
