"""Turns a Discord message into what the rules need of it."""

import discord
from discord import ui

from bot.service.nyt_counting import Post
from bot.ui.text import storable
from wordle.shares import ACTIVITY_ID


def post_of(message: discord.Message) -> Post:
    player = _player(message)
    people = [person for person in (*message.mentions, player) if person]
    return Post(
        _text(message),
        message.channel.id,
        message.author.id,
        player.id if player else None,
        _posted_at(message),
        account_names={person.id: storable(person.display_name) for person in people},
        server_names={each.id: storable(each.display_name) for each in people if isinstance(each, discord.Member)},
    )


def _posted_at(message: discord.Message) -> int:
    """An edit counts as a new post, or a member could put a better result in a message from before their first."""
    edited_at = None if message.author.id == ACTIVITY_ID else message.edited_at
    return int(max(message.created_at, edited_at or message.created_at).timestamp())


def _player(message: discord.Message) -> discord.User | discord.Member | None:
    if message.author.id == ACTIVITY_ID:
        return message.interaction_metadata.user if message.interaction_metadata else None
    return None if message.author.bot else message.author


def _text(message: discord.Message) -> str:
    if message.flags.components_v2:  # such a message has no content
        parts = ui.LayoutView.from_message(message).walk_children()
        return "\n".join(part.content for part in parts if isinstance(part, ui.TextDisplay))
    # What was forwarded is not the forwarder's own, so it reads as a quotation.
    return "\n".join([message.content, *(f">>> {forwarded.content}" for forwarded in message.message_snapshots)])
