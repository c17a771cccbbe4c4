import stat
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from sqlalchemy import MetaData, make_url
from sqlalchemy.schema import CreateIndex, CreateTable

from bot.errors import BadSetting, Failure
from bot.store.database import Database
from bot.store.engine import open_engine
from bot.store.health import examine
from bot.store.schema import metadata
from tests.released import restore
from tests.stored import contents, execute


def opened(url):
    database = Database(url)
    database.close()
    return database.location


def layout(engine):
    """As the database itself reports it. Alembic's own comparison misses keys and the conditions of indexes."""
    found = MetaData()
    found.reflect(engine, only=lambda name, _: name != "alembic_version")
    parts = [CreateTable(table) for table in found.tables.values()]
    parts += [CreateIndex(index) for table in found.tables.values() for index in table.indexes]
    lines = sorted(sorted(str(part.compile(engine)).replace(",", "").splitlines()) for part in parts)
    found.drop_all(engine)
    return lines


def test_the_migrations_build_the_schema(any_database_url):
    opened(any_database_url)
    engine = open_engine(any_database_url)
    migrated = layout(engine)
    metadata.create_all(engine)
    assert migrated and migrated == layout(engine)


def test_a_new_file_is_private_and_keeps_a_write_ahead_log(database_url):
    file = Path(opened(database_url))
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    with open_engine(database_url).connect() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"


def test_those_that_start_together_migrate_once(any_database_url):
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(opened, [any_database_url] * 4))
    assert len(contents(any_database_url)["alembic_version"]) == 1


def test_a_newer_database_is_refused_untouched(any_database_url):
    opened(any_database_url)
    execute(any_database_url, "UPDATE alembic_version SET version_num = '9999'", "DROP TABLE vetoes")
    before = contents(any_database_url)
    with pytest.raises(Failure, match=r"newer release.*Upgrade the bot"):
        opened(any_database_url)
    assert contents(any_database_url) == before


@pytest.mark.parametrize("journal", ["wal", "delete"])
def test_a_newer_file_keeps_every_byte(journal):
    url = restore("wordle.db")
    execute(url, f"PRAGMA journal_mode = {journal}", "UPDATE alembic_version SET version_num = '9999'")
    before = Path("wordle.db").read_bytes()
    with pytest.raises(Failure, match="newer release"):
        opened(url)
    assert {file.name: file.read_bytes() for file in Path().iterdir()} == {"wordle.db": before}


def test_a_migration_that_fails_leaves_nothing(any_database_url):
    execute(any_database_url, "CREATE TABLE vetoes (someone_elses INTEGER)")
    with pytest.raises(Failure, match="already exists"):
        opened(any_database_url)
    assert list(contents(any_database_url)) == ["vetoes"]


def test_without_the_driver_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(BadSetting, match=r'pip install "\.\[postgres\]"'):
        open_engine("postgresql://wordle@127.0.0.1/wordle")


def test_an_old_sqlite_is_refused_by_its_version(monkeypatch, database_url):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr("sqlite3.sqlite_version", "3.34.1")
    for use in (opened, examine):
        with pytest.raises(BadSetting, match=r"SQLite 3\.34\.1, and the bot needs 3\.35"):
            use(database_url)
    assert not list(Path().iterdir())


@pytest.mark.parametrize("scheme", ["postgres", "postgresql+psycopg", "postgresql+asyncpg"])
def test_postgres_as_hosting_services_write_it(postgres_url, postgres, scheme):
    shown = opened(f"{postgres_url.replace('postgresql', scheme, 1)}?sslmode=disable")
    assert shown == postgres_url.replace(postgres.password, "***")


@pytest.mark.parametrize(
    ("url", "name"),
    [("sqlite:///my games é.db", "my games é.db"), ("sqlite+aiosqlite:///a.db", "a.db"), ("sqlite:///~/a.db", "a.db")],
)
def test_sqlite_as_people_write_it(url, name, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    assert opened(url) == str((tmp_path / name).resolve())


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("wordle.db", "not a URL"),
        ("postgresql://wordle:hunter2/wordle", "not a URL"),
        ("postgresql://wordle:hunter2@127.0.0.1/wordle?port=x", "not a URL"),
        ("postgresql://wordle:hunter2@127.0.0.1/wordle?plugin=x", "not a URL"),
        ("postgresql://wordle:a@hunter2@127.0.0.1/wordle", "%40"),
        ("sqlite:///~nobody-of-that-name/wordle.db", "not a URL"),
        ("sqlite:///a%00.db", "not a URL"),
        ("sqlite://", "names no file"),
        ("sqlite://games/wordle.db", "names no file"),
        ("sqlite://wordle.db", "names no file"),
        ("sqlite:///:memory:", "games would be lost"),
        ("mysql://wordle:hunter2@127.0.0.1/wordle", "SQLite or PostgreSQL"),
    ],
)
def test_a_bad_address_is_refused_with_the_right_forms(url, cause):
    with pytest.raises(BadSetting, match=f"{cause}.*sqlite:///wordle.db") as raised:
        open_engine(url)
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize("name", ["missing/wordle.db", ".", "notes.txt"])
def test_a_file_that_cannot_be_a_database_is_named(name):
    Path("notes.txt").write_text("Buy milk. " * 20)
    with pytest.raises(Failure, match="Cannot use the database at") as raised:
        opened(f"sqlite:///{name}")
    assert str(Path(name).resolve()) in str(raised.value)
    assert Path("notes.txt").read_text() == "Buy milk. " * 20


def test_a_wrong_postgres_password_is_not_shown(postgres_url):
    with pytest.raises(Failure, match="password authentication failed") as raised:
        opened(make_url(postgres_url).set(password="hunter2").render_as_string(hide_password=False))
    assert "hunter2" not in str(raised.value)


def test_a_file_too_large_to_check_at_start_is_opened_and_upgraded(monkeypatch):
    monkeypatch.setattr("bot.store.migrate._CHECKED_BELOW_BYTES", 0)
    url = restore("large.db")
    Database(url).close()
    assert contents(url)["timers"]
