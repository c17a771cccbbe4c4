"""600 players finish a daily: how far its live results fall behind.

The message counts those who have finished, so each finish can be timed to the edit that first shows it.
"""

import asyncio
import re
import time
from datetime import UTC, datetime
from random import Random
from statistics import median

from scripts.benchmark_bot.bench import running, spread
from tests.loopback import GUILD, USER, LoopbackDiscord, Reply
from tests.process.rig import MISSES

_PLAYERS = 600
_ARRIVING_SECONDS = 120
_THINKING_SECONDS = (1, 3)
_WATCH_SECONDS = 0.02
_OLD_SECONDS = 2 * 3600  # Discord allows fewer edits to a message that is over an hour old


async def six_hundred_players() -> None:
    async with running() as bench:
        discord, random = bench.discord, Random(0)
        zone = f"UTC{12 - datetime.now(UTC).hour:+}"  # where it is noon, and far from the recap
        await discord.slash("wordle-admin daily", admin=True, timezone=zone, hour=23, channel_=GUILD + 1)
        last_guesses: list[Reply] = []
        finished: list[float] = []

        async def play(user: int) -> None:
            discord.names[user] = f"Christopher_the_{user % 10_000}_of_his_name"
            await asyncio.sleep(random.uniform(0, _ARRIVING_SECONDS))
            for word in MISSES:
                await asyncio.sleep(random.uniform(*_THINKING_SECONDS))
                board = await discord.slash("daily", user=user, word=word)
                assert word.upper() in board.text, board.text
            last_guesses.append(board)
            finished.append(time.monotonic())

        watching = asyncio.create_task(_watch(discord))
        await asyncio.gather(*(play(USER + 2 * number) for number in range(_PLAYERS)))
        lags = [shown - made for shown, made in zip(await watching, finished, strict=True)]
        (message,) = discord.posted
        limited = sum(error.status == 429 for error in discord.refused)
        print(f"last guesses: {spread(last_guesses)}")
        print(f"live results: median {median(lags):.1f} s behind, at most {max(lags):.1f} s")
        print(f"{message.edits} edits, {limited} rate-limited; {len(message.text):,} characters at the end")


async def _watch(discord: LoopbackDiscord) -> list[float]:
    """When each finish first showed."""
    await discord.until(lambda: discord.posted)
    message, shown = discord.posted[0], list[float]()
    message.sent_at -= _OLD_SECONDS
    while len(shown) < _PLAYERS:
        count = re.search(r"(\d+) players? ha", message.text)
        assert count, message.text
        shown += [time.monotonic()] * (int(count[1]) - len(shown))
        await asyncio.sleep(_WATCH_SECONDS)
    return shown
