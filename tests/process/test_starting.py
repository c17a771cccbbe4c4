"""A start that fails says why in plain words."""

import sqlite3
from contextlib import closing

import pytest

from bot.store.database import Database
from tests.loopback import APP_ID
from tests.process.rig import sql

pytestmark = pytest.mark.slow


async def _failure(start, url, **settings):
    bot = await start(url, wait=False, **settings)
    return await bot.exited(), bot.output


async def test_wrong_token(start):
    code, output = await _failure(start, "", DISCORD_TOKEN="not-the-token")
    assert code == 2 and output.startswith("Discord does not accept the token") and "not-the-token" not in output


async def test_a_long_rate_limit_on_registering(discord, start):
    discord.fail("PUT /applications/*/commands", 429, seconds=3600)
    code, output = await _failure(start, "")
    assert code == 1 and output.endswith("Discord is rate limiting this bot. Try again in 3600 s.\n")


async def test_reading_messages_without_the_intent_under_a_name_that_cannot_be_printed(discord, start):
    discord.names[APP_ID] = "Вордл 🟩"
    code, output = await _failure(start, "", WORDLE_READ_MESSAGES="true", PYTHONIOENCODING="cp1252")
    assert code == 2 and "Logged in as \\u0412" in output and "turn on Message Content Intent" in output


async def test_unwritable_database(discord, start, tmp_path):
    (tmp_path / "file").touch()  # no mode stops root, but nobody can write inside a file
    code, output = await _failure(start, f"sqlite:///{tmp_path}/file/wordle.db")
    (message,) = output.splitlines()
    assert code == 1 and message.startswith(f"Cannot use the database at {tmp_path}/file/wordle.db")
    assert not discord.calls


async def test_a_newer_database_is_refused_untouched(discord, start, database_url, tmp_path):
    Database(database_url).close()
    sql(database_url, "UPDATE alembic_version SET version_num = 'future'")
    with closing(sqlite3.connect(tmp_path / "wordle.db")) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    before = (tmp_path / "wordle.db").read_bytes()
    code, output = await _failure(start, database_url)
    (message,) = output.splitlines()
    assert code == 1 and "written by a newer release" in message
    assert (tmp_path / "wordle.db").read_bytes() == before and not discord.calls
