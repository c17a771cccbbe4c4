from tests.cogs.days import posts, tick

ANSWERS = ["abide"]


async def scenes(world):
    alice = world.alice
    world.bot.get_guild(world.guild.id).name = "Players"
    yield "off", await alice.slash("remind")
    yield "on", await alice.slash("remind", hour=18)
    await tick(world, "2026-03-04T18:00Z")
    yield "dm", posts(alice.actor.user.dm_channel)[-1]
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50007, times=1)
    await tick(world, "2026-03-05T18:00Z")
    yield "refused", await alice.slash("remind")
    yield "turned-off", await alice.click(await alice.slash("remind", hour=9), "remind-off")
    await alice.slash("remind", hour=18)
    await tick(world, "2026-03-19T18:00Z")
    yield "last-dm", posts(alice.actor.user.dm_channel)[-1]
