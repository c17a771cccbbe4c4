import asyncio
import re
import socket
import sys
from pathlib import Path

import discord
import pytest
from sqlalchemy import make_url

from bot.store.database import Database
from bot.ui.tiles import every_tile
from tests.command import wordle_bot
from tests.loopback import LoopbackDiscord
from tests.loopback.application_routes import install_settings
from tests.released import restore
from tests.stored import contents, execute


class Portal(LoopbackDiscord):
    async def doctor(self, **settings):
        where = {"DISCORD_API_BASE": f"{self.origin}/api/v10", "DISCORD_GATEWAY_URL": f"ws{self.origin[4:]}/gateway"}
        result = await asyncio.to_thread(wordle_bot, "doctor", **{"DISCORD_TOKEN": self.token} | where | settings)
        assert self.token not in result.output
        return result


@pytest.fixture
async def portal(monkeypatch):
    async with Portal() as portal:
        portal.add_emoji(every_tile())
        # The doctor points the library at the stand-in. This puts it back afterwards.
        monkeypatch.setattr(discord.http.Route, "BASE", f"{portal.origin}/api/v10")
        gateway = discord.gateway.DiscordWebSocket
        monkeypatch.setattr(gateway, "DEFAULT_GATEWAY", gateway.DEFAULT_GATEWAY)
        yield portal


def marked(verdict, result):
    return re.findall(rf"(?m)^{verdict} +(\w+):", result.stdout)


def on_database(url):
    return re.search(r"(?m)^\w+ +Database: .*", wordle_bot("doctor", DATABASE_URL=url).stdout)[0]


@pytest.mark.slow
async def test_beside_a_running_bot_all_is_well_until_the_commands_differ(portal):
    await portal.start_bot([sys.executable, "-m", "bot", "run"], cwd=Path.cwd())
    result = await portal.doctor()
    assert result.exit_code == 0
    assert marked("ok", result) == [
        "Settings",
        "Answers",
        "Guesses",
        "Database",
        "Backups",
        "Token",
        "Application",
        "Commands",
        "Tiles",
    ]
    assert not marked("warn", result) and "WARNING" not in portal.bots[0].output

    portal.commands[None].pop()
    assert marked("FAIL", await portal.doctor()) == ["Commands"]
    assert len(portal.syncs) == 1


async def test_missing_tiles_are_counted_and_fail_nothing(portal):
    del portal.emoji["A_g"]
    result = await portal.doctor()
    assert marked("warn", result) == ["Tiles"] and "182 of the 183 English tiles" in result.stdout


async def test_before_the_first_run_it_creates_and_registers_nothing(portal):
    result = await portal.doctor()
    assert result.exit_code == 1 and marked("FAIL", result) == ["Commands"]
    assert "will be created" in result.stdout and "wordle-bot run" in result.stdout
    assert not list(Path().iterdir())
    assert all(call.startswith("GET") for call in portal.calls) and not portal.gateway.sessions


async def test_it_goes_on_after_each_failure(portal):
    Path("empty.txt").touch()
    result = await portal.doctor(
        LOG_LEVEL="loud",
        METRICS_PORT="yes",
        WORDLE_ANSWERS="missing.txt",
        WORDLE_GUESSES="empty.txt",
        DATABASE_URL="sqlite:///missing/wordle.db",
        DISCORD_TOKEN="mistyped",
    )
    assert result.exit_code == 2
    assert marked("FAIL", result) == ["Settings", "Settings", "Answers", "Guesses", "Database", "Token"]
    assert marked("skip", result) == ["Backups", "Application", "Commands"]
    for text in ("LOG_LEVEL", "METRICS_PORT", "missing.txt", "empty.txt", "no folder", "Reset Token"):
        assert text in result.stdout
    assert "mistyped" not in result.output


@pytest.mark.parametrize(
    ("setting", "remedy"),
    [
        ({"interactions_endpoint_url": "https://example.invalid"}, "Interactions Endpoint URL is set.*Clear it at"),
        ({"bot_require_code_grant": True}, "Code Grant is on.*Turn it off at"),
    ],
)
async def test_a_setting_in_the_portal_that_breaks_the_bot(portal, setting, remedy):
    portal.application = setting
    assert re.search(f"FAIL +Application: .*{remedy}", (await portal.doctor()).stdout)


@pytest.mark.slow
async def test_install_settings_without_the_bot_get_a_warning_at_start_and_from_the_doctor(portal):
    portal.application = {"integration_types_config": {"0": install_settings()}}
    bot = await portal.start_bot([sys.executable, "-m", "bot", "run"], cwd=Path.cwd())
    assert "6 turns left" in (await portal.slash("wordle start")).text
    result = await portal.doctor()
    assert result.exit_code == 0 and marked("warn", result) == ["Installation"]
    for output in (bot.output, result.stdout):
        assert re.search(r"lack the bot scope.*add the scope bot.*/applications/\d+/installation", output)


@pytest.mark.parametrize(
    ("setting", "warnings"),
    [
        ({"name": "Wordle"}, ["Name"]),
        ({"name": "wordle"}, ["Name"]),
        ({"name": "Wordle Club"}, []),
        ({"integration_types_config": {"0": {}}}, []),
        ({"integration_types_config": {}}, []),
        ({"integration_types_config": {"0": install_settings("bot"), "1": install_settings()}}, []),
    ],
)
async def test_what_in_the_portal_gets_a_warning(portal, setting, warnings):
    portal.application = setting
    result = await portal.doctor()
    assert marked("warn", result) == warnings and "Application" in marked("ok", result)


async def test_reading_messages_needs_the_intent(portal):
    assert "Application" in marked("ok", await portal.doctor())
    assert re.search("FAIL +Application: .*Message Content", (await portal.doctor(WORDLE_READ_MESSAGES="true")).stdout)
    portal.gateway.message_content = True
    assert "Application" in marked("ok", await portal.doctor(WORDLE_READ_MESSAGES="true"))


async def test_a_bad_address_sends_the_token_nowhere(portal):
    result = await portal.doctor(DISCORD_API_BASE="127.0.0.1")
    assert marked("skip", result) == ["Token", "Application", "Commands"] and not portal.calls


async def test_discord_out_of_reach(portal):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        result = await portal.doctor(DISCORD_API_BASE=f"http://127.0.0.1:{unanswered.getsockname()[1]}")
    assert result.exit_code == 1 and "Token: Cannot reach Discord" in result.stdout


async def test_discord_refusing_to_list_the_commands(portal):
    portal.fail("GET /applications/*/commands", 403)
    result = await portal.doctor()
    assert marked("FAIL", result) == ["Commands"] and "HTTP 403" in result.stdout


def test_no_token_gets_the_steps_and_a_word_list_is_summed_up():
    Path("words.txt").write_text("abide\ncrane\ncr4ne\n")
    result = wordle_bot("doctor", WORDLE_ANSWERS="words.txt")
    assert result.exit_code == 2 and marked("FAIL", result) == ["Token"]
    assert "Reset Token" in result.stdout and "words.txt: 2 words" in result.stdout


def test_a_database_through_its_life(any_database_url):
    assert re.match("ok .* when the bot starts", on_database(any_database_url))
    assert contents(any_database_url) == {}
    Database(any_database_url).close()
    assert re.match("ok .* up to date", on_database(any_database_url))
    execute(any_database_url, "UPDATE alembic_version SET version_num = '9999'")
    assert re.match("FAIL .* newer release", on_database(any_database_url))


def test_it_says_whether_an_upgrade_will_keep_a_copy(postgres_url):
    assert re.match("ok .* upgraded .* A copy will be made", on_database(restore("wordle.db")))
    assert list(Path().iterdir()) == [Path("wordle.db")]
    Database(postgres_url).close()
    execute(postgres_url, "UPDATE alembic_version SET version_num = '0001'")
    assert re.match("ok .* upgraded .* pg_dump", on_database(postgres_url))


def test_a_good_file_in_a_folder_that_cannot_be_written(monkeypatch):
    url = restore("wordle.db")
    monkeypatch.setattr("os.access", lambda *_: False)  # real permissions would not stop root
    assert re.match("FAIL .* cannot write in", on_database(url))


def test_a_postgres_user_who_may_not_create_tables(postgres_url):
    url = make_url(postgres_url)
    execute(
        postgres_url, f"CREATE USER {url.database} PASSWORD 'hunter2'", "REVOKE CREATE ON SCHEMA public FROM PUBLIC"
    )
    line = on_database(url.set(username=url.database, password="hunter2").render_as_string(hide_password=False))
    assert re.match("FAIL .* may not create tables", line) and "hunter2" not in line
