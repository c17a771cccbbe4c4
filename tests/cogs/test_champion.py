import discord
import pytest

from bot.service import champion
from bot.store import schema
from bot.store.schema import champions
from bot.store.timers import Timer
from tests.cogs.days import configure, crowd, everything, play, rows, tick, win
from tests.tour.champion import hide_a_channel

GIVES = ("PUT", "/guilds/*/members/*/roles/*")


@pytest.fixture
async def world(world):
    """It is Wednesday 4 March, and the admin could give out the role `world.role`."""
    world.admin = world.join("Boss", manage_guild=True, manage_roles=True)
    world.role = world.guild.create_role("Champion")
    return world


def holders(world, role=None):
    members = world.env.backend.get_guild(world.guild.id).members
    return {player for player, member in members.items() if (role or world.role).id in member.role_ids}


def edit_role(world, role_id, **changes):
    world.env.backend.edit_role(world.guild.id, role_id, changes)


async def moved(world, moment=None):
    """One round of timers chooses the winners, and the next moves the role."""
    await tick(world, moment)
    await tick(world)
    return holders(world)


async def test_the_role_moves_to_each_weeks_winners_without_a_recap(world):
    alice, bob = world.alice, world.bob
    shown = await configure(world, champion=world.role, timezone="Tokyo")
    assert world.role.mention in shown and "can't" not in shown
    await win(alice, 2)
    await win(world.admin, 3)
    assert await moved(world, "2026-03-08T23:00+09:00") == set()
    await play(bob, "crane")
    assert await moved(world, "2026-03-09T01:59+09:00") == set()
    await play(bob, "abide")  # Sunday's, in its last minute
    assert await moved(world, "2026-03-09T02:00+09:00") == {alice.id, bob.id}

    await configure(world, timezone="London")  # where it is still Sunday
    assert await moved(world) == {alice.id, bob.id}
    world.clock.set("2026-03-10T12:00Z")
    await win(bob)
    await world.restart()
    assert await moved(world, "2026-03-17T12:00Z") == {bob.id}
    assert await moved(world, "2026-03-23T02:00Z") == set() and await rows(world, champions) == []


async def test_choosing_changing_and_turning_off_the_role_take_effect_at_once(world):
    await win(world.alice)
    world.clock.advance(days=7)
    await configure(world, champion=world.role)
    assert await moved(world) == {world.alice.id}

    other = world.guild.create_role("Winner")
    shown = await configure(world, champion=other)
    assert await moved(world) == set() and holders(world, other) == {world.alice.id}

    off = await world.admin.click(shown, "champion-off")
    assert "**Champion role** off" in off and off.message.id == shown.message.id and "champion-off" not in off.buttons
    await moved(world)
    assert (
        holders(world, other) == set() and "champion-off" not in (await world.admin.slash("wordle-admin show")).buttons
    )
    assert not {"champions", "champion_roles", "timers"} & (await everything(world)).keys()


async def test_an_unfit_role_is_refused_at_once_with_the_reason(world):
    guild, bots_role = world.guild, world.guild.me.top_role
    in_a_channel = guild.create_role("Tidier")
    guild.create_text_channel("tidy", overwrites={in_a_channel: discord.PermissionOverwrite(manage_messages=True)})
    unfit = [
        (guild.default_role, "Everyone has"),
        (guild.create_role("Booster", managed=True), "manages that role"),
        (guild.create_role("Mod", permissions=discord.Permissions(kick_members=True)), "moderation rights"),
        (guild.create_role("Root", permissions=discord.Permissions(administrator=True)), "moderation rights"),
        (in_a_channel, "moderation rights"),
        (guild.create_role("High", position=99), "too high"),
    ]
    for role, reason in unfit:
        refusal = await configure(world, champion=role, hour=3)
        assert refusal.private and reason in refusal
    junior = world.join("Junior", manage_guild=True, manage_roles=True)
    lowest = guild.create_role("Lowest")
    assert "give yourself" in await junior.slash("wordle-admin daily", champion=world.role)
    world.env.backend.edit_role(guild.id, guild.roles["Junior"].id, {"permissions": 1 << 5})  # Manage Server
    assert "give yourself" in await junior.slash("wordle-admin daily", champion=lowest)
    edit_role(world, bots_role.id, permissions=0)
    assert "Manage Roles" in await configure(world, champion=world.role)
    assert await everything(world) == {}


async def test_with_a_hidden_channel_the_role_waits_for_the_admin_even_across_a_restart(world):
    await win(world.alice)
    world.clock.advance(days=7)
    hide_a_channel(world)
    question = await configure(world, champion=world.role, hour=3)
    assert question.private and "hidden from me" in question and await moved(world) == set()
    shown = await world.admin.slash("wordle-admin show")
    assert "3:00" in shown and "**Champion role** off" in shown

    await world.restart()
    shown = await world.admin.click(question, "champion-confirm")
    assert world.role.mention in shown and "channels that I can view" in shown and "3:00" in shown
    assert await moved(world) == {world.alice.id}
    assert "champion-off" in (await configure(world, champion=world.role)).buttons


async def test_confirming_checks_everything_again(world):
    hide_a_channel(world)
    question = await configure(world, champion=world.role)
    before, boss = await everything(world), world.guild.roles["Boss"]

    edit_role(world, world.role.id, permissions=discord.Permissions(ban_members=True).value)
    assert "moderation rights" in await world.admin.click(question, "champion-confirm")
    edit_role(world, world.role.id, permissions=0)
    edit_role(world, boss.id, permissions=discord.Permissions(manage_guild=True).value)
    assert "give yourself" in await world.admin.click(question, "champion-confirm")
    world.env.backend.delete_role(world.guild.id, world.role.id)
    assert "no longer exists" in await world.admin.click(question, "champion-confirm")
    edit_role(world, boss.id, permissions=discord.Permissions(manage_roles=True).value)
    assert "Manage Server" in await world.admin.click(question, "champion-confirm")
    assert await everything(world) == before


async def test_a_role_that_gained_rights_is_not_given_and_the_trouble_shows_until_it_is_fixed(world, one_attempt):
    await configure(world, champion=world.role)
    await win(world.alice)
    edit_role(world, world.role.id, permissions=discord.Permissions(ban_members=True).value)
    assert await moved(world, "2026-03-09T02:00Z") == set()
    assert "moderation rights" in await world.admin.slash("wordle-admin show")

    edit_role(world, world.role.id, permissions=0)
    world.env.inject_error(*GIVES, status=403, code=50013, times=1)
    assert await moved(world, "2026-03-10T02:00Z") == set()
    assert await moved(world, "2026-03-10T12:00Z") == set()
    assert "Manage Roles" in await world.admin.slash("wordle-admin show")

    world.env.inject_error(*GIVES, status=502, times=1)
    await configure(world)
    assert await moved(world) == set()
    assert await moved(world, "2026-03-10T12:01Z") == {world.alice.id}
    assert "can't" not in await world.admin.slash("wordle-admin show")

    world.env.backend.delete_role(world.guild.id, world.role.id)
    assert "no longer exists" in await world.admin.slash("wordle-admin show")


async def test_a_winner_who_left_is_no_trouble_and_one_who_erases_their_data_gives_the_role_back(world):
    await configure(world, champion=world.role)
    await win(world.alice)
    await win(world.bob)
    world.guild.remove_member(world.bob.actor)
    assert await moved(world, "2026-03-09T02:00Z") == {world.alice.id}
    assert "can't" not in await world.admin.slash("wordle-admin show")

    await world.alice.click(await world.alice.slash("privacy delete"), "erase")
    assert await moved(world) == set() and str(world.alice.id) not in str(await everything(world))


async def test_a_role_that_arrives_just_after_it_was_turned_off_is_taken_back(world):
    await win(world.alice)
    world.clock.advance(days=7)
    shown = await configure(world, champion=world.role)
    await world.database.write(champion.choose_winners, world.guild.id, world.bot.now())
    timer = Timer(champion.HOLDER_TIMER, world.guild.id, world.alice.id)
    (giving,) = await world.database.read(champion.changes_due, timer)
    await world.admin.click(shown, "champion-off")
    await moved(world)

    world.env.backend.add_member_role(world.guild.id, world.alice.id, world.role.id)  # a slow process's request lands
    await world.database.write(champion.settle, giving, None)
    await world.database.write(champion.set_next_try, timer, world.bot.now())
    assert await moved(world) == set()


async def test_joint_winners_are_limited(world):
    await win(world.alice, 2)
    await crowd(world, champion.MOST_CHAMPIONS + 1)
    world.clock.advance(days=7)
    await configure(world, champion=world.role)
    await world.database.write(champion.choose_winners, world.guild.id, world.bot.now())
    waiting = [timer for timer in await rows(world, schema.timers) if timer.kind == champion.HOLDER_TIMER]
    assert len(waiting) == len(await rows(world, champions)) == champion.MOST_CHAMPIONS
