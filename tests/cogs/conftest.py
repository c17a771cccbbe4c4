import asyncio
import logging
from contextlib import closing
from dataclasses import replace

import pytest

from bot.store.database import PATIENT, Database
from bot.store.schema import metadata
from tests.searching import ThreadWorker
from tests.world import running_on


@pytest.fixture(scope="session")
def sqlite_database(tmp_path_factory):
    with closing(Database(f"sqlite:///{tmp_path_factory.mktemp('tables') / 'wordle.db'}")) as database:
        yield database


@pytest.fixture(scope="session")
def postgres_database(postgres):
    with closing(Database(postgres.new_database())) as database:
        yield database


@pytest.fixture(params=["sqlite", "postgres"])
def used_database(request):
    """One serves test after test. Connecting and compiling its statements anew would take longer than most tests."""
    return request.getfixturevalue(f"{request.param}_database")


def _empty(connection):
    statements = [f"DELETE FROM {table.name}" for table in reversed(metadata.sorted_tables)]
    for statement in [";".join(statements)] if connection.dialect.name == "postgresql" else statements:
        connection.exec_driver_sql(statement)


@pytest.fixture
async def start(used_database, caplog, monkeypatch):
    """Starts the bot with these answers (by default the shipped ones), and fails the test if it logs a bug."""
    monkeypatch.setattr("bot.client.Translator", lambda: None)  # translating the commands is a third of a start
    await used_database.write(_empty, seconds=PATIENT)
    test_over, hosts = asyncio.Event(), []

    async def host(started, answers, guesses):
        # simcord must be entered and left in one task, which a fixture and its test do not share.
        async with running_on(used_database, answers, guesses) as world:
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
