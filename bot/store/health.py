"""Looking at a database without creating, upgrading or changing it."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine

from bot.errors import BadSetting, Failure
from bot.store.engine import FULL_BELOW_BYTES, begin, disk_full, explained, location, open_engine, sqlite_file
from bot.store.migrate import check_undamaged, check_writable, empty_warning, is_current, is_empty, revision
from bot.store.upgrade_copy import check_room


@contextmanager
def existing(engine: Engine) -> Iterator[Connection]:
    """A connection to a database that already holds the bot's tables."""
    absent = BadSetting(f"The bot has stored nothing at {location(engine)}. Check the address, and the current folder.")
    with explained(engine):
        if (file := sqlite_file(engine)) and not file.exists():
            raise absent  # connecting would create it
        with engine.connect() as connection:
            if revision(connection) is None:
                raise absent
            connection.rollback()
            yield connection


def examine(address: str) -> str:
    """A sentence on a usable database. Raises `Failure` for any other."""
    engine = open_engine(address)
    file = sqlite_file(engine)
    with explained(engine):
        if file:
            _check_folder(file.parent)  # the write-ahead log goes there too
            if shutil.disk_usage(file.parent).free < FULL_BELOW_BYTES:
                raise disk_full(engine)
            if not file.exists():
                return f"{file} will be created when the bot starts."
            if is_empty(file):
                raise Failure(f"{empty_warning(engine)} If not, start the bot, which will fill it.")
        with engine.connect() as connection:  # never committed
            if file:
                check_undamaged(connection)
            begin(connection, writing=True)
            if is_current(connection):
                check_writable(connection)
                return f"{location(engine)} is up to date and can be written."
            if not file:
                _check_may_create_tables(connection)
            if revision(connection) is None:
                return f"{location(engine)} will have its tables created when the bot starts."
            upgrade = f"{location(engine)} will have its tables upgraded when the bot starts."
            if not file:
                return f"{upgrade} That cannot be undone, so back it up first with pg_dump."
            check_room(connection, file)
            return f"{upgrade} A copy will be made first, in the same folder."


def _check_folder(folder: Path) -> None:
    if not folder.is_dir():
        raise Failure(f"There is no folder {folder}. Create it, or change DATABASE_URL.")
    if not os.access(folder, os.W_OK):
        raise Failure(f"This user cannot write in {folder}. Allow it, or change DATABASE_URL.")


def _check_may_create_tables(connection: Connection) -> None:
    if not connection.exec_driver_sql("SELECT has_schema_privilege(current_schema(), 'CREATE')").scalar():
        raise Failure(
            f"This user may not create tables at {location(connection.engine)}. Make it the database's owner."
        )
