"""Create or upgrade the tables, once, however many processes start together."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, delete, false
from sqlalchemy.exc import OperationalError

from bot.errors import Failure
from bot.store.engine import begin, explained, location, sqlite_file
from bot.store.schema import gates

_SCRIPTS = Path(__file__).with_name("migrations")
_ADVISORY_LOCK = int.from_bytes(b"wordle")
_PATIENCE_SECONDS = 15


def migrate(engine: Engine) -> None:
    with migrating(engine):
        pass


@contextmanager
def migrating(engine: Engine) -> Iterator[Connection]:
    """The tables made current, in a transaction that is kept only if the block succeeds."""
    with explained(engine):
        if (file := sqlite_file(engine)) and not file.exists():
            file.touch(mode=0o600)  # it will hold names and secret words
        with engine.connect() as connection:
            _lock(connection)
            if not is_current(connection):
                config = Config(attributes={"connection": connection})
                config.set_main_option("script_location", str(_SCRIPTS).replace("%", "%%"))
                command.upgrade(config, "head")
            check_writable(connection)
            yield connection
            connection.commit()
            if file:
                _use_write_ahead_log(connection)


def revision(connection: Connection) -> str | None:
    """None if the database has none of our tables."""
    return MigrationContext.configure(connection).get_current_revision()


def is_current(connection: Connection) -> bool:
    """False if the tables are missing or old. Refuses a database from a newer release."""
    scripts = ScriptDirectory(_SCRIPTS)
    found = revision(connection)
    if found is not None and found not in {script.revision for script in scripts.walk_revisions()}:
        raise Failure(
            f"The database at {location(connection.engine)} was written by a newer release, and has not been touched. "
            "Upgrade the bot, or restore a backup made by this release."
        )
    return found == scripts.get_current_head()


def check_writable(connection: Connection) -> None:
    connection.execute(delete(gates).where(false()))


def _lock(connection: Connection) -> None:
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {_PATIENCE_SECONDS * 1000}")
        connection.commit()
        begin(connection, writing=True)
    else:
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")


def _use_write_ahead_log(connection: Connection) -> None:
    # This switch does not wait for other processes' locks by itself.
    for tries_left in reversed(range(_PATIENCE_SECONDS * 10)):
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except OperationalError as error:
            if not tries_left or "locked" not in str(error.orig):
                raise
            time.sleep(0.1)
