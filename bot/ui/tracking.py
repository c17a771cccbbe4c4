"""The tracked channel, and the reading of its history, as admins see them."""

from collections.abc import Collection

from discord import ButtonStyle
from discord.utils import format_dt, snowflake_time

from bot.service.tracking import NotTracked, ReadingIsOff
from bot.store.tracking import History, TrackedChannel
from bot.ui import actions
from bot.ui.card import Button, Card, note
from bot.ui.refusals import refusal_card, word_refusals
from bot.ui.text import lines, small
from wordle.catalogue import Catalogue, translatable

_STATES = {
    History.UNREAD: translatable("I can also read its history, and count the results that are there already."),
    History.READING: translatable("**Reading its history.** This carries on if you close this message."),
    History.PAUSED: translatable("**Reading its history is paused.**"),
    History.BLOCKED: translatable("**Reading its history stopped**, because I could not see the messages."),
    History.READ: translatable("**I have read its whole history.**"),
}
_READ_LABELS = {
    History.UNREAD: translatable("Read the history"),
    History.PAUSED: translatable("Resume"),
    History.BLOCKED: translatable("Resume"),
    History.READ: translatable("Read it again"),
}


def tracking_card(tracked: TrackedChannel, lacking: Collection[str], say: Catalogue) -> Card:
    """`lacking` names the permissions that the bot needs in the channel, as discord.py does."""
    channel, warning = f"<#{tracked.channel_id}>", ""
    if "view_channel" in lacking:
        state = "⚠️ " + say(
            "I can't count results in {channel} until you give me **View Channel** there.", channel=channel
        )
    else:
        state = say("I count each Wordle result that is posted in {channel}.", channel=channel)
    if "read_message_history" in lacking and tracked.history != History.READ:
        warning = "⚠️ " + say("I can't read its history until you give me **Read Message History** there.")
    stopping = small(say("I store only results, never messages. To stop, use `/wordle-admin track` with no channel."))
    history = lines(say(_STATES[tracked.history]), *_progress(tracked, say), warning)
    return Card([lines(state, stopping), history], _buttons(tracked, say))


def stopped(channel_id: int | None, say: Catalogue) -> Card:
    if channel_id is None:
        return note(say("No channel is tracked. Choose one with `/wordle-admin track channel:`."))
    return note(say("I have stopped counting {channel}. Its results stay.", channel=f"<#{channel_id}>"))


def _progress(tracked: TrackedChannel, say: Catalogue) -> list[str]:
    if tracked.history == History.UNREAD:
        return []
    shown = [
        say("Messages read: {number}", number=tracked.messages_read),
        say("Results added: {number}", number=tracked.results_added),
    ]
    if tracked.oldest_read:
        shown.append(say("Back to {date}", date=format_dt(snowflake_time(tracked.oldest_read), "D")))
    if tracked.names_unmatched:
        shown.append(
            say("Results left out for a name that I could not match: {number}", number=tracked.names_unmatched)
        )
        shown.append(small(say("Use **Count Wordle result** on a summary to see its names.")))
    return shown


def _buttons(tracked: TrackedChannel, say: Catalogue) -> list[Button]:
    if tracked.history == History.READING:
        return [
            Button(say("Refresh"), actions.ShowHistory(tracked.channel_id)),
            Button(say("Pause"), actions.PauseHistory(tracked.channel_id)),
        ]
    style = ButtonStyle.secondary if tracked.history == History.READ else ButtonStyle.primary
    return [Button(say(_READ_LABELS[tracked.history]), actions.ReadHistory(tracked.channel_id), style)]


@refusal_card.register
def _(refusal: ReadingIsOff, say: Catalogue) -> Card:
    how = say(
        "I can't read messages, so I can't track a channel. To allow it, the bot's host turns on **Message Content "
        "Intent** on the Bot page of Discord's Developer Portal, sets `WORDLE_READ_MESSAGES=true` and restarts the bot."
    )
    return note(lines(how, small(say("**Count Wordle result**, on a message's Apps menu, works without it."))))


word_refusals(
    {
        NotTracked: translatable("That channel is no longer tracked. Choose one with `/wordle-admin track channel:`."),
    }
)
