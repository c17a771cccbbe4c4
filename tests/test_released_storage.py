"""What each release stored must open and play on in every later one. If this fails, fix the migration."""

import hashlib
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData

from bot.store import migrate
from bot.store.copying import copy_database
from bot.store.database import Database
from bot.store.engine import open_engine
from bot.ui.card import Button, Card
from bot.ui.mentions import Mentions
from tests.cogs.days import posts, results_of, tick
from tests.released import FIXTURES, gather, restore
from tests.stored import contents, execute
from tests.world import Seen, running

DIGESTS = {
    "1.0.0": "1a6e8b1371e60b5e1c1e44a9b542ede03205e25e18d5ead92831a01cb4ee5584",
    "1.1.0": "f109e6318c609acf0c5a372295a91f6099c40be230ab410c435f8ef2b0db605e",
    "1.2.0": "2a6d8dbbde8d098454aa7e42cf54186170fceaf463815ce4fb0d27ec7e72f4a0",
}
# Most stored answers are not among these, as a later release may drop some.
ANSWERS = ["zesty", "lamp", "window", "blanket", "elephant", "hatch"]
# Channel: part of its open board, and the guess that wins it.
OPEN_GAMES = {
    "normal": ("⬛⬛🟨⬛🟩 `CRANE`", "abide"),
    "hard": ("Hard", "cynic"),
    "ultra": ("Ultra", "abide"),
    "four": ("⬛⬛🟩🟩 `WORD`", "bird"),
    "six": ("6 letters", "garden"),
    "seven": ("7 letters", "journey"),
    "eight": ("8 letters", "mountain"),
    "two-boards": ("solved on guess 1", "cynic"),
    "four-boards": ("solved on guess 4", "dread"),
    "adversarial": ("Adversarial", "hatch"),
    "challenge": ("Zoë's challenge", "quartz"),
}


@pytest.fixture(params=DIGESTS)
def release(request):
    return request.param


@pytest.fixture(params=["sqlite", "postgres"])
def url(request, release):
    released = restore("released.db", release)
    if request.param == "sqlite":
        return released
    Database(released).close()  # only a current database is copied
    postgres_url = request.getfixturevalue("postgres_url")
    copy_database(released, postgres_url)
    return postgres_url


@asynccontextmanager
async def an_hour_later(url):
    async with running(url, ANSWERS) as world:
        cast = await gather(world)
        world.clock.set("2026-03-06T21:00Z")
        await world.env.advance_time(61)  # past the ids of the stored interactions
        yield world, cast


def test_the_fixture_is_as_it_was_released(release):
    text = (FIXTURES / f"storage-{release}.sql").read_text(encoding="utf-8")
    assert hashlib.sha256(text.encode()).hexdigest() == DIGESTS[release]


async def test_channel_games_are_shown_and_play_on(url):
    async with an_hour_later(url) as (_, cast):
        assert (await cast.ada.guess("essay")).buttons == ["daily-held", "held"]  # she touched her daily last
        await cast.ada.slash("daily", word="essay")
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
            "**Hints** are off in the daily",
            f"<#{cast.rooms['recaps'].id}> at 8:00",
            "MOIST",
        ):
            assert text in settings

        assert "🟦" in await cast.ben.slash("wordle board")
        assert "Ada played" in await cast.zoe.slash("wordle board")
        assert (await cast.mod.slash("wordle board")).files

        assert "Played **1** · Won **0%**" in await cast.ben.slash("stats")
        assert "Played **2** · Won **50%**" in await cast.zoe.slash("stats")
        assert "no statistics" in await cast.eve.slash("stats")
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


@pytest.mark.parametrize("release", ["1.1.0", "1.2.0"])
async def test_lists_races_results_and_reminders_carry_on(url):
    async with an_hour_later(url) as (world, cast):
        ben, extras = cast.ben.at(cast.rooms["extras"]), cast.rooms["extras"]
        end = await ben.guess("limon")
        assert "Cocina" in end and "`ARBOL`" in end and "LIMÓN" in end
        settings = await cast.mod.slash("wordle-admin show")
        assert "**Turns** alternate" in settings and "are refused" in settings and "Cocina" in settings
        assert "18:00" in await ben.slash("remind")
        assert "Ben" in await ben.slash("leaderboard", period="all", game="nyt")

        await tick(world)  # the race's scoreboard is not in this simulated Discord, so its results are posted anew
        assert any("JAMÓN" in post and "Zoë" in post for post in posts(extras))


@pytest.mark.parametrize("release", ["1.2.0"])
async def test_figures_moderation_practice_and_meanings_carry_on(url):
    async with an_hour_later(url) as (_, cast):
        assert "Skill **50.0** over the last 2" in await cast.ada.slash("stats")
        assert "Fay" not in await cast.ben.slash("leaderboard", game="nyt", period="all")
        card = await results_of(cast.mod, cast.fay)
        assert sorted(id_.split(":")[0] for id_ in card.labels if id_.endswith("undo")) == ["exclude", "void", "void"]

        practice = await cast.fay.slash("practice")
        assert "Daily #1" in practice and "CRANE" in practice
        assert "found it in 2" in await cast.fay.submit(await cast.fay.click(practice, "guess"), "those")

        ada = cast.ada.at(cast.rooms["recaps"])
        await ada.slash("wordle start", list="pets", length=3)
        assert "it purrs" in await ada.slash("wordle giveup")


@pytest.mark.parametrize("release", ["1.0.0"])
async def test_the_buttons_of_release_1_0_0_play_a_whole_game_with_hints(url):
    async with an_hour_later(url) as (world, cast):
        ada, ben = cast.ada, cast.ben
        game = (await ada.slash("wordle board")).button("guess").split(":")[1]
        ids = [f"guess:{game}", f"hint:{game}:words", f"hint:{game}:best", f"review:{game}", "again:hard:4:1:classic"]
        view = Card(["An old board"], [Button("Old", SimpleNamespace(custom_id=custom_id)) for custom_id in ids]).view(
            Mentions()
        )
        old = Seen(await world.bot.get_partial_messageable(ada.channel.id).send(view=view))

        assert "||" in await ada.click(old, "hint:words") and "||" in await ada.click(old, "hint:best")
        assert "**Ben** won" in await ben.submit(await ben.click(old, "guess"), "abide")
        new = Seen(await world.bot.get_partial_messageable(ada.channel.id).send(view=view))
        assert "ABIDE" in await ada.click(new, "review") and "Hard · 4 letters" in await ada.click(new, "again")


def test_what_release_1_0_0_left_unsaid_is_filled_in():
    url = restore("released.db")
    problems = {"I lack the Send Messages permission there": "50013", "Discord refused it (HTTP 400, code 5)": "5"}
    execute(
        url,
        *(
            f"INSERT INTO servers VALUES ({code}, 'UTC', NULL, 1, 1, 9, NULL, 77, NULL, 1, '{text}', NULL)"
            for text, code in problems.items()
        ),
    )
    Database(url).close()
    stored = contents(url)
    assert {server.recap_problem for server in stored["servers"]} == {None, *problems.values()}
    assert {game.place for game in stored["games"] if game.server_id == game.starter_id} == {"dm"}
    assert {game.place for game in stored["games"] if game.server_id != game.starter_id} == {"server"}
    assert sorted(timer.kind for timer in stored["timers"]) == ["close_dailies", "recap", "recap", "recap"]


def test_offensive_guesses_are_refused_unless_the_server_had_set_its_rules():
    url = restore("released.db", "1.1.0")
    columns = "id, timezone, daily_hints, recap_hour, recap_refusals, style"
    execute(url, f"INSERT INTO servers ({columns}) VALUES (1, 'UTC', 1, 9, 0, NULL), (2, 'UTC', 1, 9, 0, 'text')")
    Database(url).close()
    assert {server.id for server in contents(url)["servers"] if not server.refuse_offensive} == {2}


def test_postgres_is_upgraded_to_the_same_rows_as_sqlite(release, postgres_url):
    sqlite_url = restore("released.db", release)
    old = MetaData()
    with open_engine(sqlite_url).connect() as source, open_engine(postgres_url).begin() as target:
        config = Config(attributes={"connection": target})
        config.set_main_option("script_location", str(migrate._SCRIPTS))
        command.upgrade(config, migrate.revision(source))
        old.reflect(source, only=lambda name, _: name != "alembic_version")
        for table in old.sorted_tables:
            if rows := [row._asdict() for row in source.execute(table.select())]:
                target.execute(table.insert(), rows)
    for url in (sqlite_url, postgres_url):
        Database(url).close()
    assert contents(postgres_url) == contents(sqlite_url)
