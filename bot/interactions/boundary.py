"""The one error boundary. A handler is given a `Context`, and returns a reply or raises. Either gets an answer."""

import functools
import logging
import secrets
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar, TypeVarTuple

import discord

from bot.errors import Unavailable
from bot.interactions.responder import Responder, Sent
from bot.runtime.logs import logged
from bot.runtime.metrics import Metrics
from bot.runtime.solver import Solver
from bot.runtime.workload import Workload
from bot.service import style
from bot.service.refusals import CannotPostHere, NotAdmin, Refusal, Restarting
from bot.service.wordlists import WordLists
from bot.store.database import QUICK, Connection, Database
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
    lists: WordLists
    solver: Solver
    metrics: Metrics
    workload: Workload

    def now(self) -> int: ...


class Context:
    """One interaction as a handler sees it."""

    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self.interaction = interaction
        self.bot: BotParts = interaction.client
        self.request = _request(interaction, self.bot.now())
        self.say = catalogue_for(interaction.locale.value)  # for private replies
        self.responder = Responder(interaction, self.bot.metrics, self.say)
        # A handler may set this. It runs once the reply has gone, and is given None if Discord did not take it.
        self.after_reply: Callable[[Sent | None], Awaitable[None]] | None = None

    async def read(
        self, query: Callable[[Connection, Request, *Arguments], Result], *arguments: *Arguments, seconds: float = QUICK
    ) -> Result:
        return await self.bot.database.read(query, self.request, *arguments, seconds=seconds)

    async def write(
        self,
        change: Callable[[Connection, Request, *Arguments], Result],
        *arguments: *Arguments,
        seconds: float = QUICK,
    ) -> Result:
        return await self.bot.database.write(change, self.request, *arguments, seconds=seconds)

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

    def check_may_post(self) -> None:
        """For buttons and forms with a public reply. Discord checks this only for commands."""
        may, in_thread = self.interaction.permissions, isinstance(self.interaction.channel, discord.Thread)
        if self.interaction.guild_id and not (may.send_messages_in_threads if in_thread else may.send_messages):
            raise CannotPostHere

    def _look(self, preferences: style.Preferences) -> Look:
        discord_locale = self.interaction.guild_locale or self.interaction.locale
        return Look(preferences.style, self.say, catalogue_for(preferences.server_language or discord_locale.value))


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
    ctx = Context(interaction)
    ctx.bot.metrics.interactions.labels(name).inc()
    with ctx.bot.workload.in_hand():
        sent = None
        try:
            if ctx.bot.workload.stopping:
                raise Restarting
            sent = await ctx.responder.send(await handler(ctx))
        except (Refusal, WordleError) as refusal:
            await ctx.responder.send(refusals.refusal_card(refusal, ctx.say))
        except Exception as error:
            await ctx.responder.send(_report(ctx, name, error))
        if ctx.after_reply:
            with logged(f"The work after a reply to {name}"):
                await ctx.after_reply(sent)


async def answer_error(interaction: discord.Interaction[Any], error: Exception) -> None:
    """For what fails before it reaches a handler."""

    async def handler(_ctx: Context) -> Reply:
        raise error

    await answer(interaction, "unknown", handler)


def _request(interaction: discord.Interaction[Any], now: int) -> Request:
    user = interaction.user
    channel_id = interaction.channel_id or user.id
    if interaction.guild_id:
        by_user_alone = interaction.is_user_integration() and not interaction.is_guild_integration()
        place, server_id = Place.USER_INSTALL if by_user_alone else Place.SERVER, interaction.guild_id
    elif interaction.context.private_channel:
        place, server_id = Place.USER_INSTALL, channel_id
    else:
        place, server_id = Place.DM, user.id
    return Request(interaction.id, place, server_id, channel_id, user.id, storable(user.display_name), now)


def _with_preferences(
    connection: Connection, request: Request, work: Callable[..., Result], arguments: tuple[object, ...]
) -> tuple[Result, style.Preferences]:
    return work(connection, request, *arguments), style.preferences(connection, request)


def _report(ctx: Context, name: str, error: Exception) -> Card:
    error_id = secrets.token_hex(4)
    if isinstance(error, Unavailable):
        ctx.bot.metrics.errors.labels("unavailable").inc()
        _log.error("Error %s in %s: %s", error_id, name, error)
        return refusals.unavailable(error_id, ctx.say)
    ctx.bot.metrics.errors.labels("bug").inc()
    _log.error("Error %s in %s", error_id, name, exc_info=error)
    return refusals.bug(error_id, ctx.say)
