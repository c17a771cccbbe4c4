"""Guesses, and a shutdown, while the daily copy of a million finished games is made."""

import itertools
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.benchmark_bot.bench import paced, played, running, spread
from scripts.benchmark_bot.history import fill
from tests.process.rig import restart

_ROOMS, _QUIET_ROOMS = range(1000), range(1000, 1100)
_PER_SECOND = 50


async def beside_guesses() -> None:
    with TemporaryDirectory() as folder:
        fill(url := f"sqlite:///{folder}/full.db")
        print(f"SQLite, {Path(folder, 'full.db').stat().st_size / 1e6:.0f} MB")
        copies = Path(folder, "daily-copies")
        async with running(url) as bench:
            await bench.start_games(range(_QUIET_ROOMS.stop))
            print(f"with no copy: {spread(played(await paced(bench.guesses(_QUIET_ROOMS), _PER_SECOND)))}")

        def is_unfinished() -> bool:
            return not any(copies.glob("automatic-*"))

        async with running(url, backup_days=7) as bench:
            (bot,) = bench.discord.bots
            began = time.monotonic()
            await bot.stop()
            assert is_unfinished(), "The copy was finished before the signal."
            print(f"stopping during a copy: {time.monotonic() - began:.1f} s")

            await restart(bot, url)
            began = time.monotonic()
            jobs = itertools.takewhile(lambda _: is_unfinished(), bench.guesses(_ROOMS))
            replies = played(await paced(jobs, _PER_SECOND))
            assert not is_unfinished(), "The guesses ran out before the copy was finished."
            print(f"during a copy of {time.monotonic() - began:.0f} s: {spread(replies)}")
