"""A SQLite file is copied before its tables are upgraded."""

import shutil
import signal
import sqlite3
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.errors import Failure
from bot.store.database import Database
from bot.store.health import examine
from tests.released import restore
from tests.stored import contents, execute

FILE, COPY, SECOND_COPY = "wordle.db", "before-upgrade-1-wordle.db", "before-upgrade-2-wordle.db"


def files():
    return {path.name for path in Path().iterdir()} - {f"{FILE}-wal", f"{FILE}-shm"}


def start(url):
    Database(url).close()


@pytest.fixture(params=["wal", "delete"])
def url(request):
    """A bot leaves its file in the first mode, and a restored backup is in the second."""
    url = restore(FILE)
    execute(url, f"PRAGMA journal_mode = {request.param}")
    return url


def test_one_private_copy_is_made_and_logged_however_many_start(url, caplog):
    before = contents(url)
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(start, [url] * 4))
    start(url)
    assert files() == {FILE, COPY} and contents(f"sqlite:///{COPY}") == before != contents(url)
    assert stat.S_IMODE(Path(COPY).stat().st_mode) == 0o600
    (logged,) = caplog.messages
    assert str(Path(COPY).resolve()) in logged and "Delete it" in logged


def test_the_copy_has_what_was_only_in_the_write_ahead_log():
    url = restore(FILE)
    with closing(sqlite3.connect(FILE, isolation_level=None)) as old_release:
        old_release.execute("PRAGMA journal_mode = WAL")
        old_release.execute("UPDATE servers SET timezone = 'Africa/Lome'")
        assert b"Africa/Lome" not in Path(FILE).read_bytes()
        start(url)
    assert {server.timezone for server in contents(f"sqlite:///{COPY}")["servers"]} == {"Africa/Lome"}


def test_a_new_or_current_database_gets_no_copy(database_url):
    start(database_url)
    start(database_url)
    assert files() == {FILE}


@pytest.mark.skipif(not shutil.which("sh"), reason="the steps are for a Unix shell")
def test_going_back_by_the_documented_steps_and_upgrading_again_later(url):
    before = contents(url)
    start(url)
    hosting = (Path(__file__).parents[3] / "docs/hosting.md").read_text(encoding="utf-8")
    steps = hosting[hosting.index("mv wordle.db*") :].partition("wordle-bot doctor")[0]
    subprocess.run(["sh", "-ec", steps.replace("daily-copies/automatic-2026-03-04-wordle.db", COPY)], check=True)
    assert contents(url) == before

    execute(url, "UPDATE servers SET timezone = 'Africa/Lome'")
    later = contents(url)
    start(url)
    assert contents(f"sqlite:///{COPY}") == before and contents(f"sqlite:///{SECOND_COPY}") == later


@pytest.mark.parametrize("make", [Path.touch, Path.mkdir, lambda path: path.symlink_to("nowhere")])
def test_a_name_that_is_taken_is_passed_over(make):
    url = restore(FILE)
    make(Path(COPY))
    before, taken = contents(url), Path(COPY).lstat()
    start(url)
    assert contents(f"sqlite:///{SECOND_COPY}") == before and Path(COPY).lstat().st_ino == taken.st_ino


def test_an_upgrade_that_keeps_failing_leaves_no_copies(url, caplog):
    execute(url, "CREATE TABLE timers (someone_elses INTEGER)")
    before = contents(url)
    for _ in range(2):
        with pytest.raises(Failure, match="already exists"):
            start(url)
    assert files() == {FILE} and contents(url) == before and not caplog.messages


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="there is no SIGKILL")
def test_an_upgrade_that_keeps_being_killed_leaves_one_copy():
    url = restore(FILE)
    execute(url, "PRAGMA journal_mode = WAL")
    before = contents(url)

    def killed_at(step):
        die = f"{step} = lambda *_: signal.raise_signal(signal.SIGKILL)"
        program = (
            f"import signal; from bot.store import migrate, snapshot; {die}; migrate.migrate(open_engine({url!r}))"
        )
        program = f"from bot.store.engine import open_engine; {program}"
        assert subprocess.run([sys.executable, "-c", program]).returncode == -signal.SIGKILL

    killed_at("snapshot.publish")
    assert files() == {FILE, ".unfinished-copy-of-wordle.db"}
    killed_at("migrate.check_writable")
    assert files() == {FILE, COPY} and contents(url) == before
    start(url)
    assert files() == {FILE, COPY} and contents(f"sqlite:///{COPY}") == before


def test_with_no_room_for_the_copy_nothing_is_changed(url, monkeypatch):
    before = Path(FILE).read_bytes()
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=len(before) - 1))
    for use in (examine, start):
        with pytest.raises(Failure, match=r"no room to copy .*wordle\.db .* not been changed.* Free some space"):
            use(url)
    assert files() == {FILE} and Path(FILE).read_bytes() == before
