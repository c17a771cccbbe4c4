"""Bots on a stand-in of their own, and the ways to put load on them."""

import asyncio
import itertools
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

import psutil  # type: ignore[import-untyped]

from tests.loopback import GUILD, NEW_EMOJI, USER, LoopbackDiscord, Reply
from tests.process import rig
from wordle.lexicon import Lexicon

Job = Callable[[], Awaitable[Reply]]
Drive = Callable[[list[Job]], Awaitable[list[Reply]]]

TURNS = 6
_CHANNELS_A_SERVER = 10
_REMOVAL = "DELETE /webhooks/{app}/{token}/messages/{message}"
_READY_SECONDS = 2.5  # the library waits two seconds for more servers, then the bot does its start-up chores


class Bench:
    def __init__(self, discord: LoopbackDiscord) -> None:
        self.discord = discord
        self.processes = [psutil.Process(bot.process.pid) for bot in discord.bots]
        lexicon = Lexicon.load()
        misses = sorted(lexicon.guesses - lexicon.barred - set(lexicon.answers))  # so that games last all their turns
        self._words = itertools.cycle(Random(0).sample(misses, len(misses)))

    def cpu_seconds(self) -> float:
        return sum(map(cpu_seconds, self.processes))

    def mebibytes(self) -> float:
        return max(map(mebibytes, self.processes))

    def command(self, name: str, room: int, player: int = 0, /, **options: Any) -> Job:
        """Each room is a channel with players of its own."""
        server = GUILD + (room // _CHANNELS_A_SERVER << 22)
        channel = server + 1 + room % _CHANNELS_A_SERVER
        return partial(
            self.discord.slash, name, user=USER + room * 16 + player, guild=server, channel=channel, **options
        )

    def guesses(self, rooms: range, turns: int = TURNS) -> list[Job]:
        """Turn by turn, so that one channel's guesses are far apart."""
        words = [list(itertools.islice(self._words, turns)) for _ in rooms]
        return [
            self.command("guess", room, turn % 3, word=own[turn])
            for turn in range(turns)
            for room, own in zip(rooms, words, strict=True)
        ]

    async def start_games(self, rooms: range) -> None:
        played(await flood(self.command("wordle start", room) for room in rooms))
        self.discord.forget()

    async def cpu_per_guess(self, rooms: range, drive: Drive) -> float:
        """Milliseconds, over whole games, up to the removal of the board before each guess's."""
        jobs, before, removed = self.guesses(rooms), self.cpu_seconds(), self.discord.calls[_REMOVAL]
        played(await drive(jobs))
        await self.discord.until(lambda: self.discord.calls[_REMOVAL] >= removed + len(jobs))
        self.discord.forget()
        return (self.cpu_seconds() - before) / len(jobs) * 1000


@asynccontextmanager
async def running(
    url: str = "", *, argv: Sequence[str] = rig.RUN, processes: int = 1, servers: int = 0, uploads_tiles: bool = False
) -> AsyncIterator[Bench]:
    """By default, one process on a new SQLite database. Each of the `servers` is the size of a real community."""
    with TemporaryDirectory() as folder:
        async with LoopbackDiscord() as discord:
            if uploads_tiles:
                del discord.limits[NEW_EMOJI]
            for number in range(1, servers + 1):
                discord.add_guild(GUILD + (number << 22))
            for shard in range(processes):
                settings = {"SHARD_COUNT": str(processes), "SHARD_IDS": str(shard), "BACKUP_DAYS": "0"}
                await rig.start(discord, Path(folder), url, argv=argv, wait=True, **settings)
            await asyncio.sleep(_READY_SECONDS)
            yield Bench(discord)


async def flood(jobs: Iterable[Job], at_once: int = 50) -> list[Reply]:
    """As fast as the bot answers."""
    waiting, replies = iter(jobs), []

    async def player() -> None:
        for job in waiting:
            replies.append(await job())

    await asyncio.gather(*(player() for _ in range(at_once)))
    return replies


async def paced(jobs: Iterable[Job], per_second: float = 200) -> list[Reply]:
    """On schedule, whether or not the bot keeps up. A reply later than three seconds ends the benchmark."""
    began, sent = time.monotonic(), []
    for number, job in enumerate(jobs):
        await asyncio.sleep(began + number / per_second - time.monotonic())
        sent.append(asyncio.ensure_future(job()))
    return await asyncio.gather(*sent)


def is_played(reply: Reply) -> bool:
    """A board that was deferred is first shown privately."""
    return bool(reply.written) and (not reply.ephemeral or reply.text.startswith("### "))


def played(replies: list[Reply]) -> list[Reply]:
    """A refusal is cheaper than a move, and must not be measured as one."""
    for reply in replies:
        assert is_played(reply), reply.text
    return replies


def milliseconds(replies: Iterable[Reply]) -> list[float]:
    return [(reply.final_latency or 0) * 1000 for reply in replies]


def spread(replies: Sequence[Reply]) -> str:
    times = milliseconds(replies)
    p99 = quantiles(times, n=100, method="inclusive")[-1]
    return f"median {median(times):.1f} ms, p99 {p99:.1f} ms, slowest {max(times):.1f} ms of {len(times):,}"


def cpu_seconds(process: psutil.Process) -> float:
    return float(sum(process.cpu_times()[:2]))


def mebibytes(process: psutil.Process) -> float:
    return float(process.memory_info().rss / 2**20)
