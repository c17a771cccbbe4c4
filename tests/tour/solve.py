from unittest import mock

from wordle.advice import Advice
from wordle.catalogue import catalogue_for
from wordle.lexicon import Lexicon

ANSWERS = ["abide"]


async def scenes(world):
    yield "help", await world.alice.slash("solve", rows="crane:bbybg moist:bbbyy")
    yield "mistyped", await world.alice.slash("solve", rows="crnae:bbybg")
    yield "withheld", await world.alice.slash("solve", rows="witch:bgggg humph:bbbbg gonef:bbbbb tasks:ybbbb")
    yield "only-withheld", await world.alice.slash("solve", rows="cheer:bbggg quiet:ggbgb")
    hurried = Advice("tails", False, 72, False, 11, None, 2.8, None, cut_short=True)
    with mock.patch.object(world.bot.solver, "best_move", mock.AsyncMock(return_value=hurried)):
        cut_short = await world.alice.slash("solve", rows="crane:bbybg")
    yield "cut-short", cut_short
    yield "won", await world.alice.slash("solve", rows="crane:ggggg")
    yield "bad-length", await world.alice.slash("solve", rows="cat:bbb")

    own = Lexicon.load(language=catalogue_for("en").locale[:2])  # of whichever language the tour is played in
    await world.admin.slash("wordle-admin rules", language="tr")
    yield "own-language", await world.alice.slash("solve", rows=f"{own.everyday[0]}:gggbb")
