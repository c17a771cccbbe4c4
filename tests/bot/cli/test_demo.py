import os
import re
import shutil
import subprocess
import sys

import pytest
from playwright.async_api import async_playwright, expect

from tests.command import wordle_bot
from tests.needs import need

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@pytest.fixture
def demo(tmp_path):
    (tmp_path / "answers.txt").write_text("abide\n")
    (tmp_path / "temporary").mkdir()
    environment = {**os.environ, "WORDLE_ANSWERS": "answers.txt", "TMPDIR": str(tmp_path / "temporary")}
    command = [sys.executable, "-m", "bot", "demo"]
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        yield process
        process.kill()


async def run_command(page, name, value=""):
    await page.wait_for_function("() => window.simcordPreview?.ready")
    await page.get_by_placeholder("Message #wordle").click()
    await page.keyboard.type(f"/{name}")
    await page.get_by_role("option", name=f"/{name}").first.click()
    await page.keyboard.type(value)
    await page.get_by_role("button", name="Send", exact=True).click()


async def test_two_players_try_the_bot_in_a_browser(demo, tmp_path):
    chromium = need(shutil.which("chromium") or shutil.which("google-chrome"), "Chromium is not on the PATH")
    (url,) = re.findall(r"http://127\.0\.0\.1:\S+", demo.stdout.readline())
    expect.set_options(timeout=30_000)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=QUIET)
        page = await browser.new_page()
        await page.goto(url)
        channel = page.locator("#channel-message-list")
        await run_command(page, "wordle start")
        await expect(channel).to_contain_text("6 turns left")
        await run_command(page, "guess", "crane")
        await expect(channel).to_contain_text("⬛⬛🟨⬛🟩 CRANE Player 1")
        await page.get_by_placeholder("Message #wordle").press_sequentially("/guess moist")
        await page.keyboard.press("Enter")
        await expect(channel).to_contain_text("MOIST Player 1")
        await run_command(page, "hint")
        await expect(channel).to_contain_text("1 word still fits")

        await page.get_by_label("Viewing as").select_option(label="Player 2")
        await expect(channel).not_to_contain_text("1 word still fits")
        await channel.get_by_role("button", name="Guess").last.click()
        await page.get_by_label("Your 5-letter word").fill("abide")
        await page.get_by_role("button", name="Submit").click()
        await expect(channel).to_contain_text("Player 2 won in 3 guesses")

    demo.terminate()
    assert "Traceback" not in demo.communicate(timeout=30)[0] and demo.returncode == 0
    assert not list((tmp_path / "temporary").iterdir()) and not list(tmp_path.glob("*.db"))


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "simcord", None)
    result = wordle_bot("demo")
    assert result.exit_code == 2 and '".[demo]"' in result.output
