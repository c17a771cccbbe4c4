"""The memory that a full shard's servers take, at first and after each new gateway session."""

import asyncio

from scripts.benchmark_bot.bench import running

_SERVERS = 2500
_RECONNECTIONS = 3
_READY_SECONDS = 3


async def through_reconnections() -> None:
    async with running(servers=_SERVERS) as bench:
        sizes = [bench.mebibytes()]
        for _ in range(_RECONNECTIONS):
            bench.discord.drop_websocket(resumable=False)
            await bench.discord.bots[0].ready()
            await asyncio.sleep(_READY_SECONDS)
            sizes.append(bench.mebibytes())
        print(f"{_SERVERS:,} servers of 40 channels, 25 roles and 30 emoji: {sizes[0]:.0f} MiB")
        print(f"after each reconnection: {', '.join(f'{size:.0f}' for size in sizes[1:])} MiB")
