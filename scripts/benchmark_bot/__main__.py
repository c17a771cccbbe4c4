"""python -m scripts.benchmark_bot [PART ...]"""

import asyncio
import gc
import time

import click

from scripts.benchmark_bot import (
    backup,
    guess,
    hints,
    history,
    languages,
    load,
    overload,
    own_lists,
    race,
    servers,
    tiles,
    today,
)

_PARTS = {
    "guess": guess.against_the_floor,
    "tiles": tiles.against_squares,
    "hints": hints.beside_guesses,
    "waiting": hints.waiting,
    "languages": languages.memory_in_twelve,
    "lists": own_lists.sixty_servers,
    "race": race.two_hundred_players,
    "today": today.six_hundred_players,
    "history": history.a_million_games,
    "backup": backup.beside_guesses,
    "load": load.on_sqlite,
    "postgres": load.on_postgres,
    "memory": load.memory_growth,
    "overload": overload.twice_its_capacity,
    "servers": servers.through_reconnections,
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
        began = time.monotonic()
        asyncio.run(asyncio.wait_for(_PARTS[part](), _LONGEST_PART_SECONDS))
        print(f"({time.monotonic() - began:.0f} s)")
        gc.collect()


if __name__ == "__main__":
    _main()
