import discord

from tests.cogs.days import configure

ANSWERS = ["abide"]


def hide_a_channel(world):
    """simcord's bot can view every channel until it is left with only Manage Roles."""
    guild = world.guild
    world.env.backend.edit_role(guild.id, guild.me.top_role.id, {"permissions": discord.Permissions.manage_roles.flag})
    guild.create_text_channel("staff", overwrites={guild.default_role: discord.PermissionOverwrite(view_channel=False)})


async def scenes(world):
    world.admin = world.join("Admin", manage_guild=True, manage_roles=True)
    hide_a_channel(world)
    question = await configure(world, champion=world.guild.create_role("Champion"))
    yield "hidden-channels", question
    yield "confirmed", await world.admin.click(question, "champion-confirm")
