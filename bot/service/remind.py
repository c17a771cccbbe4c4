"""A daily DM for a player who asked for one and has not finished the puzzle."""

from datetime import date
from typing import NamedTuple

from bot.service import daily
from bot.service.calendar import DAY, FURTHEST_AHEAD, WEEK, Calendar
from bot.store import claims, dailies, players, remind, servers, timers
from bot.store.claims import Sending
from bot.store.database import Connection
from bot.store.records import Place, Request
from bot.store.remind import TIMER, Reminder
from bot.store.servers import ServerSettings
from bot.store.timers import Timer

_LATEST_SECONDS = 2 * 3600  # after its hour. A later reminder is dropped
# A reminder that is off is kept this long: it knows which date has had its DM, and why it stopped.
_KEPT_SECONDS = 7 * 86400
_LONGEST_UNPLAYED = 2 * WEEK


class ReminderStatus(NamedTuple):
    hour: int | None = None  # None if it is off
    zone: str = "UTC"
    due_at: int | None = None
    refused_at: int | None = None


class DueReminder(NamedTuple):
    reminder: Reminder
    day: date
    day_ends_at: int
    is_last: bool


def turn_on(connection: Connection, request: Request, hour: int, locale: str, server_name: str) -> ReminderStatus:
    players.lock(connection, request.player_id)
    servers.enrol(connection, request)
    before, settings = _locked(connection, request.server_id, request.player_id)
    reminder = Reminder(request.server_id, request.player_id, hour, locale, server_name, request.channel_id)
    reminder = reminder._replace(since=Calendar.of(settings).today(request.at))
    if before:
        reminder = reminder._replace(dm_channel_id=before.dm_channel_id, last_day=before.last_day)
    _save_and_schedule(connection, reminder, settings, request.at)
    return status(connection, request)


def turn_off(connection: Connection, request: Request, server_id: int) -> None:
    """The server is given, because the button is also in the DM."""
    reminder, settings = _locked(connection, server_id, request.player_id)
    if reminder:
        _save_and_schedule(connection, reminder._replace(hour=None, refused_at=None), settings, request.at)


def status(connection: Connection, request: Request) -> ReminderStatus:
    reminder = remind.find(connection, request.server_id, request.player_id)
    if reminder is None:
        return ReminderStatus()
    settings = servers.settings(connection, request.server_id)
    due_at = _next_time(reminder, Calendar.of(settings), request.at)
    return ReminderStatus(reminder.hour, settings.timezone, due_at, reminder.refused_at)


def follow_time_zone(connection: Connection, server_id: int, calendar: Calendar, now: int) -> None:
    """An hour that the change has only just passed comes due at once, so that its players do not miss a day."""
    for hour in range(24):
        remind.move_timers(connection, server_id, hour, _first_after(now - _LATEST_SECONDS, hour, calendar, now))


def due(connection: Connection, timer: Timer, now: int) -> DueReminder | None:
    """The DM to send for a timer that has come due, if any."""
    reminder, settings = _locked(connection, timer.server_id, timer.subject_id)
    if reminder is None or reminder.hour is None or settings.left_at is not None:
        _delete(connection, timer)
        return None
    calendar = Calendar.of(settings)
    today = calendar.today(now)
    is_time = 0 <= now - calendar.moment(today, reminder.hour) < _LATEST_SECONDS and not _has_had(reminder, today)
    if not is_time or _has_finished(connection, reminder, today, now):
        _save_and_schedule(connection, reminder, settings, now)
        return None
    return DueReminder(reminder, today, calendar.end_of(today), _is_unheeded(connection, reminder, today))


def settle(connection: Connection, timer: Timer, sending: Sending, now: int, day: date, is_last: bool) -> None:
    reminder, settings = _locked(connection, timer.server_id, timer.subject_id)
    if reminder is None:
        return
    reminder = reminder._replace(last_day=day, dm_channel_id=sending.channel_id)
    if sending.was_refused:  # it stays off until the player asks again. Discord punishes a bot that keeps trying
        reminder = reminder._replace(hour=None, refused_at=now)
    elif is_last:
        reminder = reminder._replace(hour=None)
    _save_and_schedule(connection, reminder, settings, now)


def export(connection: Connection, request: Request) -> list[dict[str, object]]:
    return [
        {
            "server_id": str(reminder.server_id),
            "server_name": reminder.server_name,
            "channel_id": str(reminder.channel_id),
            "hour": reminder.hour,
            "locale": reminder.locale,
            "dm_channel_id": reminder.dm_channel_id and str(reminder.dm_channel_id),
            "set_on": reminder.since and reminder.since.isoformat(),
            "last_day": reminder.last_day and reminder.last_day.isoformat(),
            "refused_at": reminder.refused_at and players.timestamp(reminder.refused_at),
        }
        for reminder in remind.all_of(connection, request.player_id)
    ]


def erase(connection: Connection, request: Request) -> None:
    for reminder in remind.all_of(connection, request.player_id):
        _delete(connection, Timer(TIMER, reminder.server_id, reminder.player_id))


def _locked(connection: Connection, server_id: int, player_id: int) -> tuple[Reminder | None, ServerSettings]:
    """Erasing the player and changing the time zone then come wholly before or after this transaction."""
    players.lock(connection, player_id)
    settings = servers.settings(connection, server_id, lock=True)
    return remind.find(connection, server_id, player_id), settings


def _save_and_schedule(connection: Connection, reminder: Reminder, settings: ServerSettings, now: int) -> None:
    remind.save(connection, reminder)
    due_at = _next_time(reminder, Calendar.of(settings), now) or now + _KEPT_SECONDS
    timers.set_to(connection, Timer(TIMER, reminder.server_id, reminder.player_id), due_at)


def _delete(connection: Connection, timer: Timer) -> None:
    remind.forget(connection, timer.server_id, timer.subject_id)
    timers.set_to(connection, timer, None)
    claims.forget(connection, timer)


def _next_time(reminder: Reminder, calendar: Calendar, now: int) -> int | None:
    if reminder.hour is None:
        return None
    if reminder.last_day and _has_had(reminder, calendar.today(now)):
        return calendar.moment(reminder.last_day + DAY, reminder.hour)
    return _first_after(now, reminder.hour, calendar, now)


def _first_after(moment: int, hour: int, calendar: Calendar, now: int) -> int:
    """This hour today, or tomorrow if today's is no later than the moment."""
    today = calendar.today(now)
    return calendar.moment(today if calendar.moment(today, hour) > moment else today + DAY, hour)


def _has_had(reminder: Reminder, today: date) -> bool:
    """Whether this date or a later one has had its DM. One far ahead came from a wrong clock."""
    return reminder.last_day is not None and today <= reminder.last_day <= today + FURTHEST_AHEAD


def _is_unheeded(connection: Connection, reminder: Reminder, today: date) -> bool:
    """Whether it is two weeks since the player last played, and since they set it."""
    long_ago = today - _LONGEST_UNPLAYED
    return (reminder.since or long_ago) <= long_ago and not remind.has_played_after(connection, reminder, long_ago)


def _has_finished(connection: Connection, reminder: Reminder, day: date, now: int) -> bool:
    as_player = Request(0, Place.SERVER, reminder.server_id, reminder.channel_id, reminder.player_id, "", now)
    stored = dailies.game_of(connection, as_player, day)
    return stored.outcome is not None if stored else daily.is_try_spent(connection, as_player, day)
