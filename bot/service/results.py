"""A server's daily, race and New York Times results, as its admins see and export them."""

from datetime import date
from typing import NamedTuple

from bot.service.calendar import FURTHEST_AHEAD, Calendar
from bot.service.policy import points
from bot.store import all_results, dailies, moderation, servers
from bot.store.all_results import Result
from bot.store.database import Connection
from bot.store.records import Request
from wordle.shares import puzzle_of_day

MOST_EXPORTED = 100_000
_FURTHEST_WEST = "Etc/GMT+12"


class Entry(NamedTuple):
    result: Result
    day: date
    number: int | None  # of the puzzle
    points: int  # what it earns while it counts


class Export(NamedTuple):
    entries: list[Entry]  # the newest first, with no word of a puzzle that anyone can still play
    is_whole: bool
    excluded: set[int]
    calendar: Calendar


def export(connection: Connection, request: Request) -> Export:
    server_id = request.server_id
    calendar = Calendar.of(servers.settings(connection, server_id))
    open_from = first_open_day(connection, server_id, calendar, request.at)
    still_played = dailies.days_still_played(connection, server_id, request.at)
    entries = []
    for result in all_results.newest_first(connection, server_id, MOST_EXPORTED + 1):
        is_open = result.day and (result.day >= open_from or result.day in still_played)
        # Skill and luck say something of the word too.
        entries.append(entry_of(result._replace(words=None, skill=None, luck=None) if is_open else result, calendar))
    excluded = moderation.excluded(connection, server_id)
    return Export(entries[:MOST_EXPORTED], len(entries) <= MOST_EXPORTED, excluded, calendar)


def entry_of(result: Result, calendar: Calendar) -> Entry:
    if result.day is None:
        return Entry(result, calendar.local_time(result.at).date(), None, result.points or 0)
    number = puzzle_of_day(result.day) if result.source == "nyt" else result.number
    return Entry(result, result.day, number, points(bool(result.solved), result.guesses or 0, result.hints or 0))


def first_open_day(connection: Connection, server_id: int, calendar: Calendar, now: int) -> date:
    """The earliest date whose daily can still be started.

    That may be yesterday: until today has a player or a recap, an admin can bring it back by moving the time zone west.
    """
    today = calendar.today(now)
    latest = dailies.latest_puzzle(connection, server_id, today + FURTHEST_AHEAD)
    reached = max(filter(None, [latest and latest.day, calendar.earliest]), default=None)
    return min(today, Calendar(_FURTHEST_WEST, reached).today(now))
