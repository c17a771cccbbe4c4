"""What an admin changes about a server, without replaying a date or costing anyone a streak."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.service import champion, recap, remind, today
from bot.service.calendar import DAY, FURTHEST_AHEAD, Calendar
from bot.service.champion import ChampionStatus
from bot.service.lookup import FoundWord
from bot.service.refusals import Refusal
from bot.service.wordlists import DEFAULT_NAME, NoSuchList
from bot.store import dailies, server_lists, servers, timers, tracking, vetoes
from bot.store.database import Connection
from bot.store.records import Request
from bot.store.server_lists import ServerList
from bot.store.servers import ServerSettings
from bot.store.timers import Timer
from wordle.language import LANGUAGES, language_for
from wordle.lexicon import letters_of

MOST_VETOES = 250


class Overview(NamedTuple):
    settings: ServerSettings
    recap_due_at: int | None
    recap_rests: bool  # the next will not go out unless someone plays first
    vetoed: list[str]  # in capitals
    own_lists: list[ServerList]
    champion: ChampionStatus
    tracked_channel_id: int | None
    todays_list_differs: bool  # today's puzzle was drawn from another list than the next will be
    todays_language: str | None  # of today's puzzle, if it has been drawn


@dataclass(eq=False)
class UnknownTimeZone(Refusal):
    possible: list[str]
    at: int


class TooManyVetoes(Refusal):
    pass


@dataclass(eq=False)
class NotVetoed(Refusal):
    word: str


def set_up(
    connection: Connection, request: Request, channel_id: int | None, zone: str | None, language: str | None
) -> Overview:
    """The form shows what is set, so no channel turns the recap off, and no language unsets it. No zone keeps it."""
    servers.enrol(connection, request)
    before = servers.settings(connection, request.server_id, lock=True)
    kept_channel_id = channel_id and before.recap_channel_id
    servers.save(connection, request.server_id, before._replace(recap_channel_id=kept_channel_id, language=language))
    return set_up_daily(connection, request, channel_id, zone, None, None)


def set_up_daily(
    connection: Connection,
    request: Request,
    channel_id: int | None,
    zone: str | None,
    hour: int | None,
    hints: bool | None,
    list_name: str | None = None,
    champion_role_id: int | None = None,
    live: bool | None = None,
) -> Overview:
    """Change what is given. A recap or a move of the champion role that Discord refused gets another chance."""
    servers.enrol(connection, request)
    settings = servers.settings(connection, request.server_id, lock=True)
    if zone and zone != settings.timezone:
        settings = _move_zone(connection, request, settings, zone)
    if list_name:
        settings = settings._replace(daily_list=_list_name(connection, request, list_name))
    if channel_id and settings.recap_channel_id is None and settings.live_results is None:
        settings = settings._replace(live_results=True)
    if channel_id or settings.recap_refusals:
        settings = settings._replace(recap_since=Calendar.of(settings).today(request.at))
    settings = settings._replace(
        recap_channel_id=channel_id or settings.recap_channel_id,
        zone_is_set=settings.zone_is_set or bool(zone),
        recap_hour=settings.recap_hour if hour is None else hour,
        daily_hints=settings.daily_hints if hints is None else hints,
        live_results=settings.live_results if live is None else live,
        discord_locale=request.locale if channel_id else settings.discord_locale,
        recap_refusals=0,
        recap_problem=None,
    )
    recap.save_and_schedule(connection, request.server_id, settings, request.at)
    if champion_role_id:
        champion.set_role(connection, request, champion_role_id)
    else:
        champion.wake(connection, request.server_id, request.at)
    today.follow_settings(connection, request.server_id, request.at)
    return overview(connection, request)


def set_rules(
    connection: Connection,
    request: Request,
    alternate_turns: bool | None,
    refuse_offensive: bool | None,
    style: str | None,
    language: str | None,
) -> Overview:
    """Change what is given."""
    servers.enrol(connection, request)
    before = servers.settings(connection, request.server_id, lock=True)
    after = before._replace(
        alternate_turns=before.alternate_turns if alternate_turns is None else alternate_turns,
        refuse_offensive=before.refuse_offensive if refuse_offensive is None else refuse_offensive,
        style=style or before.style,
        language=language or before.language,
    )
    servers.save(connection, request.server_id, after)
    today.follow_settings(connection, request.server_id, request.at)
    return overview(connection, request)


def stop_recap(connection: Connection, request: Request) -> None:
    settings = servers.settings(connection, request.server_id, lock=True)
    off = settings._replace(recap_channel_id=None, recap_refusals=0, recap_problem=None)
    recap.save_and_schedule(connection, request.server_id, off, request.at)
    today.follow_settings(connection, request.server_id, request.at)


def overview(connection: Connection, request: Request) -> Overview:
    server_id = request.server_id
    settings, tracked = servers.settings(connection, server_id), tracking.of_server(connection, server_id)
    todays = dailies.puzzle_of(connection, server_id, Calendar.of(settings).today(request.at))
    next_list = server_lists.named(connection, server_id, settings.daily_list) if settings.daily_list else None
    due_at = timers.due_at(connection, Timer(recap.TIMER, server_id))
    return Overview(
        settings,
        due_at,
        due_at is not None and recap.rests(connection, server_id, settings, max(due_at, request.at)),
        sorted(_vetoes_as_shown(connection, server_id).values()),
        server_lists.in_use(connection, server_id),
        champion.status(connection, server_id),
        tracked.channel_id if tracked else None,
        todays is not None and todays.word_list.list_number != (next_list.number if next_list else None),
        todays.word_list.language if todays else None,
    )


def veto(connection: Connection, request: Request, found: FoundWord) -> None:
    if len(vetoes.in_force(connection, request.server_id).words - {found.word}) >= MOST_VETOES:
        raise TooManyVetoes
    servers.enrol(connection, request)
    vetoes.add(connection, request, found.word, found.shown)


def unveto(connection: Connection, request: Request, typed: str) -> str:
    """The word lists are not asked, since they may have dropped the word. Returns it in capitals."""
    vetoed = _vetoes_as_shown(connection, request.server_id)
    readings = [letters_of(typed, "".join(vetoed), language) for language in LANGUAGES]
    word = next((reading for reading in readings if reading in vetoed), None)
    if word is None:
        raise NotVetoed(language_for("en").capitals(letters_of(typed, typed.lower())))
    vetoes.lift(connection, request, word)
    return vetoed[word]


def _vetoes_as_shown(connection: Connection, server_id: int) -> dict[str, str]:
    language = language_for(servers.settings(connection, server_id).language or "en")
    return {word: shown or language.capitals(word) for word, shown in vetoes.as_shown(connection, server_id).items()}


def _list_name(connection: Connection, request: Request, typed: str) -> str | None:
    if server_lists.lookup_name(typed) == DEFAULT_NAME:
        return None
    if found := server_lists.named(connection, request.server_id, typed):
        return found.name
    raise NoSuchList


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
    remind.follow_time_zone(connection, request.server_id, new, request.at)
    return after
