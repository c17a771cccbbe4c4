"""Remake the README's screenshots from real games: python -m scripts.screenshots

With a folder as its argument, it saves contact sheets of every kind of message there instead, in both themes.
It needs the dev extra, and chromium on the PATH.
"""

import asyncio
import re
import sys
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

from bot.cli.demo_server import Stage, staged
from bot.service.wordlists import WordLists
from scripts.camera import Camera, Photo, contact_sheet

README_FOLDER = Path(__file__).parent.parent / "docs" / "images"
README_SHOTS = ("board", "picture", "hint-best", "review")
PHOTOS_ON_A_SHEET = 5

Shots = AsyncIterator[tuple[str, Any]]


async def one_game(stage: Stage) -> Shots:
    channel, (first, second) = stage.channel, stage.players
    yield "help", await first.slash(channel, "wordle help")
    yield "start", await second.slash(channel, "wordle start")
    yield "refusal", await first.slash(channel, "guess", word="xqzzy")
    await first.slash(channel, "guess", word="crane")
    for kind in ("words", "letters", "best"):
        yield f"hint-{kind}", await first.slash(channel, "hint", kind=kind)
    yield "board", await second.slash(channel, "guess", word="moist")
    for style in ("contrast", "text", "picture", "emoji"):
        await first.slash(channel, "style", display=style)
        yield style, await first.slash(channel, "wordle board")
    yield "end", await finish(stage)
    yield "review", await first.slash(channel, "review")


async def the_rest(stage: Stage) -> Shots:
    channel, (first, second) = stage.channel, stage.players
    for name, options, words in (
        ("two-boards", {"boards": 2}, "crane moist"),
        ("long", {"length": 8}, "triangle mushroom"),
        (
            "largest",
            {"length": 8, "boards": 4},
            "triangle mushroom backward daughter elephant festival hospital juvenile",
        ),
    ):
        yield f"{name}-start", await first.slash(channel, "wordle start", **options)
        for turn, word in enumerate(words.split()):
            await stage.players[turn % 2].slash(channel, "guess", word=word)
        yield f"{name}-hint", await first.slash(channel, "hint")
        for style in ("contrast", "text", "picture", "emoji"):
            await first.slash(channel, "style", display=style)
            yield f"{name}-{style}", await first.slash(channel, "wordle board")
        yield f"{name}-end", await first.slash(channel, "wordle giveup")
    yield "daily-start", await first.slash(channel, "daily")
    for player in (second, first):
        for word in ("crane", "moist", "bulky", "fudge", "whelp", "vodka"):
            last = await player.slash(channel, "daily", word=word)
    yield "daily-end", last
    yield "share", await first.click(last.response, label="Share")
    for command in ("stats", "leaderboard", "privacy export", "privacy delete"):
        yield command.replace(" ", "-"), await first.slash(channel, command)
    yield "admin", await first.slash(channel, "wordle-admin daily", channel=channel, timezone="London", hour=0)


async def finish(stage: Stage) -> Any:
    """The secret is random, so take turns at playing the first word of a hint until the game ends."""
    for player in stage.players * 3:
        hint = await player.slash(stage.channel, "hint")
        word = re.findall(r"\|\|(\w+)", str(hint.response.components))[0]
        board = await player.slash(stage.channel, "guess", word=word)
        if "Play again" in str(board.response.components):
            break
    return board


async def main(gallery: Path | None) -> None:
    (gallery or README_FOLDER).mkdir(parents=True, exist_ok=True)
    photos: list[tuple[str, Photo]] = []
    async with staged(WordLists()) as stage, Camera(scale=1 if gallery else 2) as camera:
        for scene in (one_game, the_rest) if gallery else (one_game,):
            async for name, result in scene(stage):
                if gallery or name in README_SHOTS:
                    photos.append((name, await camera.message(stage.env, stage.channel, stage.players[0], result)))
    if gallery:
        for start in range(0, len(photos), PHOTOS_ON_A_SHEET):
            sheet = contact_sheet(dict(photos[start : start + PHOTOS_ON_A_SHEET]))
            sheet.save(gallery / f"{start:02}-{photos[start][0]}.png")
    else:
        for name, photo in photos:
            photo.dark.save(README_FOLDER / f"{name}.png")


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]) if sys.argv[1:] else None))
