"""The application's emoji. Each function raises `TryLater` if Discord gives no answer."""

import discord

from bot.delivery import calls


async def own_emoji(client: discord.Client) -> dict[str, int]:
    """The ids of those that the bot uploaded, by name. The host's own are left alone, whatever they are called."""
    outcome = await calls.as_bot(client.fetch_application_emojis, seconds=calls.TIMER_CALL_SECONDS)
    if not isinstance(outcome, calls.Done):  # not even a refusal means that there are none
        raise calls.TryLater(outcome)
    return {emoji.name: emoji.id for emoji in outcome.value if emoji.user in (None, client.user)}


async def upload(client: discord.Client, name: str, picture: bytes) -> str | None:
    """Returns why Discord refused it, if it did. A name can be used only once, so a repeat adds nothing."""
    outcome = await calls.as_bot(
        lambda: client.create_application_emoji(name=name, image=picture), seconds=calls.TIMER_CALL_SECONDS
    )
    answer = calls.answer_of(outcome)
    return calls.cause(answer) if isinstance(answer, calls.Refused) else None
