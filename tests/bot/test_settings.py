import os
import re
import shutil
from pathlib import Path

import pytest
from dotenv import dotenv_values

from bot.errors import BadSetting, Failure
from bot.settings import DEFAULTS, Settings, load_env_file, save_token
from tests.command import wordle_bot

PROJECT = Path(__file__).parents[2]
ENV = Path(".env")
TOKEN = "MTIz.G-a_b.c9"


def loaded(text=None, encoding="utf-8"):
    if text is not None:
        ENV.write_bytes(text.encode(encoding))
    load_env_file()
    return Settings.read()


def test_the_example_lists_exactly_the_settings_with_their_defaults():
    assert dotenv_values(PROJECT / ".env.example") == DEFAULTS


def test_the_manual_lists_exactly_the_settings():
    manual = (PROJECT / "docs/hosting.md").read_text(encoding="utf-8")
    assert re.findall(r"(?m)^\| `([A-Z_]+)` \|", manual) == list(DEFAULTS)


def test_the_example_left_unfilled_is_the_defaults():
    shutil.copy(PROJECT / ".env.example", ENV)
    assert loaded() == Settings.read({})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_file_as_windows_saves_it(encoding, newline):
    settings = loaded(f"DISCORD_TOKEN={TOKEN}{newline}WORDLE_ANSWERS=C:\\new\\wörter.txt{newline}", encoding)
    assert (settings.token, settings.answers) == (TOKEN, Path("C:\\new\\wörter.txt"))


@pytest.mark.parametrize("form", ['"{}"', "'{}'", "“{}”", "  {}  ", '" {} "', "Bot {}", '"Bot {}"', 'bot "{}"'])
def test_a_token_as_people_paste_it(form):
    assert Settings.read({"DISCORD_TOKEN": form.format(TOKEN)}).token == TOKEN
    assert loaded(f"DISCORD_TOKEN={form.format(TOKEN)}").token == TOKEN


@pytest.mark.parametrize("line", ["export DISCORD_TOKEN={}", " DISCORD_TOKEN = {}", "DISCORD_TOKEN={} # mine"])
def test_a_line_as_people_write_it(line):
    assert loaded(line.format(TOKEN)).token == TOKEN


def test_a_password_is_taken_as_written():
    url = "postgresql://wordle:a${HOME}#b@127.0.0.1/wordle"
    assert loaded(f"DATABASE_URL={url}").database_url == url


def test_the_environment_wins_unless_it_is_empty(monkeypatch):
    monkeypatch.setenv("LOG_LEVEL", "error")
    monkeypatch.setenv("METRICS_PORT", " ")
    settings = loaded("LOG_LEVEL=DEBUG\nMETRICS_PORT=9100\nSOMEONE_ELSES=1")
    assert (settings.log_level, settings.metrics_port) == ("ERROR", 9100)
    assert "SOMEONE_ELSES" not in os.environ


def test_a_folder_named_env_is_not_a_file_of_settings():
    ENV.mkdir()  # a common name for a virtual environment
    assert loaded() == Settings.read({})


@pytest.mark.parametrize("line", ["DATABASE_URL: hunter2", 'DATABASE_URL="hunter2', "set DISCORD_TOKEN=hunter2"])
def test_a_line_that_cannot_be_read_is_named_but_not_shown(line):
    with pytest.raises(BadSetting, match=r"Line 4 of .*\.env is not NAME=value") as raised:
        loaded(f"# mine\nLOG_LEVEL=INFO\n\n{line}\n")
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(
    ("data", "cause"), [(b"\0\1\2", "not a text file"), (b"#" * 2**21, "too large")], ids=["binary", "big"]
)
def test_a_file_that_cannot_be_read_is_named(data, cause):
    ENV.write_bytes(data)
    result = wordle_bot("run")
    assert result.exit_code == 2
    assert ".env" in result.stderr and cause in result.stderr


@pytest.mark.parametrize(("text", "on"), [("", False), ("False", False), ("0", False), ("TRUE", True), ("yes", True)])
def test_a_switch_as_people_write_it(text, on):
    assert Settings.read({"WORDLE_READ_MESSAGES": text}).read_messages is on


def test_shards_are_listed_freely():
    assert Settings.read({"SHARD_COUNT": "4", "SHARD_IDS": "3, 0,3,"}).shard_ids == [0, 3]


@pytest.mark.parametrize(
    ("name", "value", "remedy"),
    [
        ("DISCORD_TOKEN", "hunter2 hunter2", "Copy it again"),
        ("DISCORD_TOKEN", "hunter2…", "Copy it again"),
        ("WORDLE_ANSWERS", "~no-such-user/words", "whole path"),
        ("WORDLE_READ_MESSAGES", "sometimes", "true or false"),
        ("BACKUP_DAYS", "-1", "from 0 to 365"),
        ("BACKUP_DAYS", "a week", "whole number"),
        ("SHARD_COUNT", "0", "from 1 to"),
        ("SHARD_COUNT", "2.5", "whole number"),
        ("SHARD_COUNT", "9" * 20, "whole number"),
        ("SHARD_IDS", "4", "from 0 to 3"),
        ("SHARD_IDS", "0-3", "from 0 to 3"),
        ("DISCORD_API_BASE", "127.0.0.1:8000", "http://"),
        ("DISCORD_API_BASE", "http://me:hunter2@127.0.0.1:port", "http://"),
        ("DISCORD_GATEWAY_URL", "http://127.0.0.1", "ws://"),
        ("LOG_LEVEL", "loud", "DEBUG, INFO"),
        ("METRICS_PORT", "65536", "from 1 to 65535"),
        ("METRICS_PORT", "yes", "whole number"),
    ],
)
def test_a_bad_value_is_named_with_its_remedy(name, value, remedy):
    result = wordle_bot("run", **{"SHARD_COUNT": "4", name: value})
    assert result.exit_code == 2
    assert result.stderr.startswith(name) and remedy in result.stderr and "hunter2" not in result.stderr


def test_shard_ids_need_a_count():
    with pytest.raises(BadSetting, match="SHARD_IDS needs SHARD_COUNT"):
        Settings.read({"SHARD_IDS": "0"})


def test_printing_the_settings_shows_no_secret():
    assert "hunter2" not in repr(Settings.read({"DISCORD_TOKEN": "hunter2", "DATABASE_URL": "postgres://a:hunter2@b"}))


def test_saving_a_token_replaces_the_old_one_and_keeps_the_rest():
    ENV.write_text("# café\r\nexport DISCORD_TOKEN = old\r\nLOG_LEVEL=DEBUG", encoding="utf-16", newline="")
    save_token(TOKEN)
    assert ENV.read_text(encoding="utf-8") == f"# café\nLOG_LEVEL=DEBUG\nDISCORD_TOKEN={TOKEN}\n"


def test_a_token_that_cannot_be_saved_is_left_nowhere():
    ENV.mkdir()
    with pytest.raises(Failure, match="Cannot save"):
        save_token(TOKEN)
    assert list(Path().iterdir()) == [ENV]
