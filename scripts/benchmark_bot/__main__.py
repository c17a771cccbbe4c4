"""python -m scripts.benchmark_bot [PART ...]"""

import asyncio
import gc

import click

from scripts.benchmark_bot import guess, hints, history, load

_PARTS = {
    "guess": guess.against_the_floor,
    "hints": hints.beside_guesses,
    "history": history.a_million_games,
    "load": load.on_sqlite,
    "postgres": load.on_postgres,
    "memory": load.memory_growth,
    "recaps": load.recaps,
}
_LONGEST_PART_SECONDS = 900


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(_PARTS)))
def _main(parts: tuple[str, ...]) -> None:
    """Measure the bot. With no part named, run them all."""
    gc.set_threshold(700, 10, 10**6)  # a full collection in the stand-in would be timed as the bot's delay
    for part in parts or _PARTS:
        print(f"== {part}")
        asyncio.run(asyncio.wait_for(_PARTS[part](), _LONGEST_PART_SECONDS))
        gc.collect()


if __name__ == "__main__":
    _main()
