"""A player's daily reminder, and the DM that it sends."""

from bot.service import timezones
from bot.service.remind import DueReminder, ReminderStatus
from bot.ui import actions
from bot.ui.card import Alert, Button, Card, note
from bot.ui.text import escaped, lines, relative, small
from wordle.catalogue import Catalogue


def status_card(status: ReminderStatus, server_id: int, say: Catalogue) -> Card:
    if status.hour is None or status.due_at is None:
        off = say("Your reminder is off. To get one each day, use `/remind hour:` in the server.")
        if status.refused_at is None:
            return note(off)
        # Translators: {when} reads like "2 days ago".
        why = say(
            "Discord refused my DM to you {when}. Allow direct messages in this server's privacy settings first.",
            when=relative(status.refused_at),
        )
        return note(lines(off, f"⚠️ {why}"))
    promise = say(
        "I will send you a DM at **{time}** (`{zone}`) on days when you have not finished this server's puzzle.",
        time=f"{status.hour}:00",
        zone=timezones.label(status.zone),
    )
    # Translators: {time} reads like "18:00" and {when} like "in 3 hours".
    own_time = say(
        "That is next at {time} your time, {when}.", time=f"<t:{status.due_at}:t>", when=relative(status.due_at)
    )
    needs = small(say("This needs direct messages from this server to be allowed."))
    stops = small(say("It stops if you don't play for two weeks."))
    return note(lines(f"{promise} {own_time}", needs, stops), _off_button(server_id, say))


def reminder_alert(due: DueReminder, say: Catalogue) -> Alert:
    reminder = due.reminder
    waiting = say(
        "Today's puzzle is waiting in **{server}**. Play it with `/daily` in {channel}.",
        server=escaped(reminder.server_name),
        channel=f"<#{reminder.channel_id}>",
    )
    if due.is_last:
        last = say(
            "This is my last reminder, because you have not played for two weeks. "
            "To get them again, use `/remind hour:{hour}` in the server.",
            hour=reminder.hour,
        )
        return Alert(lines(f"⏰ {waiting}", last), [])
    next_puzzle = small(say("The next puzzle opens {when}.", when=relative(due.day_ends_at)))
    return Alert(lines(f"⏰ {waiting}", next_puzzle), [_off_button(reminder.server_id, say)])


def _off_button(server_id: int, say: Catalogue) -> Button:
    # Translators: a button that stops the daily reminder.
    return Button(say("Turn off"), actions.TurnOffReminder(server_id))
