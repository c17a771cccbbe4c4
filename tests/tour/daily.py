from tests.cogs.days import MISSES, play, tick, win

ANSWERS = ["abide"]


async def scenes(world):
    alice, chris = world.alice, world.join("Christopher_92")
    yield "start", (board := await alice.slash("daily"))
    yield "playing", await alice.submit(await alice.click(board, "guess"), "crane")
    yield "prices", await alice.slash("hint")
    await chris.slash("wordle start")
    yield "which-hint", await alice.slash("hint")
    await chris.slash("wordle giveup")
    yield "just-ended", await alice.guess("abide")
    yield "pointer", await alice.slash("wordle giveup")
    yield "lost", await play(chris, *MISSES)
    yield "won", (board := await win(alice))
    yield "share", (grid := await alice.click(board, "share"))
    yield "shared-already", await alice.click(board, "share")
    yield "one-try", await win(alice)
    await world.bob.slash("style", display="text")
    board = await world.bob.click(grid, "daily")
    await tick(world, "2026-03-05T01:00Z")
    yield "yesterdays", await play(world.bob, "crane")
    await tick(world, "2026-03-05T02:00Z")
    yield "out-of-time", await world.bob.click(board, "guess")
    world.clock.advance(hours=1)
    yield "share-as-text", await world.bob.click(await win(world.bob, 2), "share")
