"""A busy bot: time to answer, throughput, memory over time, and the pace of recaps."""

import time
from functools import partial

import psutil  # type: ignore[import-untyped]

from scripts.benchmark_bot.bench import Bench, cpu_seconds, flood, paced, played, running, spread
from tests.loopback import GUILD, NoReply
from tests.postgres import Cluster

_OPEN_GAMES = range(3000)
_GUESSES = 200 * 15
_MEMORY_ROOMS = range(500)
_MEMORY_ROUNDS = 16
_RECAPS = 200


async def on_sqlite() -> None:
    async with running() as bench:
        await _load(bench)


async def on_postgres() -> None:
    for processes in (1, 2):
        with Cluster() as cluster:
            print(f"processes: {processes}")
            async with running(cluster.new_database(), processes=processes) as bench:
                (server,) = [child for child in psutil.Process().children() if child.name() == "postgres"]
                await _load(bench, server)


async def _load(bench: Bench, database: psutil.Process | None = None) -> None:
    def cpu() -> tuple[float, float, float]:
        backends = [database, *database.children()] if database else []
        return bench.cpu_seconds(), sum(map(cpu_seconds, backends)), time.process_time()

    await bench.start_games(_OPEN_GAMES)
    guesses = bench.guesses(_OPEN_GAMES, 2)
    for name, drive, jobs in (("50 at once", flood, guesses[:_GUESSES]), ("200 a second", paced, guesses[_GUESSES:])):
        began, before = time.monotonic(), cpu()
        try:
            replies = played(await drive(jobs))
        except (NoReply, AssertionError):
            print(f"{name}: the bot fell behind, and turned guesses away")
            break
        rate = len(jobs) / (time.monotonic() - began)
        bots, server, stand_in = ((now - then) / len(jobs) * 1000 for now, then in zip(cpu(), before, strict=True))
        print(f"{name}: {rate:.0f} guesses a second, {spread(replies)}")
        print(f"  CPU a guess: bot {bots:.2f} ms, PostgreSQL {server:.2f} ms, stand-in {stand_in:.2f} ms")
        bench.discord.forget()
    print(f"memory: {bench.mebibytes():.0f} MiB a process")


async def memory_growth() -> None:
    """Rounds of 5,000 interactions: for each game a start, six guesses, a hint, and two forms that are dismissed."""
    async with running() as bench:
        sizes = []
        for _ in range(_MEMORY_ROUNDS):
            boards = played(await flood(bench.command("wordle start", room) for room in _MEMORY_ROOMS))
            forms = await flood(partial(bench.discord.click, board, "Guess") for board in boards * 2)
            assert all(form.modal for form in forms)
            guesses = bench.guesses(_MEMORY_ROOMS)
            played(await flood(guesses[: len(guesses) // 2]))
            hints = await flood((bench.command("hint", room) for room in _MEMORY_ROOMS), at_once=5)
            assert all("Hint for guess" in hint.text for hint in hints)
            played(await flood(guesses[len(guesses) // 2 :]))
            bench.discord.forget()
            sizes.append(bench.mebibytes())
        print(f"MiB after each 5,000: {' '.join(f'{size:.1f}' for size in sizes)}: {sizes[-1] / sizes[0] - 1:+.1%}")


async def recaps() -> None:
    with Cluster() as cluster:
        async with running(cluster.new_database(), processes=2) as bench:
            discord = bench.discord
            servers = (GUILD + (number << 22) for number in range(_RECAPS))
            set_up = partial(discord.slash, "wordle-admin daily", admin=True, hour=0)
            await flood(partial(set_up, guild=server, channel_=server + 1) for server in servers)
            await discord.until(lambda: len(discord.posted) == _RECAPS)
            times = sorted(message.id >> 22 for message in discord.posted)
            busiest = max(sum(start <= other < start + 1000 for other in times) for start in times)
            rate = _RECAPS / (times[-1] - times[0]) * 1000
            print(f"{_RECAPS} recaps from two processes: {rate:.1f} a second, at most {busiest} in any second")
