"""Writing a whole SQLite database, with what is in its write-ahead log, to one file that only its owner can read."""

import os
from contextlib import suppress
from pathlib import Path

from sqlalchemy import Connection

_BYTES_IN_USE = (
    "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
)


def size(connection: Connection) -> int:
    """About how many bytes a snapshot will take."""
    return int(connection.exec_driver_sql(_BYTES_IN_USE).scalar_one())


def write_draft(connection: Connection, folder: Path) -> Path:
    """The folder is an empty one beside the final name. Call it outside a transaction."""
    draft = folder / "draft"
    draft.touch(mode=0o600)
    connection.exec_driver_sql("VACUUM INTO ?", (str(draft),))
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    return draft


def publish(draft: Path, target: Path) -> None:
    """Give a finished draft its name, which must be free."""
    target.touch(mode=0o600, exist_ok=False)
    draft.replace(target)
    with suppress(OSError):  # Windows and some file systems cannot sync a folder
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)  # or a power cut could lose the name
        finally:
            os.close(folder)
