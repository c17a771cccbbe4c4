import os
import re
import signal
import sqlite3
import stat
import subprocess
import sys
import time
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.store import snapshot
from bot.store.daily_copies import DailyCopies
from tests.command import wordle_bot
from tests.released import restore
from tests.stored import contents, execute

URL, FOLDER = "sqlite:///wordle.db", Path("daily-copies")


@pytest.fixture(autouse=True)
def _database(_away_from_other_tests_settings, monkeypatch):
    execute(restore("wordle.db"), "PRAGMA journal_mode = WAL")
    monkeypatch.setattr("bot.store.daily_copies._STEPS_BETWEEN_CHECKS", 500)  # the database is tiny


def march(day, hour=12):
    return int(datetime(2026, 3, day, hour, tzinfo=UTC).timestamp())


def name(day):
    return f"automatic-2026-03-{day:02}-wordle.db"


def files():
    return {path.name for path in FOLDER.iterdir()} - {".lock"}


def run_on(*days, keep=7):
    """A new process each time."""
    for day in days:
        DailyCopies.of(URL, keep).keep_up(march(day))


def free(monkeypatch, amount):
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=amount()))


def before_the_draft(monkeypatch, action):
    write = snapshot.write_draft
    monkeypatch.setattr(snapshot, "write_draft", lambda *arguments: (action(), write(*arguments))[1])


def doctor(**settings):
    return re.search(r"(?m)^\w+ +Backups: .*(\n {6}.*)*", wordle_bot("doctor", **settings).stdout)[0]


def test_one_private_copy_a_day_however_often_the_bot_starts():
    before = contents(URL)
    with closing(sqlite3.connect("wordle.db")) as writer:
        writer.execute("DELETE FROM moves")  # it holds the write lock while the copy is made
        run_on(1)
        writer.commit()
    run_on(1)
    assert files() == {name(1)} and contents(f"sqlite:///{FOLDER / name(1)}") == before
    assert [stat.S_IMODE(path.stat().st_mode) for path in (FOLDER, FOLDER / name(1))] == [0o700, 0o600]
    DailyCopies.of(URL, 7).keep_up(march(2, hour=0))
    assert files() == {name(1), name(2)}


@pytest.mark.parametrize(
    ("days", "keep", "left"),
    [([1, 2, 3, 4], 3, [2, 3, 4]), ([1, 2], 1, [2]), ([1, 2, 20], 7, [20]), ([30, 1], 7, [1]), ([2, 1], 7, [1, 2])],
)
def test_copies_go_by_their_age(days, keep, left):
    run_on(*days, keep=keep)
    assert files() == set(map(name, left))


def test_zero_makes_none_and_deletes_its_own_files_alone():
    run_on(1, keep=0)
    assert not FOLDER.exists()
    run_on(1, 2)
    others = {"2026-03-01.db", f"{name(1)}.keep", "automatic-2026-03-01-other.db", name(99)}
    for other in others:
        (FOLDER / other).write_text("mine")
    (FOLDER / name(3)).mkdir()
    (FOLDER / name(4)).symlink_to("2026-03-01.db")
    run_on(2, keep=0)
    assert files() == others | {name(3), name(4)}


def test_without_room_young_copies_stay_old_ones_go_and_it_is_logged_once_a_day(monkeypatch, caplog):
    run_on(1, 2)
    room, copies = 50_000_001, DailyCopies.of(URL, 3)
    free(monkeypatch, lambda: room)
    for hour in (1, 2, 3):
        copies.keep_up(march(3, hour))
    assert files() == {name(1), name(2)} and caplog.text.count("Free some space, or lower BACKUP_DAYS") == 1
    copies.keep_up(march(5, 1))
    assert not files() and caplog.text.count("was not made") == 2
    room *= 2
    copies.keep_up(march(5, 2))
    assert files() == {name(5)}


def test_an_expired_copy_makes_room_for_the_next(monkeypatch):
    run_on(1, 2)
    free(monkeypatch, lambda: 0 if len(files() - {".unfinished-copy"}) > 1 else 10**9)
    run_on(3, keep=2)
    assert files() == {name(2), name(3)}


def test_a_disk_that_fills_meanwhile_ends_the_copy(monkeypatch, caplog):
    run_on(1)
    before_the_draft(monkeypatch, lambda: free(monkeypatch, lambda: 1_000_000))
    run_on(2)
    assert files() == {name(1)} and "became nearly full" in caplog.text


def test_a_stop_ends_the_copy_quietly(monkeypatch, caplog):
    copies = DailyCopies.of(URL, 7)
    before_the_draft(monkeypatch, copies.stop)
    copies.keep_up(march(1))
    assert not files() and not caplog.messages


def test_a_second_process_leaves_the_first_to_it_and_the_last_copy_outlasts_the_attempt(monkeypatch, caplog):
    run_on(1)
    seen = []
    before_the_draft(monkeypatch, lambda: (run_on(20), seen.append(files())))
    run_on(20)
    assert seen == [{name(1), ".unfinished-copy"}] and files() == {name(20)} and "ERROR" not in caplog.text


def test_a_damaged_database_is_not_kept_as_a_copy(caplog):
    run_on(1)
    execute(
        URL,
        "CREATE TABLE odd (n INTEGER)",
        "INSERT INTO odd VALUES (NULL)",
        "PRAGMA writable_schema = ON",
        "UPDATE sqlite_master SET sql = 'CREATE TABLE odd (n INTEGER NOT NULL)' WHERE name = 'odd'",
    )
    run_on(2)
    assert files() == {name(1)} and "it is damaged" in caplog.text


def test_old_copies_go_even_if_the_database_cannot_be_read():
    run_on(1, 5)
    Path("wordle.db").write_text("not a database" * 100)
    run_on(8)
    assert files() == {name(5)}


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="there is no SIGKILL")
def test_what_a_kill_leaves_is_removed():
    program = (
        "import pathlib, signal; from bot.store.daily_copies import DailyCopies;"
        "pathlib.Path.replace = lambda *_: signal.raise_signal(signal.SIGKILL);"
        f"DailyCopies.of({URL!r}, 7).keep_up({march(1)})"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == -signal.SIGKILL
    assert files() == {".unfinished-copy", name(1)}
    run_on(1)
    assert files() == {name(1)} and contents(f"sqlite:///{FOLDER / name(1)}") == contents(URL)


def test_a_file_in_the_folders_place(caplog):
    FOLDER.write_text("mine")
    run_on(1)
    assert FOLDER.read_text() == "mine" and "is a folder that can be written" in caplog.text
    assert re.match(r"(?s)warn.*not a folder", doctor())


def test_an_old_copy_from_an_upgrade_is_named_and_kept(caplog):
    (copy := Path("before-upgrade-1-wordle.db")).write_text("old")
    os.utime(copy, (march(1), march(1)))
    run_on(7)
    assert copy.name not in caplog.text
    run_on(9)
    assert copy.name in caplog.text and copy.name in doctor() and copy.exists()


def test_the_doctor_reports_and_changes_nothing(monkeypatch):
    assert re.match("ok .* no daily copy yet", doctor()) and not FOLDER.exists()
    DailyCopies.of(URL, 7).keep_up(int(time.time()))
    (made,) = files()
    assert re.match(f"ok .*{made}, of 1 in all", doctor())
    assert re.match(f"(?s)warn .*BACKUP_DAYS is 0.*deletes these.*{made}", doctor(BACKUP_DAYS="0"))
    assert doctor(BACKUP_DAYS="some").startswith("skip")
    free(monkeypatch, lambda: 10_000_000)
    assert re.match("(?s)warn .*Free some space", doctor()) and files() == {made}


def test_the_doctor_names_the_copy_to_restore_when_the_database_is_damaged_or_gone():
    DailyCopies.of(URL, 7).keep_up(int(time.time()))
    (made,) = files()
    Path("wordle.db").write_text("not a database" * 100)
    assert re.fullmatch(f"ok .*{made}.*", doctor())
    Path("wordle.db").unlink()
    assert re.match(f"(?s)warn .*starts with no games.*{made}", doctor())


def test_the_doctor_says_that_postgres_is_not_copied(postgres_url):
    assert re.match("ok .*pg_dump", doctor(DATABASE_URL=postgres_url))
