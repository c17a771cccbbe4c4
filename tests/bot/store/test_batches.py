"""Writes that share a transaction each get their own result, or their own error."""

import asyncio
from contextlib import closing

import pytest
from sqlalchemy import Engine, event, insert, select

from bot.errors import Unavailable, Uncertain
from bot.store.batches import Batches
from bot.store.database import Database
from bot.store.schema import gates


@pytest.fixture
def database(any_database_url):
    with closing(Database(any_database_url)) as database:
        yield database


@pytest.fixture
def commits(database):
    made = []
    listener = lambda _: made.append(1)  # noqa: E731
    event.listen(Engine, "commit", listener)
    yield made
    event.remove(Engine, "commit", listener)


def add(connection, key, result=None):
    connection.execute(insert(gates).values(name=str(key), opens_at=0))
    return result


def add_then_fail(connection, key):
    add(connection, key)
    raise ValueError


def add_twice(connection, key):
    add(connection, key)
    add(connection, key)


async def stored(database):
    names = await database.read(lambda connection: connection.scalars(select(gates.c.name)).all(), seconds=60)
    return sorted(map(int, names))


async def test_many_writes_share_a_few_commits_and_each_gets_its_own_result(database, commits):
    batches, keys = Batches(database), range(45, 0, -1)
    assert await asyncio.gather(*(batches.write(add, key, -key) for key in keys)) == [-key for key in keys]
    assert len(commits) == 3
    assert await batches.write(add, 46, "later") == "later"
    assert await stored(database) == list(range(1, 47))


async def test_rows_are_locked_in_one_order_and_writes_to_one_row_keep_theirs(database):
    batches, ran = Batches(database), []
    asked = [(2, "z"), (1, "y"), (2, "a")]
    await asyncio.gather(*(batches.write(lambda _, *write: ran.append(write), *write) for write in asked))
    assert ran == [(1, "y"), (2, "z"), (2, "a")]


@pytest.mark.parametrize(("bad", "error"), [(add_then_fail, ValueError), (add_twice, Unavailable)])
async def test_a_write_that_fails_stores_nothing_and_the_others_go_through(database, bad, error):
    batches = Batches(database)
    first, failing, last = batches.write(add, 1, "first"), batches.write(bad, 2), batches.write(add, 3, "last")
    with pytest.raises(error):
        await failing
    assert [await first, await last] == ["first", "last"] and await stored(database) == [1, 3]


async def test_a_caller_who_gives_up_disturbs_no_other(database):
    batches = Batches(database)
    batches.write(add, 1).cancel()
    batches.write(add_then_fail, 2).cancel()
    assert await batches.write(add, 3, "kept") == "kept"
    assert await batches.write(add, 4, "next") == "next" and await stored(database) == [1, 3, 4]


async def test_a_batch_that_may_have_been_stored_is_not_run_again(database, monkeypatch):
    write = database.write

    async def unconfirmed(*arguments, **options):
        await write(*arguments, **options)
        raise Uncertain

    monkeypatch.setattr(database, "write", unconfirmed)
    batches = Batches(database)
    results = await asyncio.gather(batches.write(add, 1), batches.write(add, 2), return_exceptions=True)
    assert [type(result) for result in results] == [Uncertain, Uncertain] and await stored(database) == [1, 2]
