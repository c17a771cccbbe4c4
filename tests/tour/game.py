from tests.world import OFFENSIVE

ANSWERS = ["abide"]


async def scenes(world):
    alice, chris, noa = world.alice, world.join("Christopher_92"), world.join("נועה לוי 7")
    page = await alice.slash("wordle help")
    yield "help", page
    for topic in ("games", "results", "settings"):
        page = await alice.click(page, f"help:{topic}")
        yield f"help-{topic}", page
    yield "no-game", await alice.guess("crane")

    yield "start", (board := await alice.slash("wordle start", difficulty="hard"))
    slow = await noa.click(board, "guess")
    board = await chris.submit(await chris.click(board, "guess"), "crane")
    yield "moved-on", (held := await noa.submit(slow, "table"))
    yield "board", (board := await noa.click(held, "held"))
    yield "form", await alice.click(board, "guess")
    yield "hard-refusal", await alice.guess("moist")
    yield "running", await chris.slash("wordle start")
    yield "too-soon", await chris.slash("wordle giveup")
    await world.admin.slash("wordle-admin rules", turns="alternate", offensive="refuse")
    yield "not-your-turn", await noa.guess("amble")
    await alice.slash("daily")
    yield "which-game", (question := await alice.guess("amble"))
    await alice.click(question, "daily-held")
    yield "won", (board := await chris.guess("abide"))
    yield "just-ended", await noa.guess("abide")

    await chris.click(board, "again")
    yield "offensive", await chris.guess(OFFENSIVE[0])
    yield "given-up", await chris.slash("wordle giveup")
    yield "challenge-form", (form := await noa.slash("wordle challenge"))
    yield "challenge", await noa.submit(form, "kitchen")
    yield "setter", await noa.guess("kitchen")
    await noa.slash("wordle giveup")

    board = await alice.slash("wordle start", language="de")
    yield "nearly-a-word", await alice.submit(await alice.click(board, "guess"), "konig")
    yield "apostrophe", await alice.submit(await alice.click(board, "guess"), "geht's")
