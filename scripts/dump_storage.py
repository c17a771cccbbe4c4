"""Play every kind of game through the commands, and keep the database as this release's fixture.

From the project's folder, once for each release that changes what is stored: python -m scripts.dump_storage
"""

import asyncio
import sqlite3
import sys
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from types import SimpleNamespace

from bot.service.wordlists import WordLists
from tests.cogs.days import background_work, play, results_of, tick
from tests.cogs.lists import preview, upload
from tests.cogs.shares import TODAY, activity_posts, count, count_own, read_messages, share, summary
from tests.released import FIXTURES, gather
from tests.world import World, running

_MISSES = ("crane", "moist", "lumpy", "fight", "brown", "dozen")
# Channel: the rules, the possible answers, and guesses of which the last wins.
_GAMES = {
    "normal": ({}, "abide", "crane speed abide"),
    "hard": ({"difficulty": "hard"}, "cynic", "cecum cynic"),
    "ultra": ({"difficulty": "ultra"}, "abide", "crane abide"),
    "four": ({"length": 4}, "bird", "word bird"),
    "six": ({"length": 6}, "garden", "planet garden"),
    "seven": ({"length": 7}, "journey", "kitchen journey"),
    "eight": ({"length": 8}, "mountain", "hospital mountain"),
    "two-boards": ({"boards": 2}, "abide cynic", "abide cynic"),
    "four-boards": ({"boards": 4}, "abide cynic those dread", "crane abide cynic those dread"),
    "adversarial": ({"mode": "adversarial"}, "batch catch hatch", "batch catch hatch"),
}


def main() -> None:
    release = version("discord-wordle-bot")
    fixture = FIXTURES / f"storage-{release}.sql"
    if fixture.exists():
        sys.exit(f"{fixture} exists, and a release's fixture never changes. Raise the version and install again.")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "wordle.db")
        asyncio.run(_fill(f"sqlite:///{file}"))
        with closing(sqlite3.connect(file)) as connection:
            heading = (
                f"-- What release {release} stored, from scripts/dump_storage.py. Never edit or replace this file."
            )
            fixture.write_text("\n".join([heading, *connection.iterdump(), ""]), encoding="utf-8", newline="\n")
    print(f"Wrote {fixture}")


async def _fill(url: str) -> None:
    async with running(url) as world:
        cast = await gather(world)
        await _first_days(world, cast)
        await _channel_games(world, cast)
        await _other_games(world, cast)
        await _server_features(world, cast)
        await _moderation_and_practice(world, cast)
        await _last_day(world, cast)


async def _first_days(world: World, cast: SimpleNamespace) -> None:
    world.clock.set("2026-03-04T12:00Z")
    _set_answers(world, "those")
    await cast.ada.click(await play(cast.ada, "crane", "those"), "share")
    await play(cast.ben, *_MISSES)
    await play(cast.zoe, "crane")  # left to expire
    await background_work(world)

    world.clock.set("2026-03-05T12:00Z")
    _set_answers(world, "dread")
    await cast.ada.click(await play(cast.ada, "added"), "hint")
    await play(cast.ada, "dread")
    await play(cast.zoe, "dread")
    await background_work(world)

    # Here it is already the 7th, so the 6th is cut short and must break no streak.
    world.clock.set("2026-03-06T12:00Z")
    await cast.mod.slash("wordle-admin daily", timezone="Pacific/Auckland", channel=cast.rooms["recaps"], hour=8)
    await cast.mod.slash("wordle-admin daily", champion=cast.guild.create_role("Champion"))
    await cast.mod.slash("wordle-admin veto", word="moist")
    world.clock.set("2026-03-06T20:00Z")
    await tick(world)  # the recap goes out, and the overdue daily is closed


async def _channel_games(world: World, cast: SimpleNamespace) -> None:
    """Each channel gets a game that is won, and the same game again one guess short of that."""
    for name, (rules, answers, guesses) in _GAMES.items():
        _set_answers(world, answers)
        ada, ben = cast.ada.at(cast.rooms[name]), cast.ben.at(cast.rooms[name])
        *opening, last = guesses.split()
        await ada.slash("wordle start", **rules)
        await ada.guess(*opening)
        assert "won" in await ben.guess(last)
        await ben.slash("wordle start", **rules)
        await ada.guess(*opening)
    await cast.ben.slash("hint")
    await cast.ben.slash("hint", kind="best")
    await cast.eve.guess("fight")


async def _other_games(world: World, cast: SimpleNamespace) -> None:
    _set_answers(world, "abide garden")
    ben, zoe, eve = (player.at(cast.rooms["challenge"]) for player in (cast.ben, cast.zoe, cast.eve))
    await eve.slash("wordle start")
    await zoe.guess(*_MISSES)
    await zoe.slash("wordle start")
    await zoe.guess("crane")
    await zoe.slash("wordle giveup")
    await zoe.submit(await zoe.slash("wordle challenge"), "jazzy")
    await ben.guess("jazzy")
    await zoe.submit(await zoe.slash("wordle challenge"), "quartz")
    await ben.guess("planet")

    alone = cast.ada.in_dm()
    await alone.slash("wordle start")
    await alone.guess("abide")
    await alone.slash("wordle start")
    await alone.guess("speed")


async def _server_features(world: World, cast: SimpleNamespace) -> None:
    ben, zoe, mod = (player.at(cast.rooms["extras"]) for player in (cast.ben, cast.zoe, cast.mod))
    await mod.slash("wordle-admin rules", turns="alternate", offensive="refuse")
    await upload(mod, "Cocina", "limón", language="es")
    await ben.slash("wordle start", list="cocina")
    await ben.guess("árbol")
    await upload(mod, "Cocina", "jamón", language="es")
    race = await ben.slash("race", minutes=60, list="cocina")
    await zoe.submit(await zoe.click(await zoe.click(race, "race"), "race-guess"), "jamon")
    await count_own(world, ben, share(3))
    await ben.slash("remind", hour=18)
    form = await zoe.click(await zoe.slash("wordle board"), "guess")
    await mod.guess("perro")
    await zoe.submit(form, "gatos")  # held, because the board has moved on
    await read_messages(world)
    await mod.slash("wordle-admin track", channel=mod.channel)


async def _moderation_and_practice(world: World, cast: SimpleNamespace) -> None:
    fay, mod = cast.fay, cast.mod
    _set_answers(world, "essay")
    await fay.slash("daily", hard=True)
    await play(fay, "crane", "essay")
    await background_work(world)  # the live results are posted
    await count_own(world, fay, share(2, TODAY + 2))
    await count(mod, await activity_posts(world, summary(f"👑 3/6: <@{fay.id}>"), channel=mod.channel))
    card = await results_of(mod, fay)
    for void in [custom_id for custom_id in card.labels if custom_id.startswith("void:")]:
        card = await mod.press(card, void)
    await mod.click(card, "exclude")
    await fay.submit(await fay.click(await fay.slash("practice", puzzle=1), "guess"), "crane")

    world.clock.advance(minutes=1)
    await upload(mod, "Pets", "cat: it purrs\nparrot: it talks")
    await preview(mod, "Trees", "birch\nmaple")  # left unsaved
    await mod.slash("wordle-admin veto", word="lumpy")
    await mod.slash("wordle-admin unveto", word="lumpy")


async def _last_day(world: World, cast: SimpleNamespace) -> None:
    _set_answers(world, "essay")
    await play(cast.ada, "crane")
    await play(cast.eve, "essay")
    await cast.eve.click(await cast.eve.slash("privacy delete"), "erase")
    await cast.mod.slash("wordle-admin daily", hints=False)
    for player, style in ((cast.ada, "emoji"), (cast.ben, "contrast"), (cast.zoe, "text"), (cast.mod, "picture")):
        await player.slash("style", display=style)
    await background_work(world)


def _set_answers(world: World, words: str) -> None:
    world.bot.word_lists = WordLists(words.split())


if __name__ == "__main__":
    main()
