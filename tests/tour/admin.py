import discord

from tests.cogs.days import configure, tick, win

ANSWERS = ["abide"]


async def scenes(world):
    admin = world.admin = world.join("Admin", manage_guild=True, manage_roles=True)
    yield "defaults", await admin.slash("wordle-admin show")
    yield "unknown-zone", await configure(world, timezone="Mars/Olympus")
    yield "doubtful-zone", await configure(world, timezone="Georgia")
    yield "rules", await admin.slash("wordle-admin rules", turns="alternate", offensive="refuse", style="contrast")
    yield "veto", await admin.slash("wordle-admin veto", word="crane")
    yield "not-vetoed", await admin.slash("wordle-admin unveto", word="sloth")

    moderator = world.guild.create_role("Moderator", permissions=discord.Permissions(kick_members=True))
    yield "unfit-role", await configure(world, champion=moderator)
    yield "role-too-high", await configure(world, champion=world.guild.create_role("High", position=99))
    champion = world.guild.create_role("Champion")
    yield "settings", await configure(world, channel=world.channel, timezone="Tokyo", hints=False, champion=champion)

    await win(world.alice)
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=1)
    world.env.inject_error("PUT", "/guilds/*/members/*/roles/*", status=403, code=50013, times=1)
    await tick(world, "2026-03-09T12:00Z")
    await tick(world)
    trouble = await admin.slash("wordle-admin show")
    yield "trouble", trouble
    yield "champion-off", await admin.click(trouble, "champion-off")
    yield "unveto", await admin.slash("wordle-admin unveto", word="crane")
    yield "recap-off", await admin.slash("wordle-admin off")
