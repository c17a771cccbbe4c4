"""How long a /guess waits while a dozen of the hardest hints are worked out."""

import asyncio
import itertools
from collections.abc import Callable, Iterator

from scripts.benchmark_bot.bench import Bench, Job, mebibytes, milliseconds, paced, played, running, spread

_DOZEN = 12
_GUESSING = range(1000, 2500)
_GUESSES_A_SECOND = 50
_WASTED = {5: "xylyl", 8: "zyzzyvas"}  # guesses that leave the most words


async def beside_guesses() -> None:
    async with running() as bench:
        await bench.start_games(_GUESSING)
        guesses = iter(bench.guesses(_GUESSING))
        print(f"no hints: /guess {spread(await paced(itertools.islice(guesses, 250), _GUESSES_A_SECOND))}")
        seats = itertools.count()
        for game, kind in itertools.product(("five letters", "four boards", "challenge"), ("best", "words")):
            asking = [await _hard_game(bench, game, seats) for _ in range(_DOZEN)]
            hints = asyncio.gather(*(bench.command("hint", seat, 1, kind=kind)() for seat in asking))
            replies = played(await paced(_until(hints.done, guesses), _GUESSES_A_SECOND))
            assert all("Hint for guess" in hint.text for hint in await hints)
            print(f"{kind}, {game}: /guess {spread(replies)}; last hint {max(milliseconds(await hints)) / 1000:.1f} s")
        worker = max(map(mebibytes, bench.processes[0].children()))
        print(f"memory: the bot {bench.mebibytes():.0f} MiB, the solver's worker {worker:.0f} MiB")


def _until(done: Callable[[], bool], guesses: Iterator[Job]) -> Iterator[Job]:
    yield from itertools.islice(guesses, _GUESSES_A_SECOND)
    while not done():
        yield next(guesses)


async def _hard_game(bench: Bench, game: str, seats: Iterator[int]) -> int:
    seat = next(seats)
    if game == "challenge":  # its word may be any of the 40,000 that are accepted
        await bench.discord.submit(await bench.command("wordle challenge", seat)(), "material")
    else:
        await bench.command("wordle start", seat, boards=4 if game == "four boards" else 1)()
    played([await bench.command("guess", seat, 1, word=_WASTED[8 if game == "challenge" else 5])()])
    return seat
