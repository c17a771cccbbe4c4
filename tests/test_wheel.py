import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from tests.loopback import LoopbackDiscord

pytestmark = pytest.mark.slow

PROJECT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A folder with the wheel unpacked in it."""
    (wheel,) = WheelBuilder(str(PROJECT)).build(directory=str(tmp_path_factory.mktemp("dist")), versions=["standard"])
    folder = tmp_path_factory.mktemp("100% installed")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder)
    return folder


def packaged(root):
    paths = (path for package in ("wordle", "bot", "cogs") for path in (root / package).rglob("*"))
    return {path.relative_to(root) for path in paths if path.is_file() and "__pycache__" not in path.parts}


def test_the_wheel_holds_all_code_data_and_migrations_and_nothing_else(installed):
    assert packaged(installed) == packaged(PROJECT)
    (about,) = installed.glob("*.dist-info")
    assert {path.name for path in installed.iterdir()} == {"wordle", "bot", "cogs", about.name}
    assert "wordle-bot = bot.__main__:main" in (about / "entry_points.txt").read_text()


async def test_the_wheel_plays_from_another_folder(installed):
    env = {"PYTHONPATH": str(installed)}
    where = [sys.executable, "-c", "import bot; print(ascii(bot.__file__))"]
    assert installed.name in subprocess.check_output(where, env=os.environ | env, text=True)
    async with LoopbackDiscord() as discord:
        await discord.start_bot([sys.executable, "-m", "bot", "run"], env=env, cwd=Path.cwd())
        await discord.slash("wordle start")
        assert "CRANE" in (await discord.slash("guess", word="crane")).text
