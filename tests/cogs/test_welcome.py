from bot.store import schema
from tests.cogs.days import everything, posts, rows, tick, win
from tests.cogs.joining import closed_channel, invite, welcomed


async def remove_bot(world):
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
    await world.env.settle()


async def test_a_server_is_welcomed_once_and_can_play_from_there(world):
    (welcome,) = await welcomed(world)
    assert welcome.buttons == ["daily", "again", "set-up"] and "</wordle help:" in welcome.raw
    await invite(world)
    await world.restart()
    await remove_bot(world)
    assert len(await welcomed(world)) == 1 and await rows(world, schema.timers) == []

    assert (await world.alice.click(welcome, "daily")).private
    assert "guess" in (await world.bob.click(welcome, "again")).buttons
    assert [post.text for post in posts(world.channel)] == [welcome.text]


async def test_a_welcome_outlasts_a_restart_and_an_outage(world):
    world.env.inject_error("POST", "/channels/*/messages", status=503, times=1)
    world.env.backend.edit_guild(world.guild.id, {"system_channel_id": world.channel.id})
    await invite(world)
    await world.restart()
    for _ in range(3):
        await tick(world)
        world.clock.advance(seconds=31)
    assert len(posts(world.channel)) == 1


async def test_it_is_posted_only_where_the_bot_may(world):
    await invite(world)  # with no system channel
    for permission in ("send_messages", "view_channel"):
        await welcomed(world, closed_channel(world, permission))
    assert await everything(world) == {}
    assert not [request for request in world.env.http_requests if request.path.startswith("/channels/")]


async def test_a_refused_welcome_is_given_up(world):
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=1)
    assert await welcomed(world) == []
    assert (await everything(world)).keys() == {"servers"}


async def test_a_server_that_had_the_bot_already_gets_none(world):
    world.env.backend.edit_guild(world.guild.id, {"system_channel_id": world.channel.id})
    await win(world.alice)
    await world.restart()
    await remove_bot(world)
    assert await welcomed(world) == []


async def test_a_command_that_comes_first_does_not_stop_it(world):
    await win(world.alice)
    assert len(await welcomed(world)) == 1
