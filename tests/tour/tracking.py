from tests.cogs.days import tick
from tests.cogs.shares import activity_posts, let_bot, post, read_messages, share, summary, track

ANSWERS = ["abide"]


async def scenes(world):
    admin, channel = world.admin, world.channel
    await post(world, world.alice, share(3))
    await activity_posts(world, summary("2/6: @Player_X"))
    yield "setting-off", await track(world, channel=channel)
    await read_messages(world)
    yield "none-tracked", await track(world)
    await let_bot(world, view_channel=False)
    yield "no-permission", await track(world, channel=channel)
    await let_bot(world)
    yield "offer", (offer := await track(world, channel=channel))
    yield "reading", (reading := await admin.click(offer, "history-read"))
    yield "paused", (paused := await admin.click(reading, "history-pause"))

    await admin.click(paused, "history-read")
    await let_bot(world, view_channel=False)
    await tick(world)
    await let_bot(world)
    yield "blocked", (blocked := await track(world, channel=channel))
    await admin.click(blocked, "history-read")
    await tick(world)
    yield "read", (read := await track(world, channel=channel))
    yield "stopped", await track(world)
    yield "old-button", await admin.click(read, "history-read")
