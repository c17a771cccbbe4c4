"""The copy of a SQLite file that is made before its tables are upgraded, since an upgrade cannot be undone."""

import filecmp
import logging
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from bot.errors import Damaged, Failure
from bot.store import snapshot
from bot.store.engine import FULL_BELOW_BYTES, cause, diagnose

_log = logging.getLogger(__name__)


@contextmanager
def copied_first(connection: Connection, file: Path) -> Iterator[None]:
    """For an upgrade, up to but not including its commit. The connection holds the write lock, and has not written."""
    # Only the lock's holder works here, so a folder that exists was left by a process that was killed.
    folder = file.with_name(f".unfinished-copy-of-{file.name}")
    shutil.rmtree(folder, ignore_errors=True)
    check_room(connection, file)
    copy, is_new = _write(connection.engine, file, folder)
    try:
        yield
    except BaseException:
        if is_new:  # the database is unchanged, and a bot that keeps restarting would fill the disk
            copy.unlink(missing_ok=True)
        raise
    _log.warning(
        "The database as it was before this upgrade is in %s. Delete it once you know that you will not go back.", copy
    )


def check_room(connection: Connection, file: Path) -> None:
    needed = snapshot.size(connection) + FULL_BELOW_BYTES
    if (free := shutil.disk_usage(file.parent).free) < needed:
        raise Failure(
            f"There is no room to copy {file} before upgrading it, so it has not been changed. "
            f"The copy needs {needed:,} bytes, and its disk has {free:,} free. Free some space."
        )


def reminder(file: Path, made_before: float) -> str | None:
    """Names the old copies. The bot deletes none, since only the host knows whether they will go back."""
    name = re.compile(rf"before-upgrade-\d+-{re.escape(file.stem)}\.db")
    copies = [path for path in file.parent.glob("before-upgrade-*") if name.fullmatch(path.name) and path.is_file()]
    if old := sorted(str(path) for path in copies if path.stat().st_mtime < made_before):
        return (
            "A copy from before an upgrade keeps the data that players have erased since. "
            f"Unless you may go back to that release, delete {', '.join(old)}."
        )
    return None


def _write(engine: Engine, file: Path, folder: Path) -> tuple[Path, bool]:
    """Returns the copy, and whether it is new. An upgrade that was killed may have left the same one."""
    try:
        folder.mkdir(mode=0o700)
        with engine.connect() as reader:  # the lock's holder is in a transaction
            draft = snapshot.write_draft(reader, folder)
        # The name must not start with the file's own, because a host who restores moves `wordle.db*` away.
        names = (file.with_name(f"before-upgrade-{number}-{file.stem}.db") for number in count(1))
        while os.path.lexists(copy := next(names)):
            if os.access(copy, os.R_OK) and filecmp.cmp(draft, copy, shallow=False):
                return copy, False
        snapshot.publish(draft, copy)
        return copy, True
    except (DBAPIError, OSError) as error:
        if isinstance(damage := diagnose(engine, error), Damaged):
            raise damage from None
        raise Failure(
            f"Cannot copy {file} before upgrading it, so it has not been changed: {cause(error)}. "
            "Check that its folder can be written and has room."
        ) from None
    finally:
        shutil.rmtree(folder, ignore_errors=True)
