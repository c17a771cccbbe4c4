"""An admin's view of one player's results: voiding one, excluding the player, and undoing either.

A button says which state it wants, so pressing it twice, or on an old card, does no harm.
"""

from datetime import date
from typing import NamedTuple

from bot.service import champion, nyt, race, today
from bot.service.calendar import Calendar
from bot.service.open_days import open_days
from bot.service.refusals import Refusal
from bot.service.results import Entry, entry_of
from bot.store import all_results, dailies, games, moderation, players, servers, stats
from bot.store.all_results import Result, Source
from bot.store.database import Connection
from bot.store.records import Kind, Request
from wordle.language import language_for
from wordle.shares import day_of_puzzle

PAGE_SIZE = 5
_KEPT_SECONDS = 365 * 86400  # after an erasure


class Shown(NamedTuple):
    entry: Entry
    key: int  # what `set_voided` knows it by
    words: list[str] | None  # a daily's guesses or a race's answers. None while the admin could play the puzzle


class PlayerResults(NamedTuple):
    player_id: int
    name: str | None
    excluded: bool
    results: list[Shown]
    page: int
    has_older: bool


class ResultGone(Refusal):
    pass


def results_of(connection: Connection, request: Request, player_id: int, page: int) -> PlayerResults:
    server_id = request.server_id
    found = list(
        all_results.newest_first(connection, server_id, PAGE_SIZE + 1, player_id=player_id, skip=page * PAGE_SIZE)
    )
    if page and not found:  # they were erased or removed since the card was drawn
        return results_of(connection, request, player_id, 0)
    calendar = Calendar.of(servers.settings(connection, server_id))
    open_from = open_days(connection, server_id, calendar, request.at).first
    shown = []
    for result in found[:PAGE_SIZE]:
        entry = entry_of(result, calendar)
        shown.append(Shown(entry, result.id or entry.number or 0, _words(connection, request, result, open_from)))
    name = nyt.name_of(connection, server_id, player_id) or race.name_of(connection, server_id, player_id)
    excluded = moderation.is_excluded(connection, server_id, player_id)
    return PlayerResults(player_id, name, excluded, shown, page, len(found) > PAGE_SIZE)


def set_voided(
    connection: Connection, request: Request, player_id: int, source: Source, key: int, voided: bool
) -> None:
    server_id = request.server_id
    players.lock(connection, player_id)
    if source == "race":
        found = moderation.void_race(connection, server_id, player_id, key, voided)
    elif source == "nyt":
        found = moderation.void_share(connection, server_id, player_id, day_of_puzzle(key), voided)
    else:
        day = moderation.void_daily(connection, server_id, player_id, key, voided)
        found = day is not None
        if day:
            _follow(connection, request, [day])
    if not found:
        raise ResultGone


def set_excluded(connection: Connection, request: Request, player_id: int, excluded: bool) -> None:
    players.lock(connection, player_id)
    servers.enrol(connection, request)
    moderation.set_excluded(connection, request.server_id, player_id, excluded)
    played = stats.results_of(connection, request.server_id, player_id, Kind.DAILY)
    _follow(connection, request, [result.day for result in played if result.day])


def erase(connection: Connection, request: Request) -> bool:
    """Erasing must not lift an exclusion or a void, so digests stay for a year. True if any do.

    A voided daily or race needs none, since it is deleted and cannot be played again.
    """
    return moderation.erase(connection, request.player_id, request.at + _KEPT_SECONDS)


def _follow(connection: Connection, request: Request, days: list[date]) -> None:
    """Rankings are queries, and follow by themselves. These two are kept in Discord."""
    champion.recheck(connection, request.server_id, request.at)
    today.note_changes(connection, {(request.server_id, day) for day in days}, request.at)


def _words(connection: Connection, request: Request, result: Result, open_from: date) -> list[str] | None:
    words = (result.words or "").split()
    if result.source == "daily" and result.day and result.id:
        own = dailies.game_of(connection, request, result.day)
        if not (own.is_over(request.at) if own else result.day < open_from):
            return None
        theirs = games.by_id(connection, result.id)
        words = list(theirs.game.guesses) if theirs else []
    return [language_for(result.language or "en").capitals(word) for word in words]
