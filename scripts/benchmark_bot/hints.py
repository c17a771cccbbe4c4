"""How long players wait for the hardest hints, and for a /guess meanwhile: python -m scripts.benchmark_bot.hints"""

import asyncio
import itertools
from collections.abc import Callable, Iterator
from functools import cache

from scripts.benchmark_bot.bench import Bench, Job, cpu_seconds, mebibytes, milliseconds, paced, played, running, spread
from wordle.lexicon import Lexicon

_DOZEN = 12
_GUESSING = range(1000, 2500)
_GUESSES_A_SECOND = 50
_GREEDY_HINTS = 30
_HARD_POSITION = "qajaq:bbbbb"


async def waiting() -> None:
    async with running() as bench:
        rooms = itertools.count()
        await bench.command("solve", 0, rows="crane:ggggb")()  # starts a worker
        asking = [bench.command("solve", 0, player, rows=_HARD_POSITION) for player in range(_DOZEN)]
        before = _worker_seconds(bench)
        crowd = await asyncio.gather(*(ask() for ask in asking))
        assert all("Best move" in hint.text for hint in crowd)
        spent = _worker_seconds(bench) - before
        print(f"twelve players, one position: {spread(crowd)}; the workers took {spent:.1f} s of CPU")
        print(f"the same again: {milliseconds([await asking[0]()])[0]:.0f} ms")

        greedy, other = [await _hard_game(bench, "challenge", next(rooms)) for _ in range(2)]
        await bench.command("hint", await _hard_game(bench, "challenge", next(rooms)), 1)()  # a warm-up
        before = bench.cpu_seconds()
        hints = [bench.command("hint", greedy, 1)() for _ in range(_GREEDY_HINTS)]
        *flooded, last = await asyncio.gather(*hints, bench.command("hint", other, 1)())
        assert "Hint for guess" in last.text
        served = sum("Hint for guess" in hint.text for hint in flooded)
        print(
            f"{_GREEDY_HINTS} hints from one player ({served} served): another's took {milliseconds([last])[0]:.0f} ms;"
            f" the bot took {bench.cpu_seconds() - before:.2f} s of CPU"
        )


async def beside_guesses() -> None:
    async with running() as bench:
        await bench.start_games(_GUESSING)
        guesses = iter(bench.guesses(_GUESSING))
        print(f"no hints: /guess {spread(await paced(itertools.islice(guesses, 250), _GUESSES_A_SECOND))}")
        rooms = itertools.count()
        for game, kind in itertools.product(("five letters", "four boards", "challenge"), ("best", "words")):
            asking = [await _hard_game(bench, game, next(rooms)) for _ in range(_DOZEN)]
            hints = asyncio.gather(*(bench.command("hint", room, 1, kind=kind)() for room in asking))
            replies = played(await paced(_until(hints.done, guesses), _GUESSES_A_SECOND))
            assert all("Hint for guess" in hint.text for hint in await hints)
            print(f"{kind}, {game}: /guess {spread(replies)}; last hint {max(milliseconds(await hints)) / 1000:.1f} s")
        worker = max(map(mebibytes, bench.processes[0].children()))
        print(f"memory: the bot {bench.mebibytes():.0f} MiB, the solver's worker {worker:.0f} MiB")


def _until(done: Callable[[], bool], guesses: Iterator[Job]) -> Iterator[Job]:
    yield from itertools.islice(guesses, _GUESSES_A_SECOND)
    while not done():
        yield next(guesses)


def _worker_seconds(bench: Bench) -> float:
    return sum(map(cpu_seconds, bench.processes[0].children()))


@cache
def _wasted_guesses(length: int) -> list[str]:
    """Those with the fewest different letters, which leave the most words."""
    lexicon = Lexicon.load(length)
    return sorted(lexicon.guesses - lexicon.barred - set(lexicon.answers), key=lambda word: (len(set(word)), word))


async def _hard_game(bench: Bench, game: str, room: int) -> int:
    """Each room has a guess of its own, because one position would be searched only once."""
    if game == "challenge":  # its word may be any of the 40,000 that are accepted
        await bench.discord.submit(await bench.command("wordle challenge", room)(), "material")
    else:
        await bench.command("wordle start", room, boards=4 if game == "four boards" else 1)()
    played([await bench.command("guess", room, 1, word=_wasted_guesses(8 if game == "challenge" else 5)[room])()])
    return room


if __name__ == "__main__":
    asyncio.run(waiting())
