"""Guesses, and a shutdown, while the daily copy of a million finished games is made."""

import itertools
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.benchmark_bot.bench import paced, played, running, spread
from scripts.benchmark_bot.history import fill
from tests.loopback import BotProcess
from tests.process import rig

_ROOMS, _QUIET_ROOMS = range(300), range(300, 350)
_PER_SECOND = 50


async def beside_guesses() -> None:
    with TemporaryDirectory() as folder:
        fill(url := f"sqlite:///{folder}/full.db")
        print(f"SQLite, {Path(folder, 'full.db').stat().st_size / 1e6:.0f} MB")

        def is_unfinished() -> bool:
            return not any(Path(folder).glob("daily-copies/automatic-*"))

        async with running(url) as bench:

            async def start_copying() -> BotProcess:
                rig.sql(url, "DELETE FROM gates")  # or it would wait five seconds to connect
                return await rig.start(bench.discord, Path(folder), url, BACKUP_DAYS="7")

            played(await paced((bench.command("wordle start", room) for room in (*_ROOMS, *_QUIET_ROOMS)), _PER_SECOND))
            print(f"with no copy: {spread(played(await paced(bench.guesses(_QUIET_ROOMS), _PER_SECOND)))}")
            await bench.discord.bots[0].stop()

            bot, began = await start_copying(), time.monotonic()
            await bot.stop()
            assert is_unfinished(), "The copy was finished before the signal."
            print(f"stopping during a copy: {time.monotonic() - began:.1f} s")

            jobs = itertools.takewhile(lambda _: is_unfinished(), bench.guesses(_ROOMS))
            await start_copying()
            began = time.monotonic()
            replies = played(await paced(jobs, _PER_SECOND))
            assert not is_unfinished(), "The guesses ran out before the copy was finished."
            print(f"during a copy of {time.monotonic() - began:.0f} s: {spread(replies)}")
