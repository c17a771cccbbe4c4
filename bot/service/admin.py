"""What an admin changes about a server, without replaying a date or costing anyone a streak."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.service import recap
from bot.service.calendar import DAY, FURTHEST_AHEAD, Calendar
from bot.service.refusals import Refusal
from bot.service.wordlists import WordLists
from bot.store import dailies, servers, timers
from bot.store.database import Connection
from bot.store.records import Request
from bot.store.servers import ServerSettings
from bot.store.timers import Timer
from wordle.lexicon import letters_of

MOST_VETOES = 250


class Overview(NamedTuple):
    settings: ServerSettings
    recap_due_at: int | None
    vetoed: list[str]


class UnknownTimeZone(Refusal):
    pass


class TooManyVetoes(Refusal):
    pass


@dataclass(eq=False)
class NotVetoed(Refusal):
    word: str


def set_up_daily(
    connection: Connection,
    request: Request,
    channel_id: int | None,
    zone: str | None,
    hour: int | None,
    hints: bool | None,
) -> Overview:
    """Change what is given. A recap that was stopped by refusals gets another chance."""
    servers.enrol(connection, request)
    settings = servers.settings(connection, request.server_id, lock=True)
    if zone and zone != settings.timezone:
        settings = _move_zone(connection, request, settings, zone)
    was_posting = settings.recap_claimed_at is not None and settings.recap_channel_id is not None
    settings = settings._replace(
        recap_channel_id=channel_id or settings.recap_channel_id,
        recap_hour=settings.recap_hour if hour is None else hour,
        daily_hints=settings.daily_hints if hints is None else hints,
        recap_refusals=0,
        recap_problem=None,
    )
    if was_posting:  # the post that is on its way sets the next time itself
        servers.save(connection, request.server_id, settings)
    else:
        recap.save_and_schedule(connection, request.server_id, settings, request.at)
    return overview(connection, request)


def stop_recap(connection: Connection, request: Request) -> None:
    settings = servers.settings(connection, request.server_id, lock=True)
    off = settings._replace(recap_channel_id=None, recap_refusals=0, recap_problem=None)
    recap.save_and_schedule(connection, request.server_id, off, request.at)


def overview(connection: Connection, request: Request) -> Overview:
    server_id = request.server_id
    recap_due_at = timers.due_at(connection, Timer(recap.TIMER, server_id))
    return Overview(
        servers.settings(connection, server_id), recap_due_at, sorted(servers.vetoed(connection, server_id))
    )


def veto(connection: Connection, request: Request, typed: str, lists: WordLists) -> str:
    word = lists.default().read(typed)
    if len(servers.vetoed(connection, request.server_id).keys() - {word}) >= MOST_VETOES:
        raise TooManyVetoes
    servers.enrol(connection, request)
    servers.add_veto(connection, request, word)
    return word


def unveto(connection: Connection, request: Request, typed: str) -> str:
    """The word lists are not asked, since they may have dropped the word."""
    word = letters_of(typed, keep="".join(servers.vetoed(connection, request.server_id)))
    if not servers.remove_veto(connection, request.server_id, word):
        raise NotVetoed(word)
    return word


def _move_zone(connection: Connection, request: Request, before: ServerSettings, zone: str) -> ServerSettings:
    old = Calendar.of(before)
    old_today = old.today(request.at)
    horizon = old_today + FURTHEST_AHEAD
    latest = dailies.latest_puzzle(connection, request.server_id, horizon)
    reached = [day for day in (latest and latest.day, before.earliest_day) if day and day <= horizon]
    after = before._replace(timezone=zone, earliest_day=max(reached, default=None))
    new = Calendar.of(after)
    new_today = new.today(request.at)
    if new.end_of(old_today) < old.end_of(old_today):
        for offset in range((new_today - old_today).days + 1):
            servers.excuse(connection, request.server_id, old_today + DAY * offset)
    dailies.extend(connection, request.server_id, new_today, request.at, new.closing_of(new_today))
    return after
