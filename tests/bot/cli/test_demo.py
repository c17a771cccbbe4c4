import asyncio
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from datetime import datetime

import discord
import pytest
from playwright.async_api import async_playwright, expect

from bot.cli.demo import sample_play
from bot.cli.demo.server import staged
from bot.cli.demo.typed_commands import Mistyped, read_command
from bot.client import WordleBot
from bot.service.wordlists import WordLists
from scripts.camera import QUIET_CHROMIUM
from tests.command import wordle_bot
from tests.needs import need
from tests.world import Seen, seen


@pytest.fixture
def demo(tmp_path):
    """Started as a shell starts a background job, which ignores Ctrl-C's signal."""
    (tmp_path / "answers.txt").write_text("abide\n")
    (tmp_path / "temporary").mkdir()
    with subprocess.Popen(
        [sys.executable, "-m", "bot", "demo"],
        env={**os.environ, "WORDLE_ANSWERS": "answers.txt", "TMPDIR": str(tmp_path / "temporary")},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_IGN),
    ) as process:
        yield process
        process.kill()


async def until_ready(page):
    await page.wait_for_function("() => window.simcordPreview?.ready && !window.simcordPreview.pendingAction")


async def press_enter(page):
    """The page ignores it until the last action has ended, which can be after its reply is shown."""
    await until_ready(page)
    await page.keyboard.press("Enter")


async def send(page, text):
    await until_ready(page)
    await page.get_by_placeholder("Message #wordle").fill(text)
    await press_enter(page)


async def submit_after_the_board_has_gone(first, second):
    channel = first.locator("#channel-message-list")
    await channel.get_by_role("button", name="Guess", exact=True).first.click()
    await first.get_by_role("dialog").get_by_role("textbox").fill("abide")
    await send(second, "/guess slate")
    await expect(channel).to_contain_text("SLATE")
    await first.get_by_role("button", name="Submit").click()
    await channel.get_by_role("button", name="Play it anyway").click()
    await expect(second.locator("#channel-message-list")).to_contain_text("Player 1 won")


async def tap_while_the_scoreboard_changes(first, second):
    await send(first, "/race")
    await second.get_by_role("button", name="Join", exact=True).hover()
    await second.mouse.down()
    scoreboard = first.locator("article", has=first.get_by_role("button", name="Join", exact=True))
    await scoreboard.get_by_role("button", name="Join").click()
    await expect(scoreboard.locator(".message-components")).to_contain_text("Player 1")
    await asyncio.sleep(1)  # a page looks for changes twice a second
    await second.mouse.up()
    await expect(second.get_by_role("button", name="Scoreboard")).to_be_visible()


async def add_a_list(page):
    channel = page.locator("#channel-message-list")
    await page.get_by_placeholder("Message #wordle").fill("/wordle-admin add-list")
    await page.get_by_role("option", name="add-list").click()
    await page.keyboard.type("Animales")
    file = {"name": "words.csv", "mimeType": "text/csv", "buffer": b"gato,cat\nperro,hound\nqueso,cheese\n"}
    await page.locator(".command-file-input").set_input_files(file)
    await press_enter(page)
    await expect(channel).to_contain_text("The language is English")
    await channel.get_by_role("combobox").last.click()
    await page.get_by_role("option", name="Español").click()
    await expect(channel).not_to_contain_text("The language is English")
    await channel.get_by_role("combobox").first.click()
    await page.get_by_role("option", name="Column 2").click()
    await expect(channel.get_by_role("combobox").nth(1)).to_contain_text("Column 1")
    await channel.get_by_role("button", name="Save list").click()
    await expect(channel).to_contain_text("Added the list Animales")


@pytest.mark.slow
async def test_two_players_try_the_bot_in_a_browser(demo, tmp_path):
    chromium = need(shutil.which("chromium") or shutil.which("google-chrome"), "Chromium is not on the PATH")
    (url,) = re.findall(r"http://127\.0\.0\.1:\S+", demo.stdout.readline())
    expect.set_options(timeout=60_000)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=QUIET_CHROMIUM)
        page = await browser.new_page()
        await page.goto(url)
        channel = page.locator("#channel-message-list")
        await expect(channel.get_by_role("button", name="Set up")).to_be_in_viewport()
        await expect(channel).to_contain_text("3 players have finished")
        for typed, reply in [
            ("/wordle-admin daily champion:@Champion", "Turn off the champion role"),
            ("/wordle start", "Guess"),
            ("/guess crane", "CRANE"),
            ("/dialy word:moist", "Try /daily."),
            ("/stats player:Sample regular", "daily by daily"),
            ("/daily word:moist", "used /daily"),
        ]:
            await send(page, typed)
            await expect(channel).to_contain_text(reply)
        await expect(channel.get_by_alt_text("M_b")).to_have_js_property("naturalWidth", 128)
        await expect(channel.locator("article").last.get_by_role("button").last).to_be_in_viewport()

        await send(page, "Wordle 1,234 2/6\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩")
        await channel.get_by_role("button", name="Count Wordle result").click()
        await expect(channel).to_contain_text("Counted: Player 1")
        await channel.locator(".command-mention", has_text="/leaderboard").click()
        await press_enter(page)
        await expect(channel).to_contain_text("Daily leaderboard")

        second = await browser.new_page()
        await second.goto(url)
        await second.get_by_label("Viewing as").select_option(label="Player 2")
        theirs = second.locator("#channel-message-list")
        await expect(theirs).not_to_contain_text("used /daily")
        await expect(theirs).to_contain_text("CRANE")
        await submit_after_the_board_has_gone(page, second)
        await tap_while_the_scoreboard_changes(page, second)
        await add_a_list(page)

    demo.terminate()
    assert "Traceback" not in demo.communicate(timeout=60)[0] and demo.returncode == 0
    assert not list((tmp_path / "temporary").iterdir()) and not list(tmp_path.glob("*.db"))


@pytest.mark.slow
@pytest.mark.parametrize("moment", ["2027-03-01T00:00:10Z", "2027-03-07T23:50Z"], ids=["Monday", "Sunday"])
async def test_the_sample_players_have_a_past_at_either_end_of_a_week(moment, monkeypatch):
    real = time.time
    ahead = datetime.fromisoformat(moment).timestamp() - real()
    monkeypatch.setattr(time, "time", lambda: real() + ahead)
    monkeypatch.setitem(WordleBot.__init__.__kwdefaults__, "clock", time.time)
    async with staged(WordLists()) as stage:
        *_, recap, live, about = map(Seen, stage.channel.history())
        assert "Daily #14" in recap and "The word was" in recap and "**14 days**" in recap
        assert "Best played" in recap and "olver" in recap
        assert "Daily #15" in live and "Sample expert ⭐" in live and "Player 1" not in live
        assert any(f"<@{each.id}>" in about for each in (*stage.samples, *stage.players))  # the champion

        suggested = re.findall(r"`(/[^`]+:[^`]+)`", about.raw)
        replies = ["Sample expert", "daily by daily", "Daily #13", "Daily #15"]
        for typed, reply in zip(suggested, replies, strict=True):
            name, options = read_command(typed, stage)
            assert reply in seen(await stage.players[0].slash(stage.channel, name, **options))


@pytest.mark.slow
async def test_a_typed_command_is_read_by_the_command_tree(monkeypatch):
    async def added_later(_: discord.Interaction, rows: str, minutes: int = 1, role: discord.Role | None = None): ...

    for scripted in ("play", "set_up"):  # they take most of the demo's start
        monkeypatch.setattr(sample_play, scripted, lambda *_: None)
    async with staged(WordLists()) as stage:
        stage.env.bot.tree.command(name="later")(added_later)
        for typed, read in {
            "/hint kind:best": ("hint", {"kind": "best"}),
            " /Hint  BEST ": ("hint", {"kind": "best"}),
            "/wordle start length: 6": ("wordle start", {"length": 6}),
            "/wordle start language:German": ("wordle start", {"language": "de"}),
            "/wordle start language:deutsch": ("wordle start", {"language": "de"}),
            "/later crane:bbybg moist:bbbbg": ("later", {"rows": "crane:bbybg moist:bbbbg"}),
            "/later minutes:2 rows:crane moist": ("later", {"minutes": 2, "rows": "crane moist"}),
            "/later a role:@champion": ("later", {"rows": "a", "role": stage.roles[1]}),
            "/wordle-admin daily hints:false hour:0": ("wordle-admin daily", {"hints": False, "hour": 0}),
        }.items():
            assert read_command(typed, stage) == read
        for typed, advice in {
            "/": "see them all",
            "/wordle": "`/wordle start`",
            "/guess": "needs a value after `word:`",
            "/hint knd:best": "has no option `knd`",
            "/hint kind:bst": "`best`",
            "/later a minutes:soon": "whole number",
            "/later a rows:b": "given twice",
            "/wordle help me": "takes no options",
            "/wordle-admin daily channel:#general": "can be `#wordle`",
        }.items():
            with pytest.raises(Mistyped, match=advice):
                read_command(typed, stage)


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "simcord", None)
    result = wordle_bot("demo")
    assert result.exit_code == 2 and '".[demo]"' in result.output
