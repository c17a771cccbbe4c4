"""What release 1.0.0 stored must open and play on in every later one. If this fails, mend the migration."""

import hashlib
from contextlib import asynccontextmanager

import pytest

from bot.store.copying import copy_database
from bot.store.database import Database
from tests.released import FIXTURES, gather, restore
from tests.world import Seen, running

# Most stored answers are not among these, as a later release may drop some.
ANSWERS = ["zesty", "lamp", "window", "blanket", "elephant", "hatch"]
# Channel: part of its open board, and the guess that wins it.
OPEN_GAMES = {
    "normal": ("⬛⬛🟨⬛🟩 `CRANE` Ada", "abide"),
    "hard": ("Hard", "cynic"),
    "ultra": ("Ultra", "abide"),
    "four": ("⬛⬛🟩🟩 `WORD`", "bird"),
    "six": ("6 letters", "garden"),
    "seven": ("7 letters", "journey"),
    "eight": ("8 letters", "mountain"),
    "two-boards": ("solved in 1", "cynic"),
    "four-boards": ("solved in 4", "dread"),
    "adversarial": ("Adversarial", "hatch"),
    "challenge": ("Zoë's challenge", "quartz"),
}


@pytest.fixture(params=["sqlite", "postgres"])
def url(request):
    released = restore("released.db")
    if request.param == "sqlite":
        return released
    Database(released).close()  # only a current database is copied
    postgres_url = request.getfixturevalue("postgres_url")
    copy_database(released, postgres_url)
    return postgres_url


@asynccontextmanager
async def an_hour_later(url):
    async with running(url, ANSWERS) as world:
        world.clock.set("2026-03-06T21:00Z")
        await world.env.advance_time(61)  # past the ids of the stored interactions
        yield world, await gather(world)


def test_the_fixture_is_as_it_was_released():
    text = (FIXTURES / "storage-1.0.0.sql").read_text(encoding="utf-8")
    assert (
        hashlib.sha256(text.encode()).hexdigest() == "1a6e8b1371e60b5e1c1e44a9b542ede03205e25e18d5ead92831a01cb4ee5584"
    )


async def test_channel_games_are_shown_and_play_on(url):
    async with an_hour_later(url) as (_, cast):
        board = await cast.ada.slash("wordle board")
        assert "2 hints taken" in board and "FIGHT" in board and "Eve" not in board
        assert "C twice" in await cast.ada.at(cast.rooms["hard"]).guess("candy")
        assert (await cast.ada.at(cast.rooms["ultra"]).guess("shape")).private
        assert "You set this word" in await cast.zoe.at(cast.rooms["challenge"]).guess("quartz")

        for name, (shown, answer) in OPEN_GAMES.items():
            ada = cast.ada.at(cast.rooms[name])
            board = await ada.guess(answer)
            assert shown in board and "**Ada** won" in board, name
        assert "You won in 2 guesses" in await cast.ada.in_dm().guess("abide")
        assert "6 turns left" in await cast.ada.slash("wordle start")


async def test_dailies_statistics_and_settings_carry_on(url):
    async with an_hour_later(url) as (world, cast):
        settings = await cast.mod.slash("wordle-admin show")
        for text in (
            "Pacific/Auckland",
            "**Hints in the daily** off",
            f"<#{cast.rooms['recaps'].id}> at 8:00",
            "MOIST",
        ):
            assert text in settings

        assert "🟦" in await cast.ben.slash("wordle board")
        assert "Ada played" in await cast.zoe.slash("wordle board")
        assert (await cast.mod.slash("wordle board")).files

        assert "Played **1** · Won **0%**" in await cast.ben.slash("stats")
        assert "Played **2** · Won **50%**" in await cast.zoe.slash("stats")
        assert "no finished game" in await cast.eve.slash("stats")
        assert "before you erased" in await cast.eve.slash("daily")

        daily = await cast.ada.slash("daily", word="essay")
        assert "Daily #4" in daily and "won in 2 guesses" in daily
        stats = await cast.ada.slash("stats")
        assert "Played **3**" in stats
        assert "Current streak **3**" in stats  # over the date that the new zone cut short
        assert "**Ada**: **14 points**" in await cast.ada.slash("leaderboard", period="all")

        assert not cast.rooms["recaps"].history()
        world.clock.advance(days=1)
        await world.env.advance_time(10)
        (recap,) = cast.rooms["recaps"].history()
        assert "The word was **ESSAY**" in Seen(recap)
        assert "Daily #5" in await cast.ada.slash("daily")
