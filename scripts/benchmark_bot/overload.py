"""A bot held to 30% of a core is offered twice what it can serve, and then half."""

import asyncio
import itertools
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from tempfile import TemporaryDirectory
from threading import Event

import psutil  # type: ignore[import-untyped]

from scripts.benchmark_bot.bench import Job, cpu_seconds, flood, is_played, mebibytes, paced, played, running, spread
from tests.loopback import NoReply, Reply
from tests.process.rig import sql

_SHARE_OF_A_CORE = 0.3
_SLICE_SECONDS = 0.1  # CPU that was not used within this long is lost, as under Linux's own quota
_ROOMS = range(4000)
_CAPACITY_GUESSES = 1000
_OVERLOAD_SECONDS, _CALM_SECONDS = 60, 6
_PROMPT_SECONDS = 1


@dataclass
class _Peaks:
    mebibytes: float = 0
    files: int = 0


async def twice_its_capacity() -> None:
    with TemporaryDirectory() as folder:
        async with running(url := f"sqlite:///{folder}/wordle.db") as bench:
            await bench.start_games(_ROOMS)
            guesses, idle = map(_even_unanswered, bench.guesses(_ROOMS)), bench.mebibytes()
            with _throttled(bench.processes[0]) as peaks:
                began = time.monotonic()
                first = played(await flood(itertools.islice(guesses, _CAPACITY_GUESSES), at_once=20))
                capacity = len(first) / (time.monotonic() - began)
                rush = itertools.islice(guesses, int(2 * capacity * _OVERLOAD_SECONDS))
                rushing = asyncio.create_task(paced(rush, 2 * capacity))
                await asyncio.sleep(_OVERLOAD_SECONDS)
                calm_from = time.monotonic()
                calm = await paced(itertools.islice(guesses, int(capacity / 2 * _CALM_SECONDS)), capacity / 2)
                offered = await rushing
            await bench.discord.bots[0].stop()
            shown = {int(reply.payload["id"]) for reply in (*first, *offered, *calm) if is_played(reply)}
            unshown = {interaction for (interaction,) in sql(url, "SELECT interaction_id FROM moves")} - shown

    served = [reply for reply in offered if is_played(reply)]
    told = sum(bool(reply.written) for reply in offered) - len(served)
    troubled = [reply.sent_at for reply in calm if not is_played(reply) or (reply.final_latency or 0) > _PROMPT_SECONDS]
    print(f"capacity: {capacity:.0f} guesses a second. Offered {len(offered):,} in {_OVERLOAD_SECONDS} s")
    print(f"served: {len(served) / _OVERLOAD_SECONDS / capacity:.0%} of capacity, {spread(served)}")
    print(f"told to try again: {told:,}. Dropped: {len(offered) - len(served) - told:,}")
    print(f"stored but not answered: {len(unshown)}, of which {len(bench.discord.posted)} were posted in the channel")
    print(f"at most {peaks.files} open files and {peaks.mebibytes:.0f} MiB, from {idle:.0f} MiB")
    print(f"every guess is served within a second from {max(troubled, default=calm_from) - calm_from:.1f} s after it")


def _even_unanswered(job: Job) -> Job:
    async def send() -> Reply:
        try:
            return await job()
        except NoReply as silence:
            return silence.reply

    return send


@contextmanager
def _throttled(process: psutil.Process) -> Iterator[_Peaks]:
    """Pauses the process whenever it has used its share, which needs no privileges."""
    peaks, finished = _Peaks(), Event()

    def throttle() -> None:
        credit, then, used = 0.0, time.monotonic(), cpu_seconds(process)
        while not finished.wait(_SLICE_SECONDS / 10):
            now, used_now = time.monotonic(), cpu_seconds(process)
            credit = min(
                credit + (now - then) * _SHARE_OF_A_CORE - (used_now - used), _SLICE_SECONDS * _SHARE_OF_A_CORE
            )
            then, used = now, used_now
            (process.resume if credit > 0 else process.suspend)()
            peaks.mebibytes, peaks.files = max(peaks.mebibytes, mebibytes(process)), max(peaks.files, process.num_fds())

    with ThreadPoolExecutor(1) as thread:
        throttling = thread.submit(throttle)
        try:
            yield peaks
        finally:
            finished.set()
            throttling.result()
            process.resume()
