"""/wordle-admin track: counts the results in one channel as they are posted, and reads its history."""

import logging
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands, tasks

from bot.client import WordleBot
from bot.interactions.boundary import Context, answered
from bot.interactions.messages import post_of
from bot.interactions.responder import Sent
from bot.runtime import rest
from bot.runtime.logs import logged
from bot.service import tracking
from bot.service.nyt_counting import may_be_result
from bot.store.database import PATIENT
from bot.store.timers import LEASE_SECONDS, Timer
from bot.store.tracking import History, TrackedChannel, channel_ids, forget_token
from bot.ui.card import Card, in_place
from bot.ui.tracking import stopped, tracking_card
from wordle.catalogue import catalogue_for, translatable

_log = logging.getLogger(__name__)

_PAGES_A_SECOND = 5  # over all servers, which leaves most of Discord's 50 requests for everything else
_STEP_SECONDS = LEASE_SECONDS / 3
_NEEDED = ("view_channel", "read_message_history")


class TrackCommands(commands.Cog):
    def __init__(self, bot: WordleBot, channels: set[int]) -> None:
        self._bot, self._channels = bot, channels

    @app_commands.command(description=translatable("Count the Wordle results that are posted in a channel"))
    @app_commands.describe(channel=translatable("Where results are posted. Leave it out to stop counting"))
    @answered
    async def track(self, ctx: Context, channel: discord.TextChannel | discord.Thread | None = None) -> Card:
        self._check_allowed(ctx)
        if channel is None:
            before = await ctx.write(tracking.stop)
            self._channels -= {before}
            return stopped(before, ctx.say)
        tracked, before = await ctx.write(tracking.track, channel.id)
        self._channels -= {before}
        self._channels.add(channel.id)
        return self._card(ctx, tracked)

    async def read_history(self, ctx: Context, channel_id: str) -> Card:
        self._check_allowed(ctx)
        if _lacking(self._bot, ctx.request.server_id, int(channel_id)):
            return await self.show_history(ctx, channel_id)
        return in_place(self._card(ctx, await ctx.write(tracking.start_reading, int(channel_id))))

    async def pause_history(self, ctx: Context, channel_id: str) -> Card:
        self._check_allowed(ctx)
        return in_place(self._card(ctx, await ctx.write(tracking.pause_reading, int(channel_id))))

    async def show_history(self, ctx: Context, channel_id: str) -> Card:
        self._check_allowed(ctx)
        return in_place(self._card(ctx, await ctx.write(tracking.current, int(channel_id))))

    def _check_allowed(self, ctx: Context) -> None:
        ctx.check_admin()
        if not self._bot.intents.message_content:
            raise tracking.ReadingIsOff

    def _card(self, ctx: Context, shown: TrackedChannel) -> Card:
        async def keep_up_to_date(sent: Sent | None) -> None:
            if sent and sent.token:
                message = sent.token, sent.message_id, ctx.interaction.locale.value
                tracked = await self._bot.database.write(tracking.show_progress_in, ctx.request, *message)
                if tracked and tracked.history != History.READING:  # a short history ended while the reply was sent
                    await _show_progress(self._bot, ctx.request.server_id, tracked)

        if shown.history == History.READING:
            ctx.after_reply = keep_up_to_date
        return tracking_card(shown, _lacking(self._bot, ctx.request.server_id, shown.channel_id), ctx.say)


class NewMessages(commands.Cog):
    """Every message of every server comes here, so those that cannot count are dropped without the database."""

    def __init__(self, bot: WordleBot, channels: set[int]) -> None:
        self._bot, self._channels = bot, channels

    async def cog_load(self) -> None:
        self.load_channels.start()

    async def cog_unload(self) -> None:
        self.load_channels.cancel()

    @tasks.loop(minutes=1)
    async def load_channels(self) -> None:
        """Another process may have taken the command. A channel that is here in error goes at its next result."""
        with logged("Loading the tracked channels"):
            self._channels.update(await self._bot.database.read(channel_ids, seconds=PATIENT))

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        bot, channel_id = self._bot, message.channel.id
        if channel_id not in self._channels or not message.guild or not may_be_result(post := post_of(message)):
            return
        with bot.workload.in_hand(), logged(f"Counting a result in server {message.guild.id}"):
            where = message.guild.id, channel_id
            if not await bot.database.write(tracking.count_new, *where, post, bot.now(), seconds=PATIENT):
                self._channels.discard(channel_id)

    @commands.Cog.listener()
    async def on_raw_message_edit(self, edit: discord.RawMessageUpdateEvent) -> None:
        """A player may fix a share that was not a result."""
        await self.on_message(edit.message)


async def _read_page(bot: WordleBot, timer: Timer) -> None:
    database, server_id = bot.database, timer.server_id
    asked = await database.write(tracking.next_to_read, server_id, bot.now(), seconds=_STEP_SECONDS)
    if asked is None:
        return
    page = await _fetch_page(bot, asked)
    if isinstance(page, rest.NotSent | rest.Unknown):  # the timer comes due again when its lease ends
        _log.warning("Reading the history in server %s will be tried again: %r", server_id, page)
    elif tracked := await database.write(tracking.count_page, server_id, asked, page, bot.now(), seconds=_STEP_SECONDS):
        await _show_progress(bot, server_id, tracked)


async def _fetch_page(bot: WordleBot, asked: TrackedChannel) -> tracking.Page | rest.NotSent | rest.Unknown | None:
    """None if the bot may not see the messages."""

    async def messages_before(message_id: int | None) -> list[discord.Message]:
        channel = bot.get_partial_messageable(asked.channel_id)
        before = discord.Object(message_id) if message_id else None
        return [message async for message in channel.history(limit=tracking.PAGE_SIZE, before=before)]

    if not bot.intents.message_content:  # every message would come blank
        return None
    outcome = await rest.call(lambda: messages_before(asked.oldest_read), seconds=_STEP_SECONDS)
    if outcome == rest.Done([]) and asked.oldest_read:
        # Either that is the end, or Read Message History was taken away, which empties the newest page too.
        outcome = await rest.call(lambda: messages_before(None), seconds=_STEP_SECONDS)
        if isinstance(outcome, rest.Done):
            return tracking.Page([], None) if outcome.value else None
    if isinstance(outcome, rest.Done):
        return tracking.Page(list(map(post_of, outcome.value)), outcome.value[-1].id if outcome.value else None)
    return None if isinstance(outcome, rest.Refused) else outcome


async def _show_progress(bot: WordleBot, server_id: int, tracked: TrackedChannel) -> None:
    if progress := tracked.progress:
        card = tracking_card(tracked, _lacking(bot, server_id, tracked.channel_id), catalogue_for(progress.locale))
        webhook = discord.Webhook.partial(bot.application_id or 0, progress.token, client=bot)
        outcome = await rest.call(
            lambda: webhook.edit_message(progress.message_id, view=card.view()), seconds=_STEP_SECONDS
        )
        if isinstance(outcome, rest.Refused):  # Discord punishes repeated requests for a message that has gone
            await bot.database.write(forget_token, server_id, progress.token, seconds=_STEP_SECONDS)


def _lacking(bot: WordleBot, server_id: int, channel_id: int) -> list[str]:
    """Nothing, in a process that does not have the server's shard."""
    guild = bot.get_guild(server_id)
    if guild is None or (channel := guild.get_channel_or_thread(channel_id)) is None:
        return []
    granted = channel.permissions_for(guild.me)
    return [name for name in _NEEDED if not getattr(granted, name)]


async def setup(bot: WordleBot) -> None:
    channels: set[int] = set()  # the tracked ones
    track = TrackCommands(bot, channels)
    bot.add_admin_commands(track)
    bot.router.add(
        {"history-read": track.read_history, "history-pause": track.pause_history, "history-show": track.show_history}
    )
    bot.timers.add(tracking.TIMER, partial(_read_page, bot), per_second=_PAGES_A_SECOND)
    if bot.intents.message_content:
        await bot.add_cog(NewMessages(bot, channels))
