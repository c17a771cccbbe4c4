"""Opening a database that must already be there, without creating or upgrading it."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, Engine

from bot.errors import BadSetting
from bot.store.engine import explained, location, sqlite_file
from bot.store.migrate import revision


@contextmanager
def existing(engine: Engine) -> Iterator[Connection]:
    absent = BadSetting(f"The bot has stored nothing at {location(engine)}. Check the address, and the current folder.")
    with explained(engine):
        if (file := sqlite_file(engine)) and not file.exists():
            raise absent  # connecting would create it
        with engine.connect() as connection:
            if revision(connection) is None:
                raise absent
            connection.rollback()
            yield connection
