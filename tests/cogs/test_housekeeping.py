from unittest import mock

from bot.service import daily
from bot.store import schema, servers
from bot.store.servers import ServerSettings
from tests.cogs.days import (
    another_server,
    configure,
    crowd,
    everything,
    figures,
    play,
    rows,
    store,
    streak,
    tick,
    tidy,
    win,
)


async def remove_bot(world):
    world.env.backend.remove_guild(world.guild.id)
    await world.env.settle()


async def test_an_overdue_daily_is_a_loss_unless_it_had_no_guess(world):
    await win(world.alice)
    world.clock.advance(days=1)
    await play(world.alice, "crane")
    await world.bob.slash("daily")
    await tick(world, "2026-03-06T01:59:59Z")
    assert await streak(world.alice) == (1, 1)

    await tick(world, "2026-03-06T02:00Z")
    assert [game.outcome for game in await rows(world, schema.games)] == ["won", "expired", "expired"]
    assert figures(await world.alice.slash("stats"), "played") == [2]
    assert await streak(world.alice) == (0, 1)
    assert figures(await world.bob.slash("stats"), "played") == []


async def test_a_backlog_is_closed_in_one_round_and_a_failed_round_does_not_end_the_loop(world, monkeypatch, caplog):
    monkeypatch.setattr(daily, "_CLOSED_AT_ONCE", 2)
    for player in (world.alice, world.bob, world.admin):
        await play(player, "crane")
    with mock.patch.object(daily, "close_overdue", side_effect=RuntimeError):
        await tick(world, "2026-03-06T00:00Z")
    assert "failed" in caplog.text
    caplog.clear()
    await tick(world, "2026-03-06T00:00:30Z")
    assert [game.outcome for game in await rows(world, schema.games)] == ["expired"] * 3


async def test_a_servers_data_goes_thirty_days_after_the_bot_is_removed(world):
    for player in (another_server(world, world.alice), world.alice.in_dm()):
        await player.slash("wordle start")
        await player.guess("abide")
    await tidy(world, "2026-03-04T13:00Z")  # which forgets their boards' messages
    world.clock.set("2026-03-04T12:00Z")
    others = await everything(world)

    await win(world.alice)
    await crowd(world, 450)
    await world.bob.slash("wordle start")
    await configure(world, channel=world.channel, timezone="Tokyo")
    await world.admin.slash("wordle-admin veto", word="crane")
    before = await everything(world)
    assert {"puzzles", "vetoes", "excused_days"} <= set(before)

    await remove_bot(world)
    await tidy(world, "2026-04-03T11:59:59Z")
    assert await rows(world, schema.games) == before["games"]
    await tidy(world, "2026-04-03T12:00Z")
    assert await everything(world) == others
    assert not [request for request in world.env.http_requests if request.path.startswith("/channels/")]


async def test_a_server_that_takes_the_bot_back_in_time_keeps_its_data(world):
    await win(world.alice)
    guild = world.bot.get_guild(world.guild.id)
    await remove_bot(world)
    world.clock.advance(days=29)
    world.bot.dispatch("guild_join", guild)  # simcord cannot bring a server back
    await world.env.settle()
    await tidy(world, "2026-06-01T00:00Z")
    assert len(await rows(world, schema.results)) == 1


async def test_removals_and_returns_while_the_bot_was_down_are_noticed_before_anything_is_deleted(world):
    await win(world.alice)
    await store(world, schema.servers, [{"id": 1, "bot_is_member": True, **ServerSettings()._asdict()}])
    await world.database.write(servers.set_left_at, world.guild.id, world.bot.now())
    world.clock.advance(days=40)
    await world.restart()
    await tidy(world, None)
    left = {server.id: server.left_at for server in await rows(world, schema.servers)}
    assert left == {1: world.bot.now(), world.guild.id: None}
    assert len(await rows(world, schema.results)) == 1


async def test_a_process_judges_only_the_servers_of_its_own_shards(world):
    ids = [(2**40 + shard << 22) + 2**22 - 1 for shard in range(4)]
    await store(
        world, schema.servers, [{"id": id_, "bot_is_member": True, **ServerSettings()._asdict()} for id_ in ids]
    )
    assert await world.database.read(servers.out_of_date, 1, 2, {ids[1]}) == [ids[3]]

    for server in ids:
        await world.database.write(servers.set_left_at, server, 0)
    while await world.database.write(servers.purge, world.bot.now(), [1], 2):
        pass
    assert [server.id for server in await rows(world, schema.servers)] == [ids[0], ids[2]]


async def test_an_outage_is_not_a_removal(world):
    await win(world.alice)
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id), "unavailable": True})
    await world.env.settle()
    await tidy(world, "2026-06-01T00:00Z")
    assert len(await rows(world, schema.results)) == 1
