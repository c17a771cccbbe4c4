"""A statement that is run straight on the driver does what it would do through SQLAlchemy."""

from contextlib import closing
from datetime import date

import pytest
from sqlalchemy import BigInteger, Boolean, Column, Date, MetaData, Table, Text, bindparam, insert, select, update

from bot.errors import Unavailable
from bot.store import direct
from bot.store.database import Database
from bot.store.engine import begin, insert_new, open_engine
from bot.store.schema import gates, metadata

things = Table(
    "things",
    MetaData(),
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("name", Text),
    Column("day", Date),
    Column("won", Boolean),
)
ROWS = [(1, "Zoë'); -- ? :id %s 🟩", date(2026, 3, 4), True), (2, None, None, None), (2**63 - 1, "", date.max, False)]
EVERYTHING = select(things).order_by(things.c.id)


@pytest.fixture
def connection(any_database_url):
    with open_engine(any_database_url).connect() as connection:
        begin(connection, writing=True)
        things.create(connection)
        for row in ROWS:
            assert insert_new(connection, things, dict(zip(things.c.keys(), row, strict=True)))
        yield connection


def typed(rows):
    """Since True equals 1."""
    return [[(type(value), value) for value in row] for row in rows]


def test_values_come_back_as_they_went_in_by_either_route(connection):
    assert typed(direct.rows(connection, EVERYTHING, {})) == typed(connection.execute(EVERYTHING)) == typed(ROWS)


@pytest.mark.parametrize(
    ("statement", "parameters", "expected"),
    [
        (EVERYTHING.where(things.c.day == bindparam("on")), {"on": date(2026, 3, 4)}, ROWS[:1]),
        (EVERYTHING.where(things.c.day == date.max), {}, ROWS[2:]),
        (EVERYTHING.where(things.c.id >= bindparam("n"), things.c.id <= bindparam("n")), {"n": 2}, ROWS[1:2]),
        (EVERYTHING.where(things.c.id > bindparam("n", 1)).limit(1), {}, ROWS[1:2]),
        (EVERYTHING.where(things.c.id > bindparam("n", 1)), {"n": 2}, ROWS[2:]),
        (EVERYTHING.where(things.c.id.in_(bindparam("ids", expanding=True))), {"ids": [1, 2]}, ROWS[:2]),
        (EVERYTHING.where(things.c.id == bindparam("n")).with_for_update(), {"n": 3}, []),
    ],
    ids=["given", "fixed", "used twice", "default", "default replaced", "list", "locked and none"],
)
def test_parameters(connection, statement, parameters, expected):
    assert typed(direct.rows(connection, statement, parameters)) == typed(expected)


def test_one_statement_changes_only_the_columns_given_each_time_and_counts_its_rows(connection):
    up_to = update(things).where(things.c.id <= bindparam("last"))
    assert direct.change(connection, up_to, {"last": 2, "name": "both"}) == 2
    assert direct.change(connection, up_to, {"won": False, "day": date.min, "last": 1}) == 1
    assert direct.change(connection, up_to, {"last": 0, "name": "none"}) == 0
    assert not insert_new(connection, things, {"id": 1, "name": "taken"})
    assert connection.execute(EVERYTHING).all() == [(1, "both", date.min, False), (2, "both", None, None), ROWS[2]]


def test_no_table_has_a_default_that_only_sqlalchemy_would_fill_in():
    columns = [column for table in metadata.tables.values() for column in table.columns]
    assert columns and not [column for column in columns if column.default or column.onupdate]


async def test_a_refused_statement_undoes_its_transaction_and_quotes_no_value(any_database_url):
    def add_twice(connection):
        for _ in range(2):
            direct.change(connection, insert(gates), {"name": "abide", "opens_at": 0})

    with closing(Database(any_database_url)) as database:
        with pytest.raises(Unavailable, match=r"(?i)unique") as raised:
            await database.write(add_twice, seconds=60)
        assert "abide" not in str(raised.value)
        assert await database.read(direct.rows, select(gates), {}, seconds=60) == []
