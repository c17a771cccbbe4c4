from tests.cogs.days import play, win

ANSWERS = ["abide"]


async def scenes(world):
    alice, bob = world.alice, world.bob
    yield "no-dailies", await alice.slash("practice", puzzle=1)
    yield "hard-daily", await bob.slash("daily", hard=True)
    yield "hard-grid", await bob.click(await win(bob, 2), "share")
    yield "rules-chosen", await bob.slash("daily", hard=False)
    yield "still-open", await alice.slash("practice", puzzle=1)
    yield "no-such-puzzle", await alice.slash("practice", puzzle=9)
    yield "own-word", await alice.slash("practice", puzzle=1, boards=2)

    yield "start", await alice.slash("practice")
    await alice.guess("crane")
    yield "already-open", (board := await alice.slash("practice", length=6))
    world.clock.advance(days=2)
    yield "never-drawn", await alice.slash("practice", puzzle=2)
    await play(alice, "crane")
    board = await alice.click(await alice.click(board, "guess"), "practice")
    yield "shares-a-row", await alice.click(board, "review")
    await win(bob)
    yield "finished-daily", (board := await win(alice))
    yield "missed", (board := await alice.click(board, "practice-missed"))
    yield "given-up", (board := await alice.click(board, "practice-end"))
    yield "none-missed", await alice.click(board, "practice-missed")
    await bob.slash("wordle start")
    yield "which-game", await alice.guess("crane")
    await alice.click(await bob.slash("race"), "race")
    yield "no-hint-in-a-race", await alice.slash("hint")
