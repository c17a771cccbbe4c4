"""Statistics and guesses on a database that holds a million finished games."""

import asyncio
import time
from datetime import UTC, datetime, timedelta
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import get_args

import psycopg

from bot.service.leaderboard import Period
from bot.store.database import Database
from scripts.benchmark_bot.bench import Bench, flood, played, running, spread
from tests.loopback import GUILD, USER
from tests.postgres import Cluster
from tests.process.rig import sql

_GAMES, _IN_ONE_SERVER = 1_000_000, 100_000
_DAYS, _PLAYERS = 1000, 3000
_ROOMS = range(100)
_ROUNDS = 3
_ASKED = 6  # times each, since a player may ask for statistics 30 times a minute

# A thousand games a day. Every tenth is the large server's, and the rest go round 900 others. One game in ten is a
# channel's. The first player, who asks the questions, has played all 1,000 dailies and all 10,000 channel games.
_FILL_GAMES = f"""
WITH RECURSIVE numbers(n) AS (SELECT CAST(0 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < {_GAMES}),
plan AS (
    SELECT n, n / 1000 AS date_number, n / 10 % 10 = 9 AS shared,
        {GUILD} + (CASE WHEN n % 10 = 0 THEN 0 ELSE n % 1000 END) * {1 << 22} AS server,
        {USER} + CASE WHEN n % 1000 = 0 OR n % 100 = 90 THEN 0 ELSE 1 + n / 10 % {_PLAYERS} END AS player
    FROM numbers
)
INSERT INTO games (id, kind, server_id, channel_id, starter_id, starter_name, started_at, difficulty, mode, secrets,
    outcome, day, number)
SELECT {1 << 59} + n * 8, CASE WHEN shared THEN 'channel' ELSE 'daily' END, server,
    CASE WHEN shared THEN server + 1 END, player, 'Player', dates.moment, 'normal', 'classic', 'crane', 'won',
    CASE WHEN NOT shared THEN dates.day END, CASE WHEN NOT shared THEN date_number + 1 END
FROM plan JOIN dates ON dates.number = date_number ORDER BY n
"""
_FILL_MOVES = """
WITH turns(sequence, word) AS (VALUES (0, 'tares'), (1, 'mynas'), (2, 'zoeal'), (3, 'crane'))
INSERT INTO moves (game_id, sequence, interaction_id, kind, word, player_id, player_name, played_at)
SELECT id, sequence, id + 1 + sequence, 'guess', word, starter_id, starter_name, started_at FROM games CROSS JOIN turns
"""
# Every daily is rated, and half of them have a mistake.
_FILL_RESULTS = """
INSERT INTO results (server_id, player_id, game_id, kind, day, won, guesses, hints, ended_at, skill, luck, mistake)
SELECT server_id, starter_id, id, kind, day, true, 4, 0, started_at, 60 + (number + starter_id % 97) % 41, number % 101,
    CASE number % 4 WHEN 0 THEN 'trap' WHEN 1 THEN 'ignored_clue' END
FROM games ORDER BY id
"""


async def a_million_games() -> None:
    with TemporaryDirectory() as folder:
        fill(full := f"sqlite:///{folder}/full.db")
        print(f"SQLite, {Path(folder, 'full.db').stat().st_size / 1e6:.0f} MB")
        began = time.process_time()
        Database(full).close()
        print(f"  opening it: {time.process_time() - began:.1f} s of CPU")
        await _compare(full, f"sqlite:///{folder}/empty.db")
    with Cluster() as cluster:
        fill(full := cluster.new_database())
        with psycopg.connect(full, autocommit=True) as connection:
            connection.execute("VACUUM ANALYZE")  # as autovacuum would long since have done
        print(f"PostgreSQL, {sql(full, 'SELECT pg_database_size(current_database())')[0][0] / 1e6:.0f} MB")
        sql(full, "CHECKPOINT")
        await _compare(full, cluster.new_database())


def fill(url: str) -> None:
    Database(url).close()
    days = [datetime.now(UTC) - timedelta(days=_DAYS - 1 - number) for number in range(_DAYS)]
    dates = ", ".join(f"({number}, '{day.date()}', {int(day.timestamp())})" for number, day in enumerate(days))
    sql(url, "CREATE TABLE dates (number INTEGER PRIMARY KEY, day DATE, moment BIGINT)")
    for statement in (f"INSERT INTO dates VALUES {dates}", _FILL_GAMES, _FILL_MOVES, _FILL_RESULTS):
        sql(url, statement)
    assert sql(url, f"SELECT count(*) FROM results WHERE server_id = {GUILD}") == [(_IN_ONE_SERVER,)]


async def _compare(full_url: str, empty_url: str) -> None:
    async with running(full_url) as full, running(empty_url) as empty:
        questions = {"/stats": full.command("stats", 0), "/stats of another": full.command("stats", 0, 1, player=USER)}
        for asker, (game, period) in enumerate(product(("daily", "skill"), get_args(Period)), 2):
            # Each has its own asker, so that none reaches the limit.
            questions[f"/leaderboard {game} {period}"] = full.command("leaderboard", 0, asker, game=game, period=period)
        for name, question in questions.items():
            print(f"  {name}: {spread(played(await flood([question] * _ASKED, at_once=1)))}")

        cpu_ratios, time_ratios = [], []
        for _ in range(_ROUNDS):
            (full_cpu, full_time), (empty_cpu, empty_time) = [await _guess_cost(bench) for bench in (full, empty)]
            cpu_ratios.append(full_cpu / empty_cpu)
            time_ratios.append(full_time / empty_time)
        print(f"  /guess, against an empty database: CPU {median(cpu_ratios):.2f}, time {median(time_ratios):.2f}")

        before, exports = full.mebibytes(), asyncio.gather(*(full.command("privacy export", 0)() for _ in range(4)))
        peak = before
        while not (await asyncio.wait([exports], timeout=0.02))[0]:
            peak = max(peak, full.mebibytes())
        assert all(export.attachments for export in await exports)
        print(f"  four exports at once: at most {peak:.0f} MiB, from {before:.0f} MiB")


async def _guess_cost(bench: Bench) -> tuple[float, float]:
    """The bot's CPU, and the time taken, which also counts a database server and the disk."""
    await bench.start_games(_ROOMS)
    began = time.monotonic()
    return await bench.cpu_per_guess(_ROOMS, flood), time.monotonic() - began
