"""A server's daily, race and New York Times results, as its admins see and export them."""

from datetime import date
from typing import NamedTuple

from bot.service.calendar import Calendar
from bot.service.open_days import open_days
from bot.service.policy import points
from bot.store import all_results, moderation, servers
from bot.store.all_results import Result
from bot.store.database import Connection
from bot.store.records import Request
from wordle.shares import puzzle_of_day

MOST_EXPORTED = 100_000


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
    still_open = open_days(connection, server_id, calendar, request.at)
    entries = []
    for result in all_results.newest_first(connection, server_id, MOST_EXPORTED + 1):
        is_open = result.day in still_open
        entries.append(entry_of(result._replace(words=None, skill=None, luck=None) if is_open else result, calendar))
    excluded = moderation.excluded(connection, server_id)
    return Export(entries[:MOST_EXPORTED], len(entries) <= MOST_EXPORTED, excluded, calendar)


def entry_of(result: Result, calendar: Calendar) -> Entry:
    if result.day is None:
        return Entry(result, calendar.local_time(result.at).date(), None, result.points or 0)
    number = puzzle_of_day(result.day) if result.source == "nyt" else result.number
    return Entry(result, result.day, number, points(bool(result.solved), result.guesses or 0, result.hints or 0))
