from bot.service.wordlists import WordLists
from tests.tour.hint import OUND

ANSWERS = ["hound"]


async def scenes(world):
    alice, friend = world.alice, world.join("Christopher_92")
    yield "nothing", await alice.slash("review")
    await alice.slash("wordle start")
    await world.restart(WordLists(OUND))
    await alice.guess("crane", "bound")
    await friend.guess("found", "mound", "sound")
    yield "trapped", await alice.click(await alice.guess("pound"), "review")

    await alice.slash("wordle start", boards=4)
    await friend.guess("crane", "mount", "abide")
    yield "four-boards", await alice.click(await alice.slash("wordle giveup"), "review")

    yield "elsewhere", await alice.slash("review", words="crane moist light")
    yield "six-words", await alice.slash("review", words="slate bound found mound pound round")
    yield "won-in-one", await alice.slash("review", words="hound")
    yield "no-answer", await alice.slash("review", words="crane ⬛⬛⬛⬛⬛ moist ⬛⬛🟨⬛🟩")
    yield "unknown-answer", await alice.slash("review", words="crane", answer="zzzzq")
