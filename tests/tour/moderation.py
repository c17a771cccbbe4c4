from tests.cogs.days import MISSES, play, results_of, tick, win
from tests.cogs.shares import TODAY, count_own, share
from tests.tour.race import guess

ANSWERS = ["abide"]


async def scenes(world):
    admin, christopher = world.admin, world.join("Christopher_92")
    yield "no-results", await results_of(admin, christopher)
    yield "nothing-to-export", await admin.slash("wordle-admin export")
    for guesses in (4, 1, 1):
        await win(christopher, guesses)
        world.clock.advance(days=1)
    await play(christopher, *MISSES)
    posted = await christopher.slash("race", minutes=1)
    await guess(world.bob, await world.bob.click(posted, "race"), "crane")
    board = await guess(christopher, await christopher.click(posted, "race"), "abide")
    world.clock.advance(days=1)
    await tick(world)
    await count_own(world, christopher, share(2, TODAY + 4))
    world.clock.advance(minutes=1)
    await win(christopher)

    yield "results", (card := await results_of(admin, christopher))
    card = await admin.click(await admin.click(card, "void"), f"void:nyt:{TODAY + 4}")
    yield "voided-and-excluded", (card := await admin.click(card, "exclude"))
    yield "older", (card := await admin.click(card, "results"))
    yield "voided-daily", await christopher.slash("daily")
    yield "excluded-in-a-race", await christopher.click(board, "race-scores")
    yield "excluded-share", await count_own(world, christopher, share(3, TODAY + 3))
    yield "voided-share", (counted := await count_own(world, christopher, share(2, TODAY + 4)))
    yield "voided-share-removed", await christopher.click(counted, "remove-result")
    yield "export", await admin.slash("wordle-admin export")
    yield "erased", await christopher.click(await christopher.slash("privacy delete"), "erase")
    yield "gone", await admin.click(card, "void")
