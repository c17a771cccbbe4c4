"""Kill a busy bot again and again, on both databases, and check that no move is lost: python -m scripts.kill_bot"""

import asyncio
import random
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from tests.loopback import LoopbackDiscord
from tests.postgres import Cluster
from tests.process import rig
from tests.process.crowd import Crowd

_START_UP_SECONDS = 1.5


async def _kill_repeatedly(name: str, url: str, folder: Path, rounds: int) -> None:
    async with LoopbackDiscord() as discord:
        bot, crowd = await rig.start(discord, folder, url), Crowd(discord, channels=8)
        cut_off = 0
        for number in range(1, rounds + 1):
            async with crowd.playing():
                await crowd.sees_guesses(20)
                await asyncio.sleep(random.uniform(0, 0.5))
                await bot.kill()
            cut_off += len(_stored(url) & {reply.payload["id"] for reply in crowd.unanswered})
            crowd.unanswered.clear()
            discord.forget()
            if number % 5 == 0:  # and once more, while it starts and recovers the database
                await bot.start(wait=False)
                await asyncio.sleep(random.uniform(0, _START_UP_SECONDS))
                await bot.kill()
            await bot.start()
            crowd.check(url)
        assert "Traceback" not in bot.output, bot.output
        print(
            f"{name}: {rounds} kills under load. Players saw {crowd.guesses_seen:,} guesses: none lost, none doubled. "
            f"{cut_off:,} more were stored, but their replies were cut off."
        )


def _stored(url: str) -> set[str]:
    return {str(interaction) for (interaction,) in rig.sql(url, "SELECT interaction_id FROM moves")}


async def _on_both(rounds: int) -> None:
    with TemporaryDirectory() as folder, Cluster() as cluster:
        urls = {"SQLite": f"sqlite:///{folder}/wordle.db", "PostgreSQL": cluster.new_database()}
        await asyncio.gather(*(_kill_repeatedly(name, url, Path(folder), rounds) for name, url in urls.items()))


@click.command()
@click.option("--rounds", default=100, type=click.IntRange(1, 1000), help="Each takes over five seconds.")
def _main(rounds: int) -> None:
    asyncio.run(_on_both(rounds))


if __name__ == "__main__":
    _main()
