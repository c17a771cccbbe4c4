"""/wordle-admin track: counts the results in one channel as they are posted, and reads its history."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands, tasks

from bot.client import WordleBot
from bot.delivery import history
from bot.delivery.calls import TryLater
from bot.interactions.boundary import answered
from bot.interactions.context import Context
from bot.interactions.posts import post_of
from bot.runtime.logs import logged
from bot.service import tracking
from bot.service.nyt_counting import may_be_result
from bot.store.database import PATIENT
from bot.store.timers import LEASE_SECONDS, Timer
from bot.store.tracking import History, TrackedChannel, channel_ids
from bot.ui import actions
from bot.ui.card import Card, in_place
from bot.ui.tracking import stopped, tracking_card
from wordle.catalogue import catalogue_for, translatable

_PAGES_A_SECOND = 5  # over all servers, which leaves most of Discord's 50 requests for everything else
_STEP_SECONDS = LEASE_SECONDS / 3
_POSTS_A_WRITE = 10  # a whole page of summaries would hold up other servers' guesses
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
        ctx.check_bot_is_member()
        tracked, before = await ctx.write(tracking.track, channel.id)
        self._channels -= {before}
        self._channels.add(channel.id)
        return self._card(ctx, tracked)

    async def read_history(self, ctx: Context, action: actions.ReadHistory) -> Card:
        self._check_allowed(ctx)
        if _lacking(self._bot, ctx.request.server_id, action.channel_id):
            return await self.show_history(ctx, actions.ShowHistory(action.channel_id))
        return in_place(self._card(ctx, await ctx.write(tracking.start_reading, action.channel_id)))

    async def pause_history(self, ctx: Context, action: actions.PauseHistory) -> Card:
        self._check_allowed(ctx)
        return in_place(self._card(ctx, await ctx.write(tracking.pause_reading, action.channel_id)))

    async def show_history(self, ctx: Context, action: actions.ShowHistory) -> Card:
        self._check_allowed(ctx)
        return in_place(self._card(ctx, await ctx.write(tracking.current, action.channel_id)))

    def _check_allowed(self, ctx: Context) -> None:
        ctx.check_admin()
        if not self._bot.intents.message_content:
            raise tracking.ReadingIsOff

    def _card(self, ctx: Context, shown: TrackedChannel) -> Card:
        if shown.history == History.READING:
            ctx.keep_reply(tracking.show_progress_in)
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
    tracked, message = await database.read(tracking.progress, timer)
    if tracked and tracked.history == History.READING:
        for part in await _fetch_page(bot, tracked):
            tracked = tracked and await database.write(
                tracking.count_page, server_id, tracked, part, bot.now(), seconds=_STEP_SECONDS
            )
        tracked, message = await database.read(tracking.progress, timer)
    if tracked and message:
        say = catalogue_for(message.locale or "en")
        with suppress(TryLater):  # the reading matters more than its display
            await bot.messages.update(timer, tracking_card(tracked, _lacking(bot, server_id, tracked.channel_id), say))
    await database.write(tracking.after_showing, server_id, tracked, bot.now(), seconds=_STEP_SECONDS)


async def _fetch_page(bot: WordleBot, asked: TrackedChannel) -> Sequence[tracking.Page | None]:
    """In parts. None if the bot may not see the messages: without the intent, they would all come blank."""
    found = await history.page_before(bot, asked.channel_id, asked.oldest_read) if bot.intents.message_content else None
    if not found:
        return [None if found is None else tracking.Page([], None, more_follow=False)]
    parts = [found[start : start + _POSTS_A_WRITE] for start in range(0, len(found), _POSTS_A_WRITE)]
    is_full = len(found) == history.PAGE_SIZE
    return [tracking.Page(list(map(post_of, part)), part[-1].id, is_full or part is not parts[-1]) for part in parts]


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
    bot.router.add(actions.ReadHistory, track.read_history)
    bot.router.add(actions.PauseHistory, track.pause_history)
    bot.router.add(actions.ShowHistory, track.show_history)
    bot.timers.add(tracking.TIMER, partial(_read_page, bot), per_second=_PAGES_A_SECOND)
    if bot.intents.message_content:
        await bot.add_cog(NewMessages(bot, channels))
