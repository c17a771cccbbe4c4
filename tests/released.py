"""The databases of past releases in `fixtures/`, and the server whose games they hold."""

import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

from tests.world import Player

FIXTURES = Path(__file__).with_name("fixtures")

# The fixtures hold these ids. Add to them, and change none.
SERVER = 1_100_000_000_000_000_000
_PLAYERS = {"Ada": 1, "Ben": 2, "Zoë": 3, "Eve": 4, "Mod": 5, "Fay": 6}
_CHANNELS = {
    "normal": 11, "hard": 12, "ultra": 13, "four": 14, "six": 15, "seven": 16, "eight": 17, "two-boards": 18,
    "four-boards": 19, "adversarial": 20, "challenge": 21, "recaps": 22, "extras": 23,
}  # fmt: skip
_FIRST_DM = 100


def restore(file, release="1.0.0"):
    """Write a release's database to a SQLite file, and return its URL."""
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript((FIXTURES / f"storage-{release}.sql").read_text(encoding="utf-8"))
    return f"sqlite:///{file}"


async def gather(world):
    """The server's players and channels. Left to itself, simcord would number them differently in each release."""
    env = world.env

    def numbered(offset, create, argument):
        with mock.patch.object(env.backend, "snowflake", return_value=SERVER + offset):
            return create(argument)

    users = {name: numbered(offset, env.create_user, name) for name, offset in _PLAYERS.items()}
    for name, user in users.items():
        numbered(_FIRST_DM + _PLAYERS[name], env.backend.get_dm_channel, user.id)
    guild = env.create_guild(id=SERVER, owner=users["Mod"])
    rooms = {name: numbered(offset, guild.create_text_channel, name) for name, offset in _CHANNELS.items()}
    ada, ben, zoe, eve, mod, fay = (Player(guild.add_member(user), rooms["normal"]) for user in users.values())
    await env.settle()
    world.bot.dispatch("guild_join", world.bot.get_guild(SERVER))  # the bot started without it, and thinks it left
    await env.settle()
    return SimpleNamespace(ada=ada, ben=ben, zoe=zoe, eve=eve, mod=mod, fay=fay, rooms=rooms, guild=guild)
