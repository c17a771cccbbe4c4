from sqlalchemy import update

from bot.store.schema import games
from tests.cogs.days import MISSES, configure, play, posts, tick, win

ANSWERS = ["abide"]


async def scenes(world):
    alice = world.alice
    yield "settings", await configure(world, channel=world.channel, hour=23)
    await alice.click(await alice.click(await alice.slash("daily"), "hint"), "hint:words")
    await win(alice, 3)
    await win(world.bob, 4)
    await play(world.join("Player_with_a_very_long_name"), *MISSES)
    hard = update(games).where(games.c.starter_id == world.bob.id).values(difficulty="hard")
    await world.database.write(lambda connection: connection.execute(hard))
    await tick(world)
    yield "live", posts(world.channel)[-1]

    for number, name in enumerate(("Christopher_92", "שלום עולם", *(f"Player{n}" for n in range(5)))):
        await win(world.join(name), 2 + number % 4)
    await tick(world, "2026-03-04T13:00Z")
    yield "full", posts(world.channel)[-1]

    await world.admin.slash("wordle-admin rules", style="text")
    await tick(world, "2026-03-04T14:00Z")
    yield "text", posts(world.channel)[-1]
