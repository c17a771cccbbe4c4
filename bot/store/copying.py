"""Copying everything to another database, in one transaction on each side."""

from collections.abc import Generator, Sequence
from contextlib import closing
from typing import Any

from sqlalchemy import Connection, Engine, Row, Table, func, insert, select

from bot.errors import BadSetting, Failure
from bot.store.engine import begin, explained, location, open_engine, sqlite_file
from bot.store.health import existing
from bot.store.migrate import is_current, migrating
from bot.store.schema import gates, metadata

# Gates only pace running processes, and a bot that was merely tried on the target leaves some there.
_TABLES = [table for table in metadata.sorted_tables if table is not gates]
_ROWS_AT_ONCE = 5000


def copy_database(from_address: str, to_address: str) -> dict[str, int]:
    """Returns how many rows each table has."""
    origin, destination = open_engine(from_address), open_engine(to_address)
    if origin.url == destination.url:
        raise BadSetting(f"Both addresses are {location(origin)}. Name another database to copy to.")
    with existing(origin) as source:
        _begin_snapshot(source)
        if not is_current(source):
            raise BadSetting(
                f"The database at {location(origin)} is from an older release. Start the bot on it once, then copy."
            )
        counts = _counts(source)
        _fill(destination, source, counts)
    return counts


def _begin_snapshot(source: Connection) -> None:
    if not sqlite_file(source.engine):
        source.execution_options(isolation_level="REPEATABLE READ", postgresql_readonly=True)
    begin(source, writing=False)


def _fill(destination: Engine, source: Connection, counts: dict[str, int]) -> None:
    with migrating(destination) as target:
        if any(_counts(target).values()):
            raise BadSetting(
                f"The database at {location(destination)} already holds data, so nothing was copied. Use an empty one."
            )
        for table in _TABLES:
            with closing(_batches(source, table)) as batches:
                for rows in batches:
                    _insert(target, table, rows)
        if _counts(target) != counts:
            raise Failure(
                "The two databases' row counts differ, so nothing was kept. Stop whatever uses them, and copy again."
            )


def _counts(connection: Connection) -> dict[str, int]:
    return {table.name: connection.execute(select(func.count()).select_from(table)).scalar_one() for table in _TABLES}


def _batches(source: Connection, table: Table) -> Generator[Sequence[Row[Any]], None, None]:
    # Explained here, or the target would get the blame.
    with explained(source.engine), source.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE)) as result:
        yield from result.partitions()


def _insert(target: Connection, table: Table, rows: Sequence[Row[Any]]) -> None:
    if sqlite_file(target.engine):
        target.execute(insert(table), [row._asdict() for row in rows])
        return
    driver: Any = target.connection.driver_connection
    columns = ", ".join(f'"{column.name}"' for column in table.columns)
    # COPY is several times as fast as INSERT, and the bot is down meanwhile.
    with driver.cursor() as cursor, cursor.copy(f'COPY "{table.name}" ({columns}) FROM STDIN') as stream:
        for row in rows:
            stream.write_row(row)
