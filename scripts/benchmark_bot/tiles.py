"""The CPU that a guess costs with lettered tiles, beside one with squares."""

from statistics import median

from scripts.benchmark_bot.bench import flood, running
from tests.loopback import NEW_EMOJI

_ROOMS = range(150)
_ROUNDS = 9
_ENGLISH_TILES = 26 * 7 + 1


async def against_squares() -> None:
    async with running() as squares, running(uploads_tiles=True) as tiles:
        await tiles.discord.until(lambda: tiles.discord.calls[NEW_EMOJI] >= _ENGLISH_TILES)
        assert "<:" in (await tiles.command("daily", 0, 9)()).text
        costs = []
        for _ in range(_ROUNDS):  # by turns, so that a change in the machine's speed falls on both
            for bench in (tiles, squares):
                await bench.start_games(_ROOMS)
            costs.append([await bench.cpu_per_guess(_ROOMS, flood) for bench in (tiles, squares)])
        with_tiles, with_squares = map(median, zip(*costs, strict=True))
        ratios = [tiled / plain for tiled, plain in costs]
        print(
            f"{with_tiles:.2f} ms with tiles, {with_squares:.2f} ms with squares: "
            f"{median(ratios):.2f} times ({min(ratios):.2f} to {max(ratios):.2f})"
        )
