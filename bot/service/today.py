"""Today's results, live: one message for each date, in the recap's channel.

As with a race's scoreboard, a change raises the date's version and sets its timer, unless that is set already. So only
the process that leased the timer posts or edits, and one edit shows all the changes so far. The date's row is locked
after any game, reminder or champion, and before its own timer.
"""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from bot.service.calendar import Calendar
from bot.store import claims, dailies, servers, timers, today
from bot.store.claims import Sending
from bot.store.dailies import Finishers
from bot.store.database import Connection
from bot.store.messages import SentMessage
from bot.store.records import Style
from bot.store.servers import ServerSettings
from bot.store.timers import Timer
from bot.store.today import LiveDay

TIMER = "today"
_SHOWN_WITH_SQUARES, _SHOWN_BY_NAME = 8, 12
_GAP_SECONDS = 2  # between edits. Discord allows few to a message that is over an hour old
_REFUSED_SECONDS = 3600
_SECONDS_A_DAY_OF_AGE = 10  # an erasure changes many earlier dates at once, so their edits are spread out


class Results(NamedTuple):
    day: date
    number: int
    finishers: Finishers
    latest: list[str | None]  # the names of some who are not among the best
    style: Style


class Update(NamedTuple):
    """What the message should show, and how to get it there."""

    live: LiveDay
    results: Results
    locale: str
    post_in: int | None  # a channel
    misplaced: bool  # the admin has changed the channel, or turned it off
    in_doubt: bool  # an earlier try at posting may have arrived

    @property
    def message(self) -> SentMessage | None:
        return SentMessage(self.live.message_id, self.live.channel_id) if self.live.message_id else None


def note_change(connection: Connection, server_id: int, day: date, now: int) -> None:
    """Call this whenever a date's results change."""
    settings = servers.settings(connection, server_id)
    age = (Calendar.of(settings).today(now) - day).days
    if age == 0 and _channel_of(settings):
        today.add(connection, server_id, day)
    if live := today.locked(connection, server_id, day):
        today.change(connection, live, version=live.version + 1)
        due_at = now + max(age - 1, 0) * _SECONDS_A_DAY_OF_AGE
        timers.set_if_new(connection, _timer_of(live), max(due_at, live.quiet_until))


def note_changes(connection: Connection, changed: Collection[tuple[int, date]], now: int) -> None:
    """For many servers and dates, once all their games have been changed. Only messages that exist are edited."""
    for server_id in sorted({server_id for server_id, _ in changed}):
        for day in sorted(today.days_of(connection, server_id)):
            if (server_id, day) in changed:
                note_change(connection, server_id, day, now)


def follow_settings(connection: Connection, server_id: int, now: int) -> None:
    """Post, move, remove or restyle today's message. One that Discord refused gets another chance."""
    day = Calendar.of(servers.settings(connection, server_id)).today(now)
    if dailies.puzzle_of(connection, server_id, day) is None:
        return
    note_change(connection, server_id, day, now)
    live = today.locked(connection, server_id, day)
    if live and live.quiet_until > now + _GAP_SECONDS:
        today.change(connection, live, quiet_until=now)
        timers.set_to(connection, _timer_of(live), now)


def next_update(connection: Connection, timer: Timer, now: int) -> Update | None:
    """The process that leased the timer must then call `posted`, `removed`, `shown` or `refused`."""
    server_id, day = timer.server_id, date.fromordinal(timer.subject_id)
    live, settings = today.locked(connection, server_id, day), servers.settings(connection, server_id)
    puzzle = dailies.puzzle_of(connection, server_id, day)
    if live is None or puzzle is None or settings.left_at is not None:
        timers.set_to(connection, timer, None)
        return None
    finishers = dailies.finishers(connection, server_id, day, _SHOWN_WITH_SQUARES)
    latest = today.latest_finishers(connection, server_id, day, _SHOWN_BY_NAME, [best.id for best in finishers.best])
    results = Results(day, puzzle.number, finishers, latest, Style(settings.style or Style.EMOJI))

    is_today, channel_id = day == Calendar.of(settings).today(now), _channel_of(settings)
    post_in = channel_id if is_today and finishers.total and not live.posted else None
    misplaced = is_today and live.posted and live.channel_id != channel_id
    in_doubt = not live.posted and claims.stands(connection, timer)
    if post_in and not in_doubt:
        today.change(connection, live, channel_id=post_in)
    return Update(live, results, settings.locale, post_in, misplaced, in_doubt)


def posted(connection: Connection, timer: Timer, sending: Sending, now: int, drawn: LiveDay) -> None:
    if sending.was_refused:
        refused(connection, drawn, now)
    elif live := today.locked(connection, drawn.server_id, drawn.day):
        channel_id = sending.channel_id or live.channel_id
        today.change(connection, live, posted=True, channel_id=channel_id, message_id=sending.message_id)
        claims.forget(connection, timer)
        # What arrived may be an earlier try, which shows only the first change.
        _schedule(connection, live, drawn.shown_version + 1, now + _GAP_SECONDS)


def removed(connection: Connection, drawn: LiveDay, now: int) -> None:
    """The misplaced message is gone, so another may be posted."""
    if live := today.locked(connection, drawn.server_id, drawn.day):
        live = live._replace(version=live.version + 1)
        today.change(connection, live, version=live.version, posted=False, channel_id=None, message_id=None)
        _schedule(connection, live, drawn.version, now)


def shown(connection: Connection, drawn: LiveDay, now: int, is_gone: bool) -> None:
    """A message that a moderator deleted stays deleted."""
    if live := today.locked(connection, drawn.server_id, drawn.day):
        if is_gone and live.message_id == drawn.message_id:
            today.change(connection, live, message_id=None)
        _schedule(connection, live, drawn.version, now + _GAP_SECONDS)


def refused(connection: Connection, drawn: LiveDay, now: int) -> None:
    """Today's is tried again in an hour, and an earlier date's only when it next changes."""
    if live := today.locked(connection, drawn.server_id, drawn.day):
        is_today = live.day == Calendar.of(servers.settings(connection, live.server_id)).today(now)
        _schedule(connection, live, live.shown_version if is_today else drawn.version, now + _REFUSED_SECONDS)


def _schedule(connection: Connection, live: LiveDay, shown_version: int, quiet_until: int) -> None:
    today.change(connection, live, shown_version=shown_version, quiet_until=quiet_until)
    timers.set_to(connection, _timer_of(live), quiet_until if live.version > shown_version else None)


def _channel_of(settings: ServerSettings) -> int | None:
    return settings.recap_channel_id if settings.live_results else None


def _timer_of(live: LiveDay) -> Timer:
    return Timer(TIMER, live.server_id, live.day.toordinal())
