"""A write returns with its change stored, or raises with nothing stored, or says that it cannot know."""

import asyncio
import threading
import time
from contextlib import ExitStack, closing

import psycopg
import pytest
from sqlalchemy import Engine, event, select

from bot.errors import Unavailable, Uncertain
from bot.store import database as database_module
from bot.store.database import Database
from bot.store.engine import insert_new
from bot.store.health import examine
from bot.store.schema import gates
from tests.needs import need
from tests.postgres import pgbouncer
from tests.stored import execute

LONG = 60


def add(connection, name):
    return insert_new(connection, gates, {"name": name, "opens_at": 0})


def names(connection):
    return sorted(connection.scalars(select(gates.c.name)))


@pytest.fixture
def open_database():
    with ExitStack() as stack:
        yield lambda url: stack.enter_context(closing(Database(url)))


@pytest.fixture
def database(open_database, database_url):
    return open_database(database_url)


class Hold:
    """Stops a thread where it is called, until the block ends."""

    def __init__(self):
        self._reached, self._released = threading.Event(), threading.Event()

    def __call__(self, *_):
        self._reached.set()
        self._released.wait(LONG)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._released.set()

    async def reached(self):
        await asyncio.to_thread(self._reached.wait, LONG)


@pytest.fixture
def on_commit():
    """Each function given to it is called just before one COMMIT."""
    hooks = []

    def listener(connection):
        if hooks:
            hooks.pop(0)(connection)

    event.listen(Engine, "commit", listener)
    yield hooks.append
    event.remove(Engine, "commit", listener)


@pytest.fixture
def pause(monkeypatch):
    """Moves the clock on, which is all that a process sees of having been paused."""
    monotonic, lost = time.monotonic, []
    monkeypatch.setattr(time, "monotonic", lambda: monotonic() + sum(lost))

    async def pause(seconds):
        lost.append(seconds)
        for _ in range(5):  # for the timers that are now due, and what they wake
            await asyncio.sleep(0)

    return pause


async def test_a_write_whose_time_runs_out_is_not_stored(database, pause):
    with Hold() as hold:
        write = asyncio.create_task(database.write(lambda c: (add(c, "late"), hold()), seconds=LONG))
        await hold.reached()
        await pause(LONG)
        with pytest.raises(Unavailable) as raised:
            await write
    await database.write(add, "next", seconds=LONG)
    assert raised.type is Unavailable and await database.read(names, seconds=LONG) == ["next"]


async def test_a_cancelled_write_is_not_stored(database):
    with Hold() as hold:
        write = asyncio.create_task(database.write(lambda c: (add(c, "cancelled"), hold()), seconds=LONG))
        await hold.reached()
        write.cancel()
        await asyncio.wait([write])
    assert write.cancelled() and await database.write(names, seconds=LONG) == []


async def test_a_commit_that_has_begun_is_waited_for_through_any_pause(database, on_commit, pause):
    with Hold() as hold:
        on_commit(hold)
        write = asyncio.create_task(database.write(add, "kept", seconds=LONG))
        await hold.reached()
        await pause(3600)
        await pause(3600)
    assert await write and await database.read(names, seconds=LONG) == ["kept"]


async def test_a_commit_that_never_ends_is_uncertain(database, on_commit, pause, monkeypatch):
    monkeypatch.setattr(database_module, "_COMMIT_STEP_SECONDS", 0)
    with Hold() as hold:
        on_commit(hold)
        write = asyncio.create_task(database.write(add, "unknown", seconds=LONG))
        await hold.reached()
        await pause(LONG)
        with pytest.raises(Uncertain):
            await write


async def test_work_past_its_deadline_never_runs(database, pause):
    async def soon():
        return time.monotonic() + LONG

    ran = []
    with pytest.raises(Unavailable):
        await database.read(ran.append, seconds=0)
    with Hold() as hold:
        first = asyncio.create_task(database.write(hold, seconds=9 * LONG))
        queued = asyncio.create_task(database.write(ran.append, seconds=9 * LONG, deadline=soon))
        await hold.reached()
        await pause(LONG)
    await first
    with pytest.raises(Unavailable):
        await queued
    assert not ran


async def test_slow_reads_hold_up_no_other_work(database):
    with Hold() as hold:
        exports = asyncio.gather(*(database.read(hold, seconds=LONG, slow=True) for _ in range(4)))
        await hold.reached()
        await database.write(add, "guess", seconds=LONG)
        assert await database.read(names, seconds=LONG / 2) == ["guess"]
    await exports


async def test_a_sqlite_commit_waits_for_the_disk(database):
    def settings(connection):
        return [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("synchronous", "fullfsync")]

    assert await database.write(settings, seconds=LONG) == [2, 1]  # FULL, and on


def synchronous_commit(connection):
    return connection.exec_driver_sql("SHOW synchronous_commit").scalar()


def set_synchronous_commit(url, value):
    execute(url, f"ALTER ROLE wordle IN DATABASE {url.rpartition('/')[2]} SET synchronous_commit = {value}")


@pytest.mark.parametrize(("hosts", "ours"), [("false", "on"), ("local", "local"), ("remote_apply", "remote_apply")])
async def test_a_postgres_commit_waits_for_the_disk_whatever_the_host_set(open_database, postgres_url, hosts, ours):
    set_synchronous_commit(postgres_url, hosts)
    assert await open_database(postgres_url).write(synchronous_commit, seconds=LONG) == ours


def commit_and_hang_up(connection):
    connection.connection.driver_connection.commit()
    hang_up(connection)


def hang_up(connection):
    connection.connection.driver_connection.close()


@pytest.mark.parametrize("mishap", [hang_up, commit_and_hang_up])
async def test_a_postgres_connection_lost_in_a_commit(open_database, postgres_url, on_commit, mishap):
    database = open_database(postgres_url)
    on_commit(mishap)
    await database.write(add, "repeated", seconds=LONG)
    assert await database.read(names, seconds=LONG) == ["repeated"]

    on_commit(mishap)
    on_commit(hang_up)
    with pytest.raises(Uncertain):
        await database.write(add, "unknown", seconds=LONG)


async def test_a_refusal_that_may_be_due_to_a_lost_postgres_commit_is_uncertain(open_database, postgres_url, on_commit):
    def add_once(connection):
        if not add(connection, "once"):
            raise ValueError

    database = open_database(postgres_url)
    on_commit(commit_and_hang_up)
    with pytest.raises(Uncertain):
        await database.write(add_once, seconds=LONG)


def lock_timeout(connection):
    return connection.exec_driver_sql("SHOW lock_timeout").scalar()


async def test_postgres_reached_directly_prepares_statements(open_database, postgres_url):
    def prepared(connection):
        for _ in range(10):
            names(connection)
        return connection.exec_driver_sql("SELECT count(*) FROM pg_prepared_statements").scalar()

    database = open_database(postgres_url)
    assert await database.read(prepared, seconds=LONG) and await database.read(lock_timeout, seconds=LONG) == "1500ms"


@pytest.mark.slow
async def test_postgres_behind_pgbouncer_in_transaction_mode(postgres, postgres_url):
    need(pgbouncer(), "PgBouncer is not installed (on Debian: apt install pgbouncer)")
    set_synchronous_commit(postgres_url, "off")
    with postgres.pooled(postgres_url) as url, ExitStack() as stack:
        together = await asyncio.gather(*(asyncio.to_thread(Database, url) for _ in range(2)))
        databases = [stack.enter_context(closing(database)) for database in together]
        work = [database.write(add, f"{n} {id(database)}", seconds=LONG) for n in range(60) for database in databases]
        assert all(await asyncio.gather(*work))
        seen = await asyncio.gather(*(databases[0].read(names, seconds=LONG) for _ in range(40)))
        assert {len(rows) for rows in seen} == {120}
        assert await databases[0].write(lock_timeout, seconds=LONG) == "1500ms"
        assert await databases[0].write(synchronous_commit, seconds=LONG) == "on"
        assert "up to date" in examine(url)

        # Nothing is left in the sessions, which other programs may be given next.
        with psycopg.connect(url) as other:
            assert other.execute("SHOW lock_timeout").fetchall() == [("0",)]
            assert other.execute("SHOW synchronous_commit").fetchall() == [("off",)]
            assert not other.execute("SELECT 1 FROM pg_prepared_statements").fetchall()
            assert not other.execute("SELECT 1 FROM pg_locks WHERE locktype = 'advisory'").fetchall()
