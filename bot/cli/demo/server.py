"""The real bot in simcord's simulated Discord, with a throwaway database."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import discord
import simcord
from simcord.backend.cdn import CDN_BASE
from simcord.backend.serializers import guild_create_payload

from bot.cli.demo import sample_play
from bot.client import WordleBot
from bot.runtime.timers import POLL_SECONDS
from bot.service.wordlists import WordLists
from bot.store import timers
from bot.store.database import PATIENT, Database
from bot.ui.tiles import picture_of

HOW_TO_TRY = "Type /wordle start and press Enter. Then try /guess crane, /hint kind:best and /daily."
_ABOUT = (
    "Scripts have played a fortnight of dailies for the sample players and Player 1. <@&{role}> went to {holders}.\n"
    "- `/daily` puts you in the live results, and against the solver.\n"
    "- `/leaderboard` ranks by points, and `/leaderboard game:skill period:all` by skill.\n"
    "- `/stats` has your chart, and `/stats player:Sample regular` your record against them.\n"
    "- `/practice puzzle:{missed}` replays a daily that Player 1 missed.\n"
    "- `/wordle-admin results player:Sample expert` can void a result.\n"
    "You can also paste a New York Times result here."
)

_SLOWEST_ANSWER_SECONDS = 30
_HEAD_START_SECONDS = 60  # simcord's clock starts behind the real one, so that setting up can run it fast

_picture_of = cache(picture_of)


class Stage(NamedTuple):
    env: simcord.Env
    bot: WordleBot
    channel: simcord.ChannelHandle
    players: tuple[simcord.MemberActor, simcord.MemberActor]  # the first is an admin
    samples: tuple[simcord.MemberActor, ...]
    roles: tuple[simcord.RoleHandle, ...]
    narrator: simcord.UserHandle


@asynccontextmanager
async def staged(word_lists: WordLists) -> AsyncIterator[Stage]:
    with (
        TemporaryDirectory(prefix="wordle-demo-") as folder,
        closing(Database(f"sqlite:///{Path(folder) / 'demo.db'}")) as database,
    ):
        bot = WordleBot(database, word_lists, read_messages=True)
        env = simcord.Env(bot, settle_timeout=_SLOWEST_ANSWER_SECONDS)
        env.backend.bot_user.name = "Wordle"
        env.backend.clock.advance(time.time() - _HEAD_START_SECONDS - env.now().timestamp())
        # As after an earlier run, so that no board waits for its tiles. The bot uploads other languages' itself.
        for name in {name for alphabet in bot.tiles.wanted for name in alphabet.tiles()}:
            env.backend.create_application_emoji(name)
        with closing(bot.solver), closing(bot.file_reader):
            await env.start()
            try:
                yield await _set_up(env, bot)
            finally:
                await env.shutdown()


async def _set_up(env: simcord.Env, bot: WordleBot) -> Stage:
    guild = env.create_guild("Demo")
    channel = guild.create_text_channel("wordle", topic=HOW_TO_TRY)
    # A new role goes below the others, so the admin may give out the champion's.
    admin = guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True, manage_roles=True))
    champion = guild.create_role("Champion")
    players = (
        guild.add_member(env.create_user(sample_play.VISITOR.name), roles=[admin]),
        guild.add_member(env.create_user("Player 2")),
    )
    samples = {sample: guild.add_member(env.create_user(sample.name)) for sample in sample_play.SAMPLES}
    _invite_bot(env, guild, channel)
    await _do_timed_work(env, bot)  # the welcome

    ids = {sample: member.id for sample, member in samples.items()} | {sample_play.VISITOR: players[0].id}
    cast = sample_play.Cast(guild.id, channel.id, champion.id, players[0].id, ids)
    await bot.database.write(sample_play.play, cast, bot.now(), bot.word_lists, seconds=PATIENT)
    await _do_timed_work(env, bot)  # the ratings and the solver's games, which the recap needs
    for live in (False, True):  # so that the recap comes first
        await bot.database.write(sample_play.set_up, cast, bot.now(), live, seconds=PATIENT)
        await _do_timed_work(env, bot)

    members = env.backend.get_guild(guild.id).members
    holders = ", ".join(f"<@{id_}>" for id_ in ids.values() if champion.id in members[id_].role_ids)
    narrator = env.create_user("Demo", system=True)
    about = bot.mentions.put_in(_ABOUT.format(role=champion.id, holders=holders, missed=sample_play.MISSED_PUZZLE))
    env.backend.create_message(channel.id, narrator.id, about, broadcast=False)
    return Stage(env, bot, channel, players, tuple(samples.values()), (admin, champion), narrator)


def _invite_bot(env: simcord.Env, guild: simcord.GuildHandle, system_channel: simcord.ChannelHandle) -> None:
    """Members who are added after this are announced in the channel."""
    server = env.backend.edit_guild(guild.id, {"system_channel_id": system_channel.id})
    joined = dict(guild_create_payload(env.backend, server))
    del joined["unavailable"]  # with it, the event means that a server is back from an outage
    env.backend.emit("GUILD_CREATE", joined)


async def _do_timed_work(env: simcord.Env, bot: WordleBot) -> None:
    await env.settle()
    while await bot.database.read(timers.kinds_due, bot.now(), seconds=PATIENT):
        with suppress(TimeoutError):  # rating many games can take longer than any answer
            await env.advance_time(POLL_SECONDS)
        await asyncio.sleep(0.1)  # timers keep their pace by the real clock


def tile_pictures(bot: WordleBot) -> dict[str, tuple[str, bytes]]:
    """What simcord's page needs to draw the tiles, whose uploads it does not keep."""
    return {f"{CDN_BASE}/emojis/{id_}.png": (f"{name}.png", _picture_of(name)) for name, id_ in bot.tiles.ids.items()}
