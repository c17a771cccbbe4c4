"""A snapshot of a SQLite database, taken while the bot runs."""

import os
import tempfile
from pathlib import Path

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from bot.errors import BadSetting, Damaged, Failure
from bot.store.engine import cause, diagnose, open_engine, sqlite_file
from bot.store.health import existing


def back_up(address: str, target: Path) -> None:
    engine = open_engine(address)
    if not sqlite_file(engine):
        raise BadSetting("This command backs up SQLite, and DATABASE_URL names PostgreSQL. Use pg_dump.")
    if os.path.lexists(target):
        raise BadSetting(f"{target} already exists, and a backup overwrites nothing. Name a new file.")
    with existing(engine) as connection:
        try:
            _write(connection, target)
        except (FileNotFoundError, NotADirectoryError):
            raise BadSetting(f"There is no folder {target.parent}. Create it, or name another file.") from None
        except (DBAPIError, OSError) as error:
            if isinstance(damage := diagnose(engine, error), Damaged):  # a full disk may be the target's
                raise damage from None
            raise Failure(
                f"No backup was written to {target}: {cause(error)}. Check that its folder can be written and has "
                "room, and check the database with: wordle-bot doctor"
            ) from None


def _write(connection: Connection, target: Path) -> None:
    """The target's name appears only once the whole snapshot is on disk."""
    with tempfile.TemporaryDirectory(prefix=".unfinished-backup-", dir=target.parent.resolve()) as folder:
        draft = Path(folder, "backup")
        draft.touch(mode=0o600)
        connection.exec_driver_sql("VACUUM INTO ?", (str(draft),))
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        target.touch(mode=0o600, exist_ok=False)  # a file may have taken the name meanwhile
        draft.replace(target)
