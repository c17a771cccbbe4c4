"""The CPU that a /guess costs, beside a bot that only answers and removes its previous answer."""

import sys
from functools import partial
from pathlib import Path
from statistics import median

from scripts.benchmark_bot.bench import Drive, flood, paced, running

_FLOOR = (sys.executable, str(Path(__file__).resolve().parents[1] / "floor_bot.py"))
_ROOMS = range(150)
_ROUNDS = 5
_LOADS: dict[str, Drive] = {"50 at once": flood, "one at a time": partial(flood, at_once=1), "200 a second": paced}


async def against_the_floor() -> None:
    async with running(argv=_FLOOR) as floor, running() as wordle:
        await flood(floor.guesses(_ROOMS, 1))  # so that it has an answer to remove
        for name, drive in _LOADS.items():
            costs = []
            for _ in range(_ROUNDS):  # by turns, so that a change in the machine's speed falls on both
                await wordle.start_games(_ROOMS)
                costs.append((await wordle.cpu_per_guess(_ROOMS, drive), await floor.cpu_per_guess(_ROOMS, drive)))
            ours, least = map(median, zip(*costs, strict=True))
            ratios = [cost / floor_cost for cost, floor_cost in costs]
            print(
                f"{name}: {ours:.2f} ms, the floor {least:.2f} ms: "
                f"{median(ratios):.2f} times ({min(ratios):.2f} to {max(ratios):.2f})"
            )
        print(f"memory: {wordle.mebibytes():.0f} MiB, the floor {floor.mebibytes():.0f} MiB")
