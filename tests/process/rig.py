"""The installed bot as a process of the stand-in, and ways to see what it showed and stored."""

import re
import sysconfig
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from sqlalchemy import text

from bot.settings import DEFAULTS
from bot.store.engine import open_engine
from tests.loopback import NEW_EMOJI, BotProcess, LoopbackDiscord, Reply
from tests.loopback.rules import ApiError

RUN = (str(Path(sysconfig.get_path("scripts"), "wordle-bot")), "run")
CALLBACK = "POST /interactions/*/callback"
# Accepted, but never answers, so that they play a game to its last turn.
MISSES = ("aahed", "soare", "tares", "lores", "mynas", "zoeal")

_SET_BY_THE_STAND_IN = {"DISCORD_TOKEN", "DISCORD_API_BASE", "DISCORD_GATEWAY_URL"}


async def start(
    discord: LoopbackDiscord, folder: Path, url: str, *, argv: Sequence[str] = RUN, wait: bool = True, **settings: str
) -> BotProcess:
    """No setting is inherited from the caller's environment."""
    env = dict.fromkeys(DEFAULTS.keys() - _SET_BY_THE_STAND_IN, "") | {"DATABASE_URL": url} | settings
    shards = [int(shard) for shard in env["SHARD_IDS"].split(",") if shard]
    return await discord.start_bot(argv, env=env, cwd=folder, shards=shards, wait=wait)


async def restart(bot: BotProcess, url: str) -> None:
    """Kill it, and start it again without the five seconds that it would wait to connect."""
    await bot.kill()
    sql(url, "DELETE FROM gates")
    await bot.start()


def refused(discord: LoopbackDiscord) -> list[ApiError]:
    """Apart from the limit on uploads of tiles: a new process may not know of the wait that was asked for."""
    return [error for error in discord.refused if (error.route, error.status) != (NEW_EMOJI, 429)]


def rows(reply: Reply) -> list[str]:
    """The words on a board, in order, even if a newer board has replaced it."""
    shown = reply.written[-1].text if reply.written else ""
    return [word.lower() for word in re.findall(r"[⬛🟨🟩] `(\w+)`", shown)]


def sql(url: str, statement: str, **parameters: object) -> list[tuple[Any, ...]]:
    with open_engine(url).begin() as connection:
        result = connection.execute(text(statement), parameters)
        return [tuple(row) for row in result] if result.returns_rows else []


def secret(url: str, started: Reply) -> str:
    ((word,),) = sql(url, "SELECT secrets FROM games WHERE id = :game", game=int(started.payload["id"]))
    return str(word)
