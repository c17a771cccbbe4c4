"""Damage and a full disk are named for what they are: at start, by the doctor, and while running."""

import errno
import os
import shutil
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import func, select

from bot.errors import Damaged, Failure, Unavailable
from bot.store.backup import back_up
from bot.store.database import Database
from bot.store.engine import insert_new
from bot.store.health import examine
from bot.store.schema import gates
from tests.released import restore

FILE, PAGE = Path("wordle.db"), 4096
RESTORE = r"wordle\.db: it is damaged .*Restore a backup"


def spoil(page):
    with FILE.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(b"\xff" * PAGE)


def add(connection, name):
    insert_new(connection, gates, {"name": name, "opens_at": 0})


def count(connection):
    return connection.scalar(select(func.count()).select_from(gates))


@pytest.mark.parametrize(
    "mishap",
    [
        lambda: os.truncate(FILE, FILE.stat().st_size // 2),
        lambda: os.truncate(FILE, FILE.stat().st_size - PAGE),
        lambda: os.truncate(FILE, 50),
        lambda: spoil(1),
        lambda: spoil(6),
    ],
    ids=["half", "last page", "header", "first page", "later page"],
)
def test_a_damaged_file_is_named_and_left_as_it_is(mishap):
    url = restore(FILE)
    mishap()
    before = FILE.read_bytes()
    for use in (Database, examine):
        with pytest.raises(Damaged, match=RESTORE):
            use(url)
    assert FILE.read_bytes() == before


def test_a_backup_of_a_truncated_file_names_the_damage():
    url = restore(FILE)
    os.truncate(FILE, 3 * PAGE)
    with pytest.raises(Damaged, match=RESTORE):
        back_up(url, Path("saved.db"))


async def test_damage_while_running(database_url):
    with closing(Database(database_url)) as database:
        root = "SELECT rootpage FROM sqlite_master WHERE tbl_name = 'gates'"
        for page in await database.read(lambda c: c.exec_driver_sql(root).scalars().all(), seconds=60, slow=True):
            spoil(page)
        with pytest.raises(Damaged, match=RESTORE):
            await database.read(count, seconds=60)
        with pytest.raises(Damaged, match=RESTORE):
            await database.write(add, "guess", seconds=60)


async def test_damage_that_postgres_reports(postgres_url):
    report = "DO $$ BEGIN RAISE 'invalid page' USING ERRCODE = 'data_corrupted'; END $$"
    with closing(Database(postgres_url)) as database, pytest.raises(Damaged, match="invalid page"):
        await database.read(lambda connection: connection.exec_driver_sql(report), seconds=60)


@pytest.mark.parametrize("left", [b"", b"S"])
def test_an_empty_file_gets_a_warning_once(database_url, caplog, left):
    FILE.write_bytes(left)
    with pytest.raises(Failure, match=r"empty file.*restore a backup"):
        examine(database_url)
    for url in (database_url, database_url, "sqlite:///new.db"):
        Database(url).close()
    (warning,) = caplog.messages
    assert "wordle.db is an empty file" in warning


@pytest.fixture
def small_disk(tmp_path):
    folder = tmp_path / "disk"
    folder.mkdir()
    command = ["mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", folder]
    if not shutil.which("mount") or subprocess.run(command, capture_output=True).returncode:
        pytest.skip("a small tmpfs cannot be mounted here: that takes Linux and the right to mount")
    yield folder
    subprocess.run(["umount", "--lazy", folder], check=True)


def fill(folder):
    with pytest.raises(OSError, match=os.strerror(errno.ENOSPC)):
        (folder / "filler").write_bytes(bytes(2 << 20))


@pytest.mark.slow
async def test_a_really_full_disk(small_disk):
    url = f"sqlite:///{small_disk}/wordle.db"
    with closing(Database(url)) as database:
        await database.write(add, "before", seconds=60)
        fill(small_disk)
        with pytest.raises(Unavailable, match="disk is full") as raised:
            await database.write(add, "refused", seconds=60)
        assert raised.type is Unavailable and await database.read(count, seconds=60) == 1
        with pytest.raises(Failure, match="disk is full"):
            examine(url)

        (small_disk / "filler").unlink()
        await database.write(add, "after", seconds=60)
        assert await database.read(count, seconds=60) == 2

    fill(small_disk)
    for address in (url, f"sqlite:///{small_disk}/new.db"):
        for use in (examine, Database):
            with pytest.raises(Failure, match="disk is full"):
                use(address)
    (small_disk / "filler").unlink()
    assert "up to date" in examine(url)


@pytest.mark.slow
def test_a_disk_with_no_room_for_the_copy_before_an_upgrade(small_disk, monkeypatch):
    file = small_disk / "wordle.db"
    url, before = restore(file), file.read_bytes()
    (small_disk / "filler").write_bytes(bytes(shutil.disk_usage(small_disk).free - len(before) + 2 * PAGE))
    for use in (examine, Database):
        with pytest.raises(Failure, match=r"no room to copy .*wordle\.db .* has not been changed"):
            use(url)

    monkeypatch.setattr("bot.store.upgrade_copy.check_room", lambda *_: None)  # as if the room went after the check
    with pytest.raises(Failure, match=r"Cannot copy .* has not been changed: .* is full"):
        Database(url)
    assert {path.name for path in small_disk.iterdir()} == {"filler", "wordle.db"} and file.read_bytes() == before

    (small_disk / "filler").unlink()
    Database(url).close()
    assert "up to date" in examine(url)
