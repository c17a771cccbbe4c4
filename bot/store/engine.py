"""Connecting: from DATABASE_URL to an engine, and what differs between SQLite and PostgreSQL."""

import errno
import importlib.util
import shutil
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, Insert, NullPool, Table, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.pool import ConnectionPoolEntry

from bot.errors import BadSetting, Damaged, Failure, Unavailable
from bot.store import direct

_FORMS = "Write it as sqlite:///wordle.db or postgresql://user:password@host/database."
_SQLITE_SETUP = (
    "PRAGMA busy_timeout = 1000",
    "PRAGMA foreign_keys = ON",
    "PRAGMA secure_delete = ON",
    "PRAGMA synchronous = FULL",  # a commit waits for the disk, so that it survives a power cut
    "PRAGMA fullfsync = ON",  # or on macOS it would wait only for the disk's cache
)
_OLDEST_SQLITE = (3, 35)  # the first with RETURNING
_POSTGRES_SETUP = (
    "SELECT set_config('lock_timeout', '1500ms', {local}),"
    " set_config('idle_in_transaction_session_timeout', '60s', {local}),"
    # Every value but "off" waits for the disk. The others differ over standbys, which is the host's choice.
    " set_config('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on'), {local})"
)
# Without these, a server that vanishes holds a thread for many minutes.
_POSTGRES_TIMEOUTS = {"connect_timeout": "3", "keepalives_idle": "10", "tcp_user_timeout": "10000"}
_SQLITE_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_POSTGRES_DAMAGE, _POSTGRES_FULL = ("XX001", "XX002"), "53100"
FULL_BELOW_BYTES = 64 * 1024


def open_engine(address: str) -> Engine:
    """Nothing is opened or created until the first connection."""
    try:
        url = _parse(address)
        on_sqlite = url.get_backend_name() == "sqlite"
        engine = create_engine(
            url,
            poolclass=NullPool,
            hide_parameters=True,  # errors would otherwise quote them, secret words among them
            connect_args={"isolation_level": None, "check_same_thread": False} if on_sqlite else {},
        )
    except (ArgumentError, ValueError, RuntimeError):  # the last for a ~ that names no home folder
        raise BadSetting(f"The database address is not a URL that the bot can use. {_FORMS}") from None

    event.listen(engine, "connect", _set_up_sqlite if on_sqlite else _set_up_postgres)
    return engine


def sqlite_file(engine: Engine) -> Path | None:
    return Path(engine.url.database or "") if engine.dialect.name == "sqlite" else None


def location(engine: Engine) -> str:
    """Where the data is, without any password."""
    return str(sqlite_file(engine) or engine.url.set(drivername="postgresql", query={}))


def begin(connection: Connection, *, writing: bool) -> None:
    connection.begin()
    driver: Any = connection.connection.driver_connection
    if connection.dialect.name == "sqlite":
        # A writer takes the lock first: SQLite will not wait for it once a transaction has read.
        driver.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
    elif connection.info["pooled"]:
        connection.exec_driver_sql(_POSTGRES_SETUP.format(local="true"))


def insert_new(connection: Connection, table: Table, values: Mapping[str, object]) -> bool:
    """Insert a row, unless a unique key is taken. This is how the database settles races and repeats."""
    return direct.change(connection, _insert_or_nothing(table, connection.dialect.name), values) == 1


def upsert(connection: Connection, table: Table, values: Mapping[str, object]) -> None:
    """Insert a row, or else set these columns of the one that has its primary key."""
    direct.change(connection, _insert_or_replace(table, connection.dialect.name, tuple(values)), values)


def cause(error: Exception) -> str:
    """The driver's first line. Later lines can quote stored values."""
    original = error.orig if isinstance(error, DBAPIError) else error
    return (getattr(original, "strerror", None) or str(original) or type(original).__name__).splitlines()[0]


def diagnose(engine: Engine, error: Exception) -> Unavailable | None:
    """Names damage and a full disk, which need the host's attention. None for any other error."""
    original = error.orig if isinstance(error, DBAPIError) else error
    sqlite_code = getattr(original, "sqlite_errorcode", 0) & 0xFF  # without its extended part
    postgres_code = getattr(original, "sqlstate", None)
    if sqlite_code in _SQLITE_DAMAGE or postgres_code in _POSTGRES_DAMAGE:
        return damage(engine, cause(error))
    if postgres_code == _POSTGRES_FULL or _sqlite_disk_is_full(engine, sqlite_code, getattr(original, "errno", None)):
        return disk_full(engine)
    return None


def disk_full(engine: Engine) -> Unavailable:
    return Unavailable(f"Cannot write to the database at {location(engine)}: its disk is full. Free some space.")


def damage(engine: Engine, sign: str) -> Damaged:
    return Damaged(
        f"Cannot use the database at {location(engine)}: it is damaged ({sign}). "
        "Restore a backup, as described under Restoring in docs/hosting.md."
    )


@contextmanager
def explained(engine: Engine) -> Iterator[None]:
    """Turn a driver's error into a message for the host."""
    try:
        yield
    except (DBAPIError, engine.dialect.loaded_dbapi.Error, OSError) as error:
        remedy = (
            "Check that the file is this bot's, and that it and its folder can be written, or change DATABASE_URL."
            if sqlite_file(engine)
            else "Check that the server is running and that DATABASE_URL is right."
        )
        other = Failure(f"Cannot use the database at {location(engine)}: {cause(error)}. {remedy}")
        raise diagnose(engine, error) or other from None


def _sqlite_disk_is_full(engine: Engine, sqlite_code: int, error_number: int | None) -> bool:
    if not (file := sqlite_file(engine)):
        return False
    # Where there is no room for the log or its index, SQLite reports only that the file could not be used.
    if sqlite_code in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN):
        with suppress(OSError):
            return shutil.disk_usage(file.parent).free < FULL_BELOW_BYTES
    return sqlite_code == sqlite3.SQLITE_FULL or error_number == errno.ENOSPC


def _set_up_sqlite(driver: Any, _record: object) -> None:
    for statement in _SQLITE_SETUP:
        driver.execute(statement)


def _set_up_postgres(driver: Any, record: ConnectionPoolEntry) -> None:
    # A pooler such as PgBouncer announces a process id of its own making. It may give each transaction a different
    # session, so nothing can be kept in one: neither prepared statements nor settings.
    (server_process,) = driver.execute("SELECT pg_backend_pid()").fetchone()
    record.info["pooled"] = server_process != driver.info.backend_pid
    if record.info["pooled"]:
        driver.prepare_threshold = None
    else:
        driver.execute(_POSTGRES_SETUP.format(local="false"))
    driver.commit()


@cache
def _insert_or_nothing(table: Table, dialect: str) -> Insert:
    statement = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    return statement.on_conflict_do_nothing().execution_options(preserve_rowcount=True)


@cache
def _insert_or_replace(table: Table, dialect: str, columns: tuple[str, ...]) -> Insert:
    statement = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    changes = {name: statement.excluded[name] for name in columns if name not in table.primary_key.columns}
    return statement.on_conflict_do_update(index_elements=table.primary_key.columns, set_=changes)


def _parse(address: str) -> URL:
    url = make_url(address)
    if url.get_backend_name() == "sqlite":
        if url.host or not url.database or url.database == ":memory:":
            raise BadSetting(f"The database address names no file, so games would be lost. {_FORMS}")
        if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
            raise BadSetting(
                f"This Python has SQLite {sqlite3.sqlite_version}, and the bot needs 3.35 or newer. "
                "Install a Python with a newer SQLite, or use PostgreSQL."
            )
        return URL.create("sqlite", database=str(Path(url.database).expanduser().resolve()))
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise BadSetting(f"The database must be SQLite or PostgreSQL. {_FORMS}")
    if "@" in (url.host or ""):  # part of the password, which an error about the host would show
        raise BadSetting(f"Write each @ in the database's password as %40. {_FORMS}")
    if importlib.util.find_spec("psycopg") is None:
        raise BadSetting('PostgreSQL needs the postgres extra. In the project\'s folder: pip install ".[postgres]"')
    return url.set(drivername="postgresql+psycopg", query={**_POSTGRES_TIMEOUTS, **url.query})
