from sqlalchemy import update

from bot.store.schema import results
from tests.cogs.days import MISSES, configure, crowd, play, posts, tick, win

ANSWERS = ["abide"]


async def scenes(world):
    alice, bob = world.alice, world.bob
    await configure(world, channel=world.channel)
    await tick(world, "2026-03-07T09:00Z")
    yield "first", posts(world.channel)[-1]

    for name, guesses in (("Christopher_92", 2), ("שלום עולם", 2), ("Player_with_a_very_long_name", 4)):
        await win(world.join(name), guesses)
    await win(alice, 2)
    hinted = update(results).where(results.c.player_id == alice.id).values(hints=1)  # hints have their own tour
    await world.database.write(lambda connection: connection.execute(hinted))
    await play(bob, *MISSES)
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
