"""`python main.py` in a plain copy of the repository, as a panel runs it, and starts that cannot work."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.loopback import LoopbackDiscord

pytestmark = pytest.mark.slow

PROJECT = Path(__file__).parents[1]
WAYS = pytest.mark.parametrize("way", [["main.py"], ["-m", "bot", "run"]], ids=["main.py", "module"])


@pytest.fixture
def copy(tmp_path):
    for package in ("bot", "cogs", "wordle"):
        shutil.copytree(PROJECT / package, tmp_path / package)
    shutil.copy(PROJECT / "main.py", tmp_path)
    return tmp_path


def refusal(*arguments, **settings):
    """What a start says as it fails."""
    env = os.environ | {"PYTHONPATH": ""} | settings
    ended = subprocess.run(
        [sys.executable, *arguments], env=env, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60
    )
    assert (ended.returncode, ended.stdout) == (2, "") and "Traceback" not in ended.stderr, ended.stderr
    return ended.stderr


async def test_it_plays_and_an_uploaded_change_takes_effect_with_the_games_kept(copy):
    async with LoopbackDiscord() as discord:
        bot = await discord.start_bot([sys.executable, "main.py"], cwd=copy)
        await discord.slash("wordle start")
        await discord.slash("guess", word="tares")
        await discord.slash("guess", word="mynas")
        assert "Best move" in (await discord.slash("hint", kind="best")).text  # from a worker process
        assert await bot.stop(signal.SIGINT) == 0
        assert bot.output.count("Logged in") == 1 and str(copy / "wordle.db") in bot.output

        with (copy / "cogs" / "game.py").open("a") as cog:
            cog.write("print('uploaded again')\n")
        await bot.start()
        assert "MYNAS" in (await discord.slash("guess", word="zoeal")).text
        assert "uploaded again" in bot.output and "Traceback" not in bot.output


def test_without_a_token_or_a_terminal_it_names_the_variable(copy):
    assert "DISCORD_TOKEN among your host's environment variables" in refusal("main.py")
    assert not list(copy.glob("*.db"))


async def test_a_wrong_token_among_the_variables_is_not_blamed_on_the_file_alone(copy):
    async with LoopbackDiscord() as discord:
        (copy / ".env").write_text(f"DISCORD_TOKEN={discord.token}")
        bot = await discord.start_bot([sys.executable, "main.py"], cwd=copy, env={"DISCORD_TOKEN": "old"}, wait=False)
        assert await bot.exited() == 2 and "environment variables, which win over that file" in bot.output


def test_an_upload_without_the_folder_bot_is_named(copy):
    shutil.rmtree(copy / "bot")
    assert "The folder bot is missing" in refusal("-S", "main.py")


def test_it_takes_another_command(copy):
    assert "No such command 'dance'" in refusal("main.py", "dance")


@WAYS
def test_with_nothing_installed_it_says_what_to_run(copy, way):
    said = refusal("-S", *way)
    assert "not installed" in said and "pip install -r requirements.txt" in said


@WAYS
def test_an_old_python_is_named(copy, way):
    (copy / "old").mkdir()
    (copy / "old" / "sitecustomize.py").write_text("import sys; sys.version_info, sys.version = (3, 9), '3.9.2 (x)'")
    assert "Python 3.11 or newer, and this is 3.9.2." in refusal(*way, PYTHONPATH="old")


@pytest.mark.parametrize(
    ("module", "advice"),
    [
        ("click", "pip install"),
        ("discord", "pip install"),
        ("_sqlite3", "complete Python"),
        ("bot.client", "copy or install them again"),
    ],
)
async def test_a_missing_part_is_named(copy, module, advice):
    without = f"import runpy, sys; sys.modules[{module!r}] = None; runpy.run_path('main.py', run_name='__main__')"
    async with LoopbackDiscord() as discord:
        bot = await discord.start_bot([sys.executable, "-c", without], cwd=copy, wait=False)
        assert await bot.exited() == 2
    (line,) = bot.output.splitlines()
    assert module in line and advice in line
