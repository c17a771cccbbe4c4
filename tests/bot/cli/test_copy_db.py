from pathlib import Path

import pytest

from bot.store import copying
from bot.store.database import Database
from tests.command import wordle_bot
from tests.released import restore
from tests.stored import contents, execute


@pytest.fixture
def source(monkeypatch):
    monkeypatch.setattr(copying, "_ROWS_AT_ONCE", 7)
    url = restore("source.db", "1.2.0")
    Database(url).close()
    return url


def test_everything_goes_to_postgres_and_back(source, postgres_url, postgres):
    execute(source, r"UPDATE games SET starter_name = '🦉\N' || char(9, 10) || '\.' WHERE starter_name = 'Ben'")
    execute(source, "INSERT INTO champions SELECT server_id, 1, role_id, 'held', 'too_high' FROM champion_roles")
    execute(source, "INSERT INTO claims SELECT id, 'recap', 0, '2026-03-07', 1, 1 FROM servers")
    rows, original = contents(source), Path("source.db").read_bytes()
    assert all(rows.values())

    result = wordle_bot("copy-db", source, postgres_url)
    assert result.exit_code == 0 and f"{len(rows['games'])}  games" in result.stdout
    assert postgres.password not in result.output
    assert contents(postgres_url) == rows
    assert Path("source.db").read_bytes() == original

    assert wordle_bot("copy-db", postgres_url, "sqlite:///back.db").exit_code == 0
    assert contents("sqlite:///back.db") == rows


def test_a_target_that_the_bot_was_only_started_on_is_empty(source, database_url):
    Database(database_url).close()
    execute(database_url, "INSERT INTO gates VALUES ('commands', 0)")
    assert wordle_bot("copy-db", source, database_url).exit_code == 0


def test_a_target_that_holds_data_is_refused(source, any_database_url):
    Database(any_database_url).close()
    execute(any_database_url, "INSERT INTO players (id, style) VALUES (1, 'text')")
    before = contents(any_database_url)
    result = wordle_bot("copy-db", source, any_database_url)
    assert result.exit_code == 2 and "already holds data" in result.stderr
    assert contents(any_database_url) == before


def test_a_failure_near_the_end_leaves_the_target_as_it_was(source, any_database_url):
    execute(source, "PRAGMA foreign_keys = OFF", "UPDATE vetoes SET server_id = 404")
    result = wordle_bot("copy-db", source, any_database_url)
    assert result.exit_code == 1 and "foreign key" in result.stderr.lower()
    assert contents(any_database_url) == {}


def test_the_counts_are_checked(source, database_url):
    Database(database_url).close()
    execute(database_url, "CREATE TRIGGER lose BEFORE INSERT ON vetoes BEGIN SELECT RAISE(IGNORE); END")
    result = wordle_bot("copy-db", source, database_url)
    assert result.exit_code == 1 and "counts differ" in result.stderr
    assert not contents(database_url)["games"]


def test_it_copies_one_moment_of_a_source_in_use(source, any_database_url, monkeypatch):
    wordle_bot("copy-db", source, any_database_url)
    insert = copying._insert

    def insert_while_a_player_moves(target, table, rows):
        if table.name == "games":
            execute(any_database_url, "DELETE FROM results")
        insert(target, table, rows)

    monkeypatch.setattr(copying, "_insert", insert_while_a_player_moves)
    assert wordle_bot("copy-db", any_database_url, "sqlite:///copy.db").exit_code == 0
    assert contents("sqlite:///copy.db") == contents(source)


def test_a_source_without_games_is_refused_and_not_created(any_database_url):
    result = wordle_bot("copy-db", any_database_url, "sqlite:///copy.db")
    assert result.exit_code == 2 and "stored nothing" in result.stderr
    assert not list(Path().iterdir())


def test_a_newer_source_is_refused(source):
    execute(source, "UPDATE alembic_version SET version_num = '9999'")
    result = wordle_bot("copy-db", source, "sqlite:///copy.db")
    assert result.exit_code == 1 and "newer release" in result.stderr
    assert not Path("copy.db").exists()


@pytest.mark.parametrize(("target", "cause"), [("sqlite:///./source.db", "Both addresses"), ("copy.db", "not a URL")])
def test_a_bad_target_is_refused(source, target, cause):
    result = wordle_bot("copy-db", source, target)
    assert result.exit_code == 2 and cause in result.stderr
