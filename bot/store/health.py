"""Whether the bot could use a database, found out without changing it."""

import os
from pathlib import Path

from sqlalchemy import Connection

from bot.errors import Failure
from bot.store.engine import begin, explained, location, open_engine, sqlite_file
from bot.store.migrate import check_writable, is_current


def examine(address: str) -> str:
    """A sentence on a usable database. Raises `Failure` for any other."""
    engine = open_engine(address)
    file = sqlite_file(engine)
    with explained(engine):
        if file:
            _check_folder(file.parent)  # the write-ahead log goes there too
            if not file.exists():
                return f"{file} will be created when the bot starts."
        with engine.connect() as connection:  # never committed
            if file:
                _check_undamaged(connection)
            begin(connection, writing=True)
            if is_current(connection):
                check_writable(connection)
                return f"{location(engine)} is up to date and can be written."
            if not file:
                _check_may_create_tables(connection)
            return f"{location(engine)} will have its tables created or upgraded when the bot starts."


def _check_folder(folder: Path) -> None:
    if not folder.is_dir():
        raise Failure(f"There is no folder {folder}. Create it, or change DATABASE_URL.")
    if not os.access(folder, os.W_OK):
        raise Failure(f"This user cannot write in {folder}. Allow it, or change DATABASE_URL.")


def _check_undamaged(connection: Connection) -> None:
    if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
        raise Failure(f"The database at {location(connection.engine)} is damaged. Restore a backup.")
    connection.rollback()


def _check_may_create_tables(connection: Connection) -> None:
    if not connection.exec_driver_sql("SELECT has_schema_privilege(current_schema(), 'CREATE')").scalar():
        raise Failure(
            f"This user may not create tables at {location(connection.engine)}. Make it the database's owner."
        )
