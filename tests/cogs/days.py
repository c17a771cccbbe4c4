"""Helpers for tests that span days: playing dailies, running the background loops, and reading what is stored."""

import asyncio
import re
from contextlib import contextmanager
from datetime import datetime

import discord
from sqlalchemy import delete, func, insert, select, text, update

from bot.runtime.timers import POLL_SECONDS
from bot.store import schema
from bot.store.engine import begin
from bot.store.records import Place, Request
from tests.world import Player, Seen

MISSES = ("crane", "sloth", "jumpy", "fight", "world", "vixen")


async def play(player, *words):
    return [await player.slash("daily", word=word) for word in words][-1]


async def win(player, guesses=1):
    return await play(player, *MISSES[: guesses - 1], "abide")


async def configure(world, **options):
    return await world.admin.slash("wordle-admin daily", **options)


async def results_of(admin, player):
    return await admin.slash("wordle-admin results", player=player.actor)


async def open_gates(world):
    """They keep real time."""
    await world.database.write(lambda connection: connection.execute(delete(schema.gates)))


async def tidy(world, moment):
    """Run the timers, and the housekeeping that comes round once a minute."""
    await tick(world, moment)
    await world.bot.get_cog("Housekeeping").tidy()


async def tick(world, moment=None):
    """Run the timers that are due, at this moment if one is given."""
    if moment:
        world.clock.set(moment)
    await open_gates(world)
    await world.env.advance_time(POLL_SECONDS)


async def background_work(world):
    """Let the solver do its background work: its own dailies, ratings and best moves. Boards are then redrawn."""
    world.clock.advance(seconds=1)
    await tick(world)
    await tick(world)


def another_server(world, player):
    """The same person, as an admin of a new server."""
    guild = world.env.create_guild("Another")
    role = guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    return Player(guild.add_member(player.actor.user, roles=[role]), guild.create_text_channel("general"))


def posts(channel):
    """What the bot posted unasked."""
    return [Seen(message) for message in channel.history() if not message.interaction_metadata]


def plain(shown):
    return re.sub(r"[*`]", "", shown.text)


def number(shown):
    return int(re.search(r"#(\d+)", shown.text)[1])


def stamp(moment):
    """How a message gives this moment."""
    return f"<t:{int(datetime.fromisoformat(moment).timestamp())}:"


def figures(shown, label):
    return [float(found.replace(",", "")) for found in re.findall(rf"(?i){label}\W*([\d,.]*\d)", plain(shown))]


async def streak(player):
    """The current and the best."""
    shown = await player.slash("stats")
    return figures(shown, "streak")[0], figures(shown, "best")[0]


def places(shown):
    """A leaderboard's rank and points, by name."""
    lines = re.findall(r"(\d+)\. (\w+)\W+([\d,]+) (?:point|pt)", plain(shown))
    return {name: (int(rank), int(points)) for rank, name, points in lines}


async def rows(world, table):
    statement = select(table).order_by(*table.primary_key)
    return await world.database.read(lambda connection: connection.execute(statement).all())


async def everything(world):
    """The rows of each table that has any, apart from the bot's own gates."""
    tables = {name: await rows(world, table) for name, table in schema.metadata.tables.items() if name != "gates"}
    return {name: found for name, found in tables.items() if found}


async def store(world, table, values):
    await world.database.write(lambda connection: connection.execute(insert(table), values), seconds=30)


async def rate(world, player, skill, mistake=None):
    """Store these figures for the player's latest result."""
    results = schema.results
    latest = select(func.max(results.c.game_id)).where(results.c.player_id == player.id).scalar_subquery()
    rated = update(results).where(results.c.game_id == latest).values(skill=skill, mistake=mistake)
    await world.database.write(lambda connection: connection.execute(rated))


async def crowd(world, size, words=("abide",), name="Rival{}"):
    """Store this many more winners of the latest daily."""
    puzzle, now = (await rows(world, schema.puzzles))[-1], world.bot.now()
    daily = {"kind": "daily", "server_id": world.guild.id, "day": puzzle.day}
    game = daily | {"started_at": now, "difficulty": "normal", "mode": "classic", "secrets": puzzle.word}
    game |= {"outcome": "won", "number": puzzle.number}
    result = daily | {"won": True, "guesses": len(words), "hints": 0, "ended_at": now}
    ids = range(1, size + 1)
    await store(world, schema.games, [game | {"id": i, "starter_id": i, "starter_name": name.format(i)} for i in ids])
    await store(world, schema.results, [result | {"game_id": i, "player_id": i} for i in ids])
    moves = [{"sequence": n, "kind": "guess", "word": word, "played_at": now} for n, word in enumerate(words)]
    await store(world, schema.moves, [move | {"game_id": i, "player_id": i} for i in ids[:20] for move in moves])


def request_of(world, player):
    where = Place.SERVER, world.guild.id, world.channel.id
    return Request(world.env.backend.snowflake(), *where, player.id, player.actor.name, world.bot.now())


async def overlapped(world, first, second, then=None):
    """Run two changes, where the second begins while the first is made but not yet committed. `then` ends the first."""
    with _transaction(world) as connection:
        first(connection)
        waiting = asyncio.create_task(world.database.write(second, seconds=30))
        while connection.dialect.name == "postgresql" and not waiting.done() and not _holds_up_another(connection):
            await asyncio.sleep(0)
        if then:
            then(connection)
    return await waiting


@contextmanager
def _transaction(world):
    with world.database._engine.connect() as connection:
        begin(connection, writing=True)
        yield connection
        connection.commit()


def _holds_up_another(connection):
    blocked = "SELECT 1 FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))"
    return connection.scalar(text(blocked))
