import shutil
import signal
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import Engine, event

from tests.command import wordle_bot
from tests.released import restore
from tests.stored import contents
from tests.world import running


def files():
    return sorted(path.name for path in Path().iterdir())


@pytest.fixture
def on_snapshot():
    """Calls a function with the driver's connection just before the snapshot is taken."""
    hooks = []

    def listener(_connection, cursor, statement, *_):
        for hook in hooks if statement.startswith("VACUUM") else ():
            hook(cursor.connection)

    event.listen(Engine, "before_cursor_execute", listener)
    yield hooks.append
    event.remove(Engine, "before_cursor_execute", listener)


def test_a_backup_is_one_private_file_with_everything():
    url = restore("wordle.db")
    result = wordle_bot("backup", "it's monday.db")
    assert result.exit_code == 0 and "it's monday.db" in result.stdout
    assert files() == ["it's monday.db", "wordle.db"]
    assert stat.S_IMODE(Path("it's monday.db").stat().st_mode) == 0o600
    assert contents("sqlite:///it's monday.db") == contents(url)


async def test_a_backup_of_a_running_bot_is_restored_and_played_on(database_url):
    async with running(database_url, ["abide"]) as world:
        await world.alice.slash("wordle start")
        await world.alice.guess("crane")
        assert wordle_bot("backup", "saved.db").exit_code == 0
        assert "SPEED" in await world.alice.guess("speed")

    # The steps of docs/hosting.md.
    Path("broken").mkdir()
    for file in Path().glob("wordle.db*"):
        shutil.move(file, "broken")
    shutil.copy("saved.db", "wordle.db")

    async with running(database_url, ["abide"]) as world:
        await world.env.advance_time(1)  # or simcord repeats the ids of the interactions above
        board = await world.alice.guess("abide")
        assert "CRANE" in board and "SPEED" not in board and "won in 2 guesses" in board


def test_a_write_in_progress_neither_blocks_it_nor_shows_in_it():
    before = contents(restore("wordle.db"))
    with closing(sqlite3.connect("wordle.db")) as writer:
        writer.execute("PRAGMA journal_mode = WAL")
        writer.execute("DELETE FROM moves")
        assert wordle_bot("backup", "saved.db").exit_code == 0
    assert contents("sqlite:///saved.db") == before


@pytest.mark.parametrize("name", ["wordle.db", "empty", "link", "."])
def test_it_overwrites_nothing(name):
    before = contents(restore("wordle.db"))
    Path("empty").touch()
    Path("link").symlink_to("nowhere")
    result = wordle_bot("backup", name)
    assert result.exit_code == 2 and "already exists" in result.stderr
    assert files() == ["empty", "link", "wordle.db"] and not Path("empty").read_bytes()
    assert contents("sqlite:///wordle.db") == before


def test_it_overwrites_no_file_that_appears_meanwhile(on_snapshot):
    restore("wordle.db")
    on_snapshot(lambda _: Path("saved.db").write_text("mine"))
    assert wordle_bot("backup", "saved.db").exit_code == 1
    assert files() == ["saved.db", "wordle.db"] and Path("saved.db").read_text() == "mine"


@pytest.mark.parametrize(
    "mishap",
    [lambda driver: driver.set_progress_handler(lambda: True, 100), lambda _: signal.raise_signal(signal.SIGTERM)],
    ids=["error", "signal"],
)
def test_one_that_is_cut_short_leaves_no_file(on_snapshot, mishap):
    restore("wordle.db")
    on_snapshot(mishap)
    assert wordle_bot("backup", "saved.db").exit_code == 1
    assert files() == ["wordle.db"]


def test_a_missing_folder_is_named():
    restore("wordle.db")
    result = wordle_bot("backup", "backups/saved.db")
    assert result.exit_code == 2 and "no folder backups" in result.stderr


def test_a_missing_database_is_not_created():
    result = wordle_bot("backup", "saved.db")
    assert result.exit_code == 2 and "stored nothing" in result.stderr
    assert not files()


def test_postgres_is_left_to_pg_dump():
    result = wordle_bot("backup", "saved.db", DATABASE_URL="postgresql://wordle@127.0.0.1/wordle")
    assert result.exit_code == 2 and "pg_dump" in result.stderr
