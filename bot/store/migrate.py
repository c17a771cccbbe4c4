"""Create or upgrade the tables, once, however many processes start together."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, delete, false
from sqlalchemy.exc import OperationalError

from bot.errors import Failure
from bot.store.engine import begin, damage, explained, location, sqlite_file
from bot.store.schema import gates
from bot.store.upgrade_copy import copied_first

_log = logging.getLogger(__name__)

_SCRIPTS = Path(__file__).with_name("migrations")
_ADVISORY_LOCK = int.from_bytes(b"wordle")
_CHECKED_BELOW_BYTES = 250_000_000  # a larger file would delay each start by seconds, so it is left to `doctor`
_PATIENCE_SECONDS = 15


def migrate(engine: Engine) -> None:
    with migrating(engine):
        pass


@contextmanager
def migrating(engine: Engine) -> Iterator[Connection]:
    """The tables made current, in a transaction that is kept only if the block succeeds."""
    with explained(engine):
        file = sqlite_file(engine)
        was_empty = file and is_empty(file)
        if file and not file.exists():
            file.touch(mode=0o600)  # it will hold names and secret words
        with engine.connect() as connection:
            _check_and_lock(connection)
            is_new, is_behind = revision(connection) is None, not is_current(connection)
            if was_empty and is_new:  # and not because another process is creating it
                _log.warning("%s", empty_warning(engine))
            with copied_first(connection, file) if file and is_behind and not is_new else nullcontext():
                if is_behind:
                    _upgrade(connection)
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
    scripts = _scripts()
    found = revision(connection)
    if found is not None and found not in {script.revision for script in scripts.walk_revisions()}:
        raise Failure(
            f"The database at {location(connection.engine)} was written by a newer release, and has not been touched. "
            "Upgrade the bot, or restore a backup made by this release."
        )
    return found == scripts.get_current_head()


@cache
def _scripts() -> ScriptDirectory:
    return ScriptDirectory(_SCRIPTS)


def check_writable(connection: Connection) -> None:
    connection.execute(delete(gates).where(false()))


def check_undamaged(connection: Connection) -> None:
    """Reads the whole of a SQLite file. Call it outside a transaction."""
    if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
        raise damage(connection.engine, "it fails SQLite's own check")
    connection.rollback()


def is_empty(file: Path) -> bool:
    return file.is_file() and file.stat().st_size <= 1  # SQLite takes a file of one byte for an empty one


def empty_warning(engine: Engine) -> str:
    return f"{location(engine)} is an empty file, so the bot starts with no games. If it held some, restore a backup."


def _upgrade(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_SCRIPTS).replace("%", "%%"))
    command.upgrade(config, "head")


def _check_and_lock(connection: Connection) -> None:
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {_PATIENCE_SECONDS * 1000}")
        connection.commit()
        file = sqlite_file(connection.engine)
        if file and file.stat().st_size < _CHECKED_BELOW_BYTES:
            check_undamaged(connection)  # before the lock, which would hold up other processes for as long
        begin(connection, writing=True)
    else:
        begin(connection, writing=True)
        # This lock and setting end with the transaction, so they work through a pooler too.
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
