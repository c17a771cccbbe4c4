from bot.service.wordlists import WordLists
from tests.cogs.days import MISSES, background_work, play
from tests.tour.hint import OUND
from tests.world import Seen

ANSWERS = ["hound"]


async def scenes(world):
    alice, chris = world.alice, world.join("Christopher_92")
    await alice.slash("daily")
    await alice.slash("wordle start")
    await world.restart(WordLists(OUND))
    await background_work(world)
    yield "beat-the-solver", await play(alice, "hound")
    yield "behind-the-solver", await play(world.bob, "crane", "bound", "found", "hound")
    yield "lost", await play(chris, *MISSES)

    await world.admin.guess("vivid")
    await chris.guess("whomp")
    board = await world.admin.guess("hound")
    await background_work(world)
    yield "best-move", Seen(next(each for each in world.channel.history() if each.id == board.message.id))
