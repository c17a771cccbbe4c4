import asyncio
import logging
import shutil
from dataclasses import replace

import pytest

from bot.store.database import Database
from bot.store.schema import metadata
from tests.searching import ThreadWorker
from tests.stored import execute
from tests.world import running


@pytest.fixture(scope="session")
def sqlite_tables(tmp_path_factory):
    file = tmp_path_factory.mktemp("tables") / "wordle.db"
    Database(f"sqlite:///{file}").close()
    return file


@pytest.fixture(scope="session")
def postgres_tables(postgres):
    """One database serves test after test, because emptying it is far quicker than making another."""
    url = postgres.new_database()
    Database(url).close()
    return url


@pytest.fixture(params=["sqlite", "postgres"])
def ready_url(request, tmp_path):
    """A database that has its tables already. Migrating one would take longer than most tests."""
    if request.param == "sqlite":
        return f"sqlite:///{shutil.copy(request.getfixturevalue('sqlite_tables'), tmp_path)}"
    url = request.getfixturevalue("postgres_tables")
    execute(url, ";".join(f"DELETE FROM {table.name}" for table in reversed(metadata.sorted_tables)))
    return url


@pytest.fixture
async def start(ready_url, caplog, monkeypatch):
    """Starts the bot with these answers (by default the shipped ones), and fails the test if it logs a bug."""
    monkeypatch.setattr("bot.client.Translator", lambda: None)  # translating the commands is a third of a start
    test_over, hosts = asyncio.Event(), []

    async def host(started, answers, guesses):
        # simcord must be entered and left in one task, which a fixture and its test do not share.
        async with running(ready_url, answers, guesses) as world:
            started.set_result(world)
            await test_over.wait()

    async def start(*answers, guesses=None):
        started = asyncio.Future()
        hosts.append(asyncio.create_task(host(started, answers or None, guesses)))
        done, _ = await asyncio.wait([started, hosts[-1]], return_when=asyncio.FIRST_COMPLETED)
        return done.pop().result()

    yield start
    test_over.set()
    await asyncio.gather(*hosts)
    assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR and record.exc_info]


@pytest.fixture
async def world(start):
    """A server where the answer is always ABIDE."""
    return await start("abide")


@pytest.fixture
def busy_once(monkeypatch):
    """The next search reports that its deadline cut it short."""
    run = ThreadWorker.run

    def cut_short(*arguments, **options):
        monkeypatch.setattr(ThreadWorker, "run", run)
        found = run(*arguments, **options)
        if isinstance(found, tuple):
            return tuple(replace(turn, proven=False, cut_short=True) for turn in found)
        return replace(found, proven=False, cut_short=True)

    monkeypatch.setattr(ThreadWorker, "run", cut_short)
