from sqlalchemy import update

from bot.store.schema import puzzles, results
from tests.cogs.days import MISSES, configure, crowd, play, posts, tick, win

ANSWERS = ["abide"]


async def scenes(world):
    alice, bob = world.alice, world.bob
    await configure(world, channel=world.channel, live=False)
    await tick(world, "2026-03-07T09:00Z")
    yield "first", posts(world.channel)[-1]

    for name, guesses in (("Christopher_92", 2), ("שלום עולם", 2), ("Player_with_a_very_long_name", 4)):
        await win(world.join(name), guesses)
    await win(alice, 2)
    hinted = update(results).where(results.c.player_id == alice.id).values(hints=1)  # hints have their own tour
    await world.database.write(lambda connection: connection.execute(hinted))
    await play(bob, *MISSES)
    rated = update(results).values(skill=70 + results.c.guesses % 5 * 6, luck=100 - 14 * results.c.guesses)
    await world.database.write(lambda connection: connection.execute(rated))
    solved = update(puzzles).values(solver_words="salet crane abide")
    await world.database.write(lambda connection: connection.execute(solved))
    await tick(world, "2026-03-08T09:00Z")
    yield "recap", posts(world.channel)[-1]

    await win(alice, 3)
    await play(bob, "crane")
    await crowd(world, 120, words=("crane", "sloth", "jumpy", "abide"), name="Player{}")
    await configure(world, hour=0)
    await tick(world, "2026-03-09T00:00Z")
    monday = posts(world.channel)[-1]
    yield "monday", monday
    page = await bob.click(monday, "scores")
    yield "all-results", await bob.click(page, "scores:1")

    await tick(world, "2026-03-31T00:00Z")
    yield "resting", await world.admin.slash("wordle-admin show")
    await win(alice, 3)
    await tick(world, "2026-04-01T00:00Z")
    yield "month", posts(world.channel)[-1]
