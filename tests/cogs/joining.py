"""Helpers for a server's first minutes."""

import discord
from simcord.backend.serializers import guild_create_payload

from tests.cogs.days import posts, tick
from tests.world import seen


async def invite(world):
    """Send the event of joining. simcord's own says that a server is back from an outage."""
    backend = world.env.backend
    joined = guild_create_payload(backend, backend.get_guild(world.guild.id))
    backend.emit("GUILD_CREATE", {key: value for key, value in joined.items() if key != "unavailable"})
    await world.env.settle()


async def welcomed(world, channel=None):
    """What the bot posts in this system channel on joining."""
    channel = channel or world.channel
    world.env.backend.edit_guild(world.guild.id, {"system_channel_id": channel.id})
    await invite(world)
    await tick(world)
    return posts(channel)


def prefilled(form):
    """What each field shows, by its name."""
    shown = {}
    for field in (part["component"] for part in form.modal["components"] if "component" in part):
        chosen = [option["value"] for option in field.get("options", []) if option.get("default")]
        chosen += [int(entity["id"]) for entity in field.get("default_values", [])]
        shown[field["custom_id"]] = chosen[0] if chosen else field.get("value")
    return shown


async def fill(form, **answers):
    """Submit a form. Its text and lists keep what they show, but a channel or role must be given again."""
    kept = {name: value for name, value in prefilled(form).items() if isinstance(value, str)}
    given = {name: value if name == "city" else [value] for name, value in (kept | answers).items() if value}
    return seen(await form.player.actor.submit_modal(form.result, given), form.player)


def closed_channel(world, permission):
    overwrites = {world.bot.user: discord.PermissionOverwrite(**{permission: False})}
    return world.guild.create_text_channel(permission, overwrites=overwrites)
