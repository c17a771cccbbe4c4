"""Reading a channel's messages. Each function raises `TryLater` if Discord gives no answer."""

from collections.abc import Collection

import discord

from bot.delivery import calls

PAGE_SIZE = 100  # the most that Discord gives


async def page_before(client: discord.Client, channel_id: int, message_id: int | None) -> list[discord.Message] | None:
    """The newest first. None if the bot may not see them."""

    async def fetch() -> list[discord.Message]:
        before = discord.Object(message_id) if message_id else None
        channel = client.get_partial_messageable(channel_id)
        return [message async for message in channel.history(limit=PAGE_SIZE, before=before)]

    answer = calls.answer_of(await calls.as_bot(fetch, seconds=calls.TIMER_CALL_SECONDS))
    if isinstance(answer, calls.Refused):
        return None
    # Either that is the end, or Read Message History was taken away, which empties the newest page too.
    if message_id and not answer.value and not await page_before(client, channel_id, None):
        return None
    return answer.value


async def own_with_button(client: discord.Client, channel_id: int, custom_ids: Collection[str]) -> list[int]:
    """The ids of the bot's own recent messages that have one of these buttons."""
    return [
        message.id
        for message in await page_before(client, channel_id, None) or []
        if message.author == client.user
        for part in discord.ui.LayoutView.from_message(message).walk_children()
        if isinstance(part, discord.ui.Button) and part.custom_id in custom_ids
    ]
