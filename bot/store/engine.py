"""Connecting: from DATABASE_URL to an engine, and what differs between SQLite and PostgreSQL."""

import importlib.util
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, Insert, NullPool, Table, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError

from bot.errors import BadSetting, Failure

_FORMS = "Write it as sqlite:///wordle.db or postgresql://user:password@host/database."
_SQLITE_SETUP = (
    "PRAGMA busy_timeout = 1000",
    "PRAGMA foreign_keys = ON",
    "PRAGMA secure_delete = ON",
    "PRAGMA synchronous = NORMAL",  # a commit survives a killed process; a power cut can cost the last few
)
_POSTGRES_SETUP = ("SET lock_timeout = '1500ms'", "SET idle_in_transaction_session_timeout = '60s'")
# Without these, a server that vanishes holds a thread for many minutes.
_POSTGRES_TIMEOUTS = {"connect_timeout": "3", "keepalives_idle": "10", "tcp_user_timeout": "10000"}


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

    @event.listens_for(engine, "connect")
    def set_up(driver: Any, _record: object) -> None:
        for statement in _SQLITE_SETUP if on_sqlite else _POSTGRES_SETUP:
            driver.execute(statement)
        driver.commit()

    return engine


def sqlite_file(engine: Engine) -> Path | None:
    return Path(engine.url.database or "") if engine.dialect.name == "sqlite" else None


def location(engine: Engine) -> str:
    """Where the data is, without any password."""
    return str(sqlite_file(engine) or engine.url.set(drivername="postgresql", query={}))


def begin(connection: Connection, *, writing: bool) -> None:
    connection.begin()
    if connection.dialect.name == "sqlite":
        # A writer takes the lock first: SQLite will not wait for it once a transaction has read.
        driver: Any = connection.connection.driver_connection
        driver.execute("BEGIN IMMEDIATE" if writing else "BEGIN")


def insert_new(connection: Connection, table: Table, values: Mapping[str, object]) -> bool:
    """Insert a row, unless a unique key is taken. This is how the database settles races and repeats."""
    return connection.execute(_insert_or_nothing(table, connection.dialect.name), values).rowcount == 1


def cause(error: Exception) -> str:
    """The driver's first line. Later lines can quote stored values."""
    original = error.orig if isinstance(error, DBAPIError) else error
    return (getattr(original, "strerror", None) or str(original) or type(original).__name__).splitlines()[0]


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
        raise Failure(f"Cannot use the database at {location(engine)}: {cause(error)}. {remedy}") from None


@cache
def _insert_or_nothing(table: Table, dialect: str) -> Insert:
    statement = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    return statement.on_conflict_do_nothing().execution_options(preserve_rowcount=True)


def _parse(address: str) -> URL:
    url = make_url(address)
    if url.get_backend_name() == "sqlite":
        if url.host or not url.database or url.database == ":memory:":
            raise BadSetting(f"The database address names no file, so games would be lost. {_FORMS}")
        return URL.create("sqlite", database=str(Path(url.database).expanduser().resolve()))
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise BadSetting(f"The database must be SQLite or PostgreSQL. {_FORMS}")
    if "@" in (url.host or ""):  # part of the password, which an error about the host would show
        raise BadSetting(f"Write each @ in the database's password as %40. {_FORMS}")
    if importlib.util.find_spec("psycopg") is None:
        raise BadSetting('PostgreSQL needs the postgres extra. In the project\'s folder: pip install ".[postgres]"')
    return url.set(drivername="postgresql+psycopg", query={**_POSTGRES_TIMEOUTS, **url.query})
