"""`wordle-bot run` without a token."""

import asyncio
import os
import shutil
import stat
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.command import wordle_bot
from tests.loopback import LoopbackDiscord

termios = pytest.importorskip("termios", reason="these tests need a Unix terminal")

ENV = Path(".env")


class Terminal:
    """The bot at a terminal, with the stand-in as its Discord."""

    def __init__(self, discord):
        self.discord, self._shown = discord, b""
        self.ours, self.theirs = os.openpty()
        os.set_blocking(self.ours, False)

    async def start(self):
        origin = self.discord.origin
        where = {"DISCORD_API_BASE": f"{origin}/api/v10", "DISCORD_GATEWAY_URL": f"ws{origin[4:]}/gateway"}
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), self.theirs)
        # A new session, or the hidden prompt would go to the developer's own terminal.
        self.process = await asyncio.create_subprocess_exec(
            sys.executable, "-m", "bot", "run", env=os.environ | where, start_new_session=True, **streams
        )

    @property
    def screen(self):
        with suppress(BlockingIOError):
            self._shown += os.read(self.ours, 1 << 16)
        return self._shown.decode(errors="replace")

    async def shows(self, text):
        with suppress(TimeoutError):
            await self.discord.until(lambda: text in self.screen, 60)
        assert text in self.screen

    def type(self, line):
        os.write(self.ours, f"{line}\n".encode())

    async def type_token(self, line):
        await self.shows("Token (hidden")
        await self.discord.until(lambda: not termios.tcgetattr(self.theirs)[3] & termios.ECHO)
        self.type(line)

    async def exit_code(self):
        await self.discord.until(lambda: self.screen and self.process.returncode is not None, 60)
        assert "Traceback" not in self.screen
        return self.process.returncode


@pytest.fixture
async def terminal():
    async with LoopbackDiscord() as discord:
        terminal = Terminal(discord)
        yield terminal
        with suppress(ProcessLookupError):
            terminal.process.kill()
        await terminal.process.wait()
        os.close(terminal.ours)
        os.close(terminal.theirs)


def test_away_from_a_terminal_it_gives_the_steps_and_creates_nothing():
    shutil.copy(Path(__file__).parents[3] / ".env.example", ENV)
    result = wordle_bot("run")
    assert result.exit_code == 2
    assert all(text in result.stderr for text in ("No token", "Reset Token", "wordle-bot play"))
    assert list(Path().iterdir()) == [ENV]


@pytest.mark.slow
async def test_a_typed_token_is_hidden_saved_privately_and_used(terminal):
    ENV.write_text("# mine\nDISCORD_TOKEN=\nDATABASE_URL=sqlite:///mine.db\n")
    await terminal.start()
    await terminal.type_token(f' "Bot {terminal.discord.token}" ')
    await terminal.shows("/mine.db")
    assert "oauth2/authorize" in terminal.screen and terminal.discord.token not in terminal.screen
    assert ENV.read_text() == f"# mine\nDATABASE_URL=sqlite:///mine.db\nDISCORD_TOKEN={terminal.discord.token}\n"
    assert stat.S_IMODE(ENV.stat().st_mode) == 0o600


@pytest.mark.slow
async def test_a_wrong_token_is_not_kept(terminal):
    await terminal.start()
    await terminal.type_token("mistyped")
    assert await terminal.exit_code() == 2
    assert "does not accept the token" in terminal.screen
    assert "mistyped" not in terminal.screen + ENV.read_text()


@pytest.mark.slow
async def test_without_a_token_it_offers_a_game_from_the_hosts_list(terminal):
    ENV.write_text("WORDLE_ANSWERS=one.txt")
    Path("one.txt").write_text("abide")
    await terminal.start()
    await terminal.type_token("")
    await terminal.shows("Play a game here in the terminal instead?")
    terminal.type("y\nabide\n")
    assert await terminal.exit_code() == 0
    assert "1 guess" in terminal.screen


@pytest.mark.slow
async def test_declining_the_game_exits(terminal):
    await terminal.start()
    await terminal.type_token("")
    await terminal.shows("instead?")
    terminal.type("n")
    assert await terminal.exit_code() == 2
    assert not list(Path().iterdir())
