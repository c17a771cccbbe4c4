"""Photograph the bot's messages at a phone's width. It needs the dev extra, and chromium on the PATH.

python -m scripts.screenshots                               remakes the README's pictures
python -m scripts.screenshots FOLDER [TOUR ...] [--in de]   saves tours from tests/tour, in both themes
"""

import argparse
import asyncio
from collections.abc import AsyncIterator
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType, SimpleNamespace

from bot.service.wordlists import WordLists
from scripts.camera import Camera, Photo, contact_sheet
from tests.tour import TOURS
from tests.world import Seen, World, running, speaking
from wordle.catalogue import catalogue_for

README_FOLDER = Path(__file__).parent.parent / "docs" / "images"
PHOTOS_ON_A_SHEET = 5


async def readme_scenes(world: World) -> AsyncIterator[tuple[str, Seen]]:
    world.env.backend.bot_user.name = "Wordle"
    await world.alice.slash("wordle start")
    world.bot.word_lists = WordLists()  # the secret is fixed, and the hints draw on the shipped words
    await world.bob.guess("crane")
    yield "hint-best", await world.alice.slash("hint", kind="best")
    await world.alice.guess("moist")
    yield "board", await world.bob.guess("stoke")
    await world.alice.guess("stone")
    yield "review", await world.alice.slash("review")
    await world.alice.slash("wordle start", boards=4)
    yield "boards", await world.bob.guess("crane", "moist", "pudgy")


async def photograph(camera: Camera, tour: ModuleType | SimpleNamespace) -> list[tuple[str, Photo]]:
    photos = []
    with TemporaryDirectory() as folder:
        async with running(f"sqlite:///{folder}/wordle.db", tour.ANSWERS) as world:
            world.add_tiles()
            async for name, seen in tour.scenes(world):
                player = seen.player or world.alice
                if player.channel:  # the camera cannot show a DM
                    subject = seen.result if seen.modal else seen.message
                    photos.append((name, await camera.message(world.env, player.channel, player.actor, subject)))
            await camera.close_preview()
    return photos


async def remake_readme() -> None:
    async with Camera(scale=2) as camera:
        for name, photo in await photograph(camera, SimpleNamespace(ANSWERS=["stone"], scenes=readme_scenes)):
            photo.dark.save(README_FOLDER / f"{name}.png")


async def save_tours(folder: Path, names: list[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    async with Camera() as camera:
        for name in names:
            photos = await photograph(camera, TOURS[name])
            for start in range(0, len(photos), PHOTOS_ON_A_SHEET):
                contact_sheet(dict(photos[start : start + PHOTOS_ON_A_SHEET])).save(folder / f"{name}-{start:02}.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("tours", nargs="*", help=f"default: {' '.join(TOURS)}")
    parser.add_argument("--in", dest="language", default="en", help="the language of the messages")
    options = parser.parse_args()
    with speaking(catalogue_for(options.language)):
        asyncio.run(save_tours(options.folder, options.tours or list(TOURS)) if options.folder else remake_readme())


if __name__ == "__main__":
    main()
