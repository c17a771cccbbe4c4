"""What a server's daily recap holds, and when it is due."""

from datetime import date
from typing import NamedTuple

from bot.service import daily, highlights, podium, stats
from bot.service.calendar import DAY, FURTHEST_AHEAD, WEEK, Calendar, monday_of, month_before
from bot.service.highlights import Highlights
from bot.service.podium import Podium, Score
from bot.service.wordlists import WordLists
from bot.store import dailies, servers, timers
from bot.store.claims import Sending
from bot.store.database import Connection
from bot.store.servers import ServerSettings
from bot.store.stats import results_on
from bot.store.timers import Timer

TIMER = "recap"
MOST_REFUSALS = 3


class Yesterday(NamedTuple):
    day: date
    number: int
    word: str | None  # in capitals; None while someone can still play it
    scores: dict[Score, list[str | None]]  # the names of those who got each, the best score first
    streak: int
    highlights: Highlights


class Recap(NamedTuple):
    channel_id: int
    day: date
    yesterday: Yesterday | None  # None if nobody opened yesterday's puzzle
    last_week: Podium | None  # on a Monday
    last_month: Podium | None  # in a month's first recap
    locale: str


def save_and_schedule(connection: Connection, server_id: int, settings: ServerSettings, now: int) -> None:
    """The next recap is at today's hour, even if that has passed, unless today has had its recap."""
    servers.save(connection, server_id, settings)
    calendar = Calendar.of(settings)
    today = calendar.today(now)
    last = _last_day(settings, today)
    due_at = calendar.moment(max(today, last + DAY) if last else today, settings.recap_hour)
    is_on = settings.recap_channel_id is not None and settings.recap_refusals < MOST_REFUSALS
    timers.set_to(connection, Timer(TIMER, server_id), due_at if is_on else None)


def due(connection: Connection, server_id: int, now: int, word_lists: WordLists) -> Recap | None:
    """What to post in a server whose timer has come due, if anything."""
    settings = servers.settings(connection, server_id, lock=True)
    calendar = Calendar.of(settings)
    today = calendar.today(now)
    last = _last_day(settings, today)
    if settings.recap_channel_id is None or (last and last >= today):
        save_and_schedule(connection, server_id, settings, now)
        return None
    if settings.left_at is not None or rests(connection, server_id, settings, now):
        timers.set_to(connection, Timer(TIMER, server_id), calendar.moment(today + DAY, settings.recap_hour))
        return None

    # The post gives yesterday's word away, so no slow request or change of time zone may open that date again.
    servers.save(connection, server_id, settings._replace(earliest_day=today))
    daily.close_overdue(connection, server_id, now, most=None)  # their own timer may be due at the same moment
    yesterday = _yesterday(connection, server_id, today - DAY, now, word_lists)
    last_week = podium.of_week(connection, server_id, today - WEEK) if today == monday_of(today) else None
    is_months_first = last is None or last < today.replace(day=1)
    last_month = podium.of_month(connection, server_id, month_before(today)) if is_months_first else None
    return Recap(settings.recap_channel_id, today, yesterday, last_week, last_month, settings.locale)


def rests(connection: Connection, server_id: int, settings: ServerSettings, at: int) -> bool:
    """Whether a whole week has passed in which nobody opened the daily, and no admin started the recap."""
    day = Calendar.of(settings).today(at)
    latest = dailies.latest_puzzle(connection, server_id, day)
    return all(day - active > WEEK for active in (latest and latest.day, settings.recap_since) if active)


def settle(connection: Connection, timer: Timer, sending: Sending, now: int, day: date) -> None:
    before = servers.settings(connection, timer.server_id, lock=True)
    after = before._replace(
        recap_day=max(day, _last_day(before, day) or day),
        recap_refusals=before.recap_refusals + sending.was_refused if sending.problem else 0,
        recap_problem=sending.problem,
    )
    save_and_schedule(connection, timer.server_id, after, now)
    if sending.was_refused:  # the next try is tomorrow's, unless an admin asks for today's again
        servers.save(connection, timer.server_id, after._replace(recap_day=before.recap_day))


def _yesterday(connection: Connection, server_id: int, day: date, now: int, word_lists: WordLists) -> Yesterday | None:
    puzzle = dailies.puzzle_of(connection, server_id, day)
    if puzzle is None:
        return None
    still_played = dailies.still_played(connection, server_id, day, now)
    lexicon = word_lists.find(connection, puzzle.word_list).lexicon(len(puzzle.word))
    word = None if still_played else lexicon.language.capitals(lexicon.spelling(puzzle.word))
    streak = stats.group_streak(connection, server_id, day, still_played=still_played)
    stood_out = highlights.of(puzzle, results_on(connection, server_id, day), is_open=still_played)
    return Yesterday(day, puzzle.number, word, podium.scores_on(connection, server_id, day), streak, stood_out)


def _last_day(settings: ServerSettings, today: date) -> date | None:
    """The date of the last recap, unless a wrong clock put it in the future."""
    return settings.recap_day if settings.recap_day and settings.recap_day <= today + FURTHEST_AHEAD else None
