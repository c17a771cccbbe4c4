"""A snapshot of a SQLite database, taken while the bot runs."""

import os
import tempfile
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from bot.errors import BadSetting, Damaged, Failure
from bot.store import snapshot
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
            with tempfile.TemporaryDirectory(prefix=".unfinished-backup-", dir=target.parent.resolve()) as folder:
                snapshot.publish(snapshot.write_draft(connection, Path(folder)), target)
        except (FileNotFoundError, NotADirectoryError):
            raise BadSetting(f"There is no folder {target.parent}. Create it, or name another file.") from None
        except (DBAPIError, OSError) as error:
            if isinstance(damage := diagnose(engine, error), Damaged):  # a full disk may be the target's
                raise damage from None
            raise Failure(
                f"No backup was written to {target}: {cause(error)}. Check that its folder can be written and has "
                "room, and check the database with: wordle-bot doctor"
            ) from None
