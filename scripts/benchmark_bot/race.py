"""A race of 200 players: how long a guess waits, and how far the scoreboard falls behind.

Its footer counts those who have joined and those who have finished, so each of those moments can be timed to the edit
that first shows it. Run it alone with: python -m scripts.benchmark_bot.race
"""

import asyncio
import re
import time
from random import Random

from scripts.benchmark_bot.bench import Bench, running, spread
from tests.loopback import GUILD, USER, Message, Reply
from tests.process.rig import MISSES

_PLAYERS = 200
_JOINING_SECONDS = 10
_THINKING_SECONDS = (1, 5)
_WATCH_SECONDS = 0.02


async def two_hundred_players() -> None:
    async with running() as bench:
        for channel, minutes_old in ((GUILD + 1, 0), (GUILD + 2, 16)):
            print(f"a scoreboard that is {minutes_old} minutes old:")
            await _race(bench, channel, minutes_old)


async def _race(bench: Bench, channel: int, minutes_old: int) -> None:
    discord, random = bench.discord, Random(0)
    (scoreboard,) = (await discord.slash("race", minutes=60, channel=channel)).messages
    discord.age(minutes_old * 60)
    guesses: list[Reply] = []
    joined: list[float] = []
    finished: list[float] = []

    async def play(user: int) -> None:
        discord.names[user] = f"Christopher_the_{user % 10_000}_of_his_name"
        await asyncio.sleep(random.uniform(0, _JOINING_SECONDS))
        board = await discord.click(scoreboard, "Join", user=user)
        joined.append(time.monotonic())
        for word in MISSES:
            await asyncio.sleep(random.uniform(*_THINKING_SECONDS))
            board = await discord.submit(await discord.click(board, "Guess"), word)
            assert word.upper() in board.text, board.text
            guesses.append(board)
        finished.append(time.monotonic())

    before = bench.cpu_seconds()
    watching = asyncio.create_task(_watch(scoreboard))
    await asyncio.gather(*(play(USER + 2 * number) for number in range(_PLAYERS)))
    joins_shown, finishes_shown, longest = await watching
    lags = [shown - made for shown, made in zip(joins_shown + finishes_shown, joined + finished, strict=True)]
    cpu = (bench.cpu_seconds() - before) / len(guesses) * 1000
    limited = sum(error.status == 429 for error in discord.refused)
    print(f"  guesses: {spread(guesses)}; {cpu:.1f} ms of CPU each, with its form and its share of the edits")
    print(f"  scoreboard: at most {max(lags):.1f} s behind, {scoreboard.edits} edits, {limited} rate-limited")
    print(f"  at its longest: {longest:,} characters")


async def _watch(scoreboard: Message) -> tuple[list[float], list[float], int]:
    """When each join and each finish first showed, and the longest that the text grew."""
    joins: list[float] = []
    finishes: list[float] = []
    longest = 0
    while len(finishes) < _PLAYERS:
        await asyncio.sleep(_WATCH_SECONDS)
        text, now = scoreboard.text, time.monotonic()
        footer = re.search(r"(\d+) players · (\d+) ha", text)
        players, finished = map(int, footer.groups()) if footer else (text.count("Christopher"), 0)
        joins += [now] * (players - len(joins))
        finishes += [now] * (finished - len(finishes))
        longest = max(longest, len(text))
    return joins, finishes, longest


if __name__ == "__main__":
    asyncio.run(asyncio.wait_for(two_hundred_players(), 300))
