"""Sixty servers that each play on a list of their own, of the largest size."""

from functools import partial
from random import Random
from statistics import median
from string import ascii_lowercase
from tempfile import TemporaryDirectory

from bot.service.list_preview import MOST_WORDS
from bot.service.uploads import MOST_LISTS
from scripts.benchmark_bot.bench import Bench, flood, milliseconds, paced, played, running, spread
from tests.loopback import Attachment
from tests.process import rig

_OWN, _ORDINARY = range(0, 600, 10), range(1, 600, 10)  # two channels in each of 60 servers
_ROUNDS = 3
_in_turn = partial(paced, per_second=40)


async def sixty_servers() -> None:
    with TemporaryDirectory() as folder:
        async with running(url := f"sqlite:///{folder}/wordle.db") as bench:
            for room in _OWN:
                await _upload(bench, room, 0)
            costs, before = [], bench.mebibytes()
            for _ in range(_ROUNDS):  # by turns, so that a change in the machine's speed falls on both
                await _start_games(bench)
                await bench.start_games(_ORDINARY)
                costs.append([await bench.cpu_per_guess(rooms, _in_turn) for rooms in (_OWN, _ORDINARY)])
            own, ordinary = map(median, zip(*costs, strict=True))
            ratios = ", ".join(f"{own / ordinary:.2f}" for own, ordinary in costs)
            print(f"CPU a guess: {own:.2f} ms, and {ordinary:.2f} ms on the shipped list. Ratios: {ratios}")
            print(f"memory: from {before:.0f} to {bench.mebibytes():.0f} MiB")

            for number in range(1, MOST_LISTS):
                await _upload(bench, 0, number)
            form = await bench.command("wordle challenge", 0)()
            (waited,) = milliseconds([await bench.discord.submit(form, "qqqqq")])
            print(f"a challenge that is in none of {MOST_LISTS} lists is refused in {waited:.0f} ms")

            await _start_games(bench)
            await rig.restart(bench.discord.bots[0], url)
            print(f"after a restart, with no list loaded: {spread(played(await _in_turn(bench.guesses(_OWN, 3))))}")


async def _upload(bench: Bench, room: int, number: int) -> None:
    random = Random(room * MOST_LISTS + number)
    words = "\n".join("".join(random.choices(ascii_lowercase, k=5)) for _ in range(MOST_WORDS))
    file = Attachment("words.txt", words.encode())
    reply = await bench.command("wordle-admin add-list", room, number, admin=True, name=f"own{number}", file=file)()
    reply = await bench.discord.click(reply, "Save list")
    assert "Added" in reply.text, reply.text


async def _start_games(bench: Bench) -> None:
    played(await flood((bench.command("wordle start", room, list="own0") for room in _OWN), at_once=1))
