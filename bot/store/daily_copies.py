"""A copy of a SQLite database for each day, by UTC, on which the bot runs.

The files' names are the only record, so this needs no write to the database, which may be full or damaged.
"""

import logging
import os
import re
import shutil
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Any, Self

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from bot.errors import Damaged, Failure
from bot.store import snapshot, upgrade_copy
from bot.store.engine import cause, damage, diagnose, explained, open_engine, sqlite_file
from bot.store.health import existing

_log = logging.getLogger(__name__)

_LEAST_MARGIN_BYTES = 50_000_000
_RETRY_SECONDS = 3600  # an attempt may read the whole database before it fails
_STEPS_BETWEEN_CHECKS = 100_000  # of SQLite's virtual machine: a few megabytes


class DailyCopies:
    def __init__(self, engine: Engine, file: Path, days: int) -> None:
        self._engine, self.days = engine, days
        self.file, self.folder = file, file.with_name("daily-copies")
        self._unfinished = self.folder / ".unfinished-copy"
        self._stopping = threading.Event()
        self._failed_at: int | None = None
        self._reported: dict[str, date] = {}

    @classmethod
    def of(cls, address: str, days: int) -> Self | None:
        """None for PostgreSQL."""
        engine = open_engine(address)
        return cls(engine, file, days) if (file := sqlite_file(engine)) else None

    def keep_up(self, now: int) -> None:
        """Make today's copy if there is none, and delete those that are too old. It is slow, so give it a thread."""
        today = datetime.fromtimestamp(now, UTC).date()
        if not (self.days or self.folder.is_dir()):
            return
        is_busy = False
        with self._reporting("Today's copy of the database was not made", today):
            self.folder.mkdir(mode=0o700, exist_ok=True)
            with _lock(self.folder / ".lock") as is_ours:
                is_busy = not is_ours
                if is_ours:
                    self._catch_up(now, today)
        if not is_busy:
            self._delete(today, spare_newest=False)  # even the last one: the privacy policy promises it

    def stop(self) -> None:
        """From any thread. A copy that is under way is given up."""
        self._stopping.set()

    def made(self) -> dict[date, Path]:
        """The oldest first."""
        made = {}
        for day, path in self._named().items():
            with suppress(FileNotFoundError):  # another process has just deleted it
                if path.stat().st_size:  # a kill can leave the name with nothing in it
                    made[day] = path
        return made

    def loss_warning(self) -> str | None:
        """Otherwise a bot that starts afresh would replace every copy of the lost games, and say nothing."""
        with suppress(OSError):  # `keep_up` reports a folder that cannot be read
            if not self.file.exists() and (made := self.made()):
                return (
                    f"There is no {self.file}, so the bot starts with no games. To get them back, download "
                    f"{made[max(made)]} before it is deleted, and see Restoring in docs/hosting.md."
                )
        return None

    def is_expired(self, day: date, today: date) -> bool:
        return abs((today - day).days) >= self.days  # a wrong clock may have dated one years ahead

    def check_room(self) -> None:
        with explained(self._engine), self._engine.connect() as connection:
            needed, margin = snapshot.size(connection), self._margin()
        if (free := self._free()) < needed + margin:
            raise Failure(
                f"A copy needs {needed:,} bytes, and {margin:,} more must stay free for the database, but the disk of "
                f"{self.folder} has {free:,} free. Free some space, or lower BACKUP_DAYS."
            )

    def _catch_up(self, now: int, today: date) -> None:
        # Only the lock's holder writes here, so what is half made was left by a process that was killed.
        shutil.rmtree(self._unfinished, ignore_errors=True)
        for path in set(self._named().values()) - set(self.made().values()):
            path.unlink(missing_ok=True)
        is_resting = self._failed_at is not None and abs(now - self._failed_at) < _RETRY_SECONDS
        if not self.days or today in self.made() or is_resting:
            return
        self._delete(today, spare_newest=True)  # which makes room
        target = self.folder / f"automatic-{today}-{self.file.name}"
        self._failed_at = now
        self._write(target)
        self._failed_at = None
        _log.info("Today's copy of the database is in %s.", target)
        if reminder := upgrade_copy.reminder(self.file, now - self.days * 86400):
            _log.warning("%s", reminder)

    def _write(self, target: Path) -> None:
        with existing(self._engine) as connection:
            self.check_room()
            try:
                self._unfinished.mkdir(mode=0o700)
                with self._watched(connection.connection.driver_connection):
                    draft = snapshot.write_draft(connection, self._unfinished)
                # Copying does not notice every kind of damage.
                with closing(sqlite3.connect(draft)) as copy, self._watched(copy):
                    if copy.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                        raise damage(self._engine, "a copy of it fails SQLite's own check")
                snapshot.publish(draft, target)
            except (DBAPIError, sqlite3.Error, OSError) as error:
                if isinstance(found := diagnose(self._engine, error), Damaged):
                    raise found from None
                raise self._failure(error) from None
            finally:
                shutil.rmtree(self._unfinished, ignore_errors=True)

    @contextmanager
    def _watched(self, driver: Any) -> Iterator[None]:
        """Ends a long statement if the bot stops, or if something else takes the room meanwhile."""
        margin, is_short = self._margin(), False

        def must_end() -> bool:
            nonlocal is_short
            # A little at a time, or a guess's commit would wait behind the whole copy for the disk.
            for draft in self._unfinished.iterdir():
                with draft.open("r+b") as file:
                    os.fsync(file.fileno())
            is_short = self._free() < margin
            return is_short or self._stopping.is_set()

        driver.set_progress_handler(must_end, _STEPS_BETWEEN_CHECKS)
        try:
            yield
        except (DBAPIError, sqlite3.Error):
            if is_short:
                raise Failure(f"The disk of {self.folder} became nearly full. Free some space.") from None
            raise

    def _delete(self, today: date, *, spare_newest: bool) -> None:
        with self._reporting("Old copies of the database were not deleted", today):
            for day, path in list(self.made().items())[: -1 if spare_newest else None]:
                if self.is_expired(day, today):
                    with self._reporting(f"{path} is older than BACKUP_DAYS, but was not deleted", today):
                        path.unlink(missing_ok=True)

    def _named(self) -> dict[date, Path]:
        """The plain files that have exactly the names that `_catch_up` gives."""
        found = {}
        for path in sorted(self.folder.iterdir()) if self.folder.is_dir() else ():
            name = re.fullmatch(rf"automatic-(\d{{4}}-\d\d-\d\d)-{re.escape(self.file.name)}", path.name)
            if name and path.is_file() and not path.is_symlink():
                with suppress(ValueError):
                    found[date.fromisoformat(name[1])] = path
        return found

    def _margin(self) -> int:
        """Room for the database to grow, and for its log, which cannot be reused while a copy is read."""
        return max(_LEAST_MARGIN_BYTES, self.file.stat().st_size // 10)

    def _free(self) -> int:
        return shutil.disk_usage(self.folder if self.folder.is_dir() else self.file.parent).free

    def _failure(self, error: Exception) -> Failure:
        return Failure(f"Check that {self.folder} is a folder that can be written and has room ({cause(error)}).")

    @contextmanager
    def _reporting(self, problem: str, today: date) -> Iterator[None]:
        """Logs each problem once a day, and carries on."""
        try:
            yield
        except (Failure, sqlite3.Error, OSError) as error:
            if self._reported.get(problem) != today and not self._stopping.is_set():
                self._reported[problem] = today
                _log.error("%s. %s", problem, error if isinstance(error, Failure) else self._failure(error))


@contextmanager
def _lock(file: Path) -> Iterator[bool]:
    """False if another process holds it. SQLite's locks work on every system, and end with a process that is killed."""
    with closing(sqlite3.connect(file, timeout=0, isolation_level=None)) as lock:
        try:
            lock.execute("PRAGMA journal_mode = OFF")  # nothing is written, so it works on a full disk
            lock.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
        yield lock.in_transaction
