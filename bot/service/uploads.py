"""Adding and removing a server's own word lists."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.service.refusals import Refusal
from bot.service.wordlists import DEFAULT_NAME, NoSuchList
from bot.store import server_lists, servers
from bot.store.database import Connection
from bot.store.records import Request
from bot.store.server_lists import ServerList

MOST_BYTES = 2_000_000
MOST_LISTS = 24  # with the default, as many as Discord can suggest
LONGEST_NAME = 32
MOST_REMOVALS = 100  # of one server, while the removed lists are still kept
KEPT_SECONDS = 7 * 86400  # after removal, which outlasts any race or daily that was about to draw on the list


@dataclass(eq=False)
class FileTooLarge(Refusal):
    size: int


class DownloadFailed(Refusal):
    pass


class UnusableName(Refusal):
    pass


class ListGone(Refusal):
    pass


class TooManyLists(Refusal):
    pass


class TooManyRemovals(Refusal):
    pass


def check_room(connection: Connection, request: Request, name: str) -> ServerList | None:
    """Refuses unless a list could be added under this name. Returns the list that it would replace."""
    if server_lists.lookup_name(name) in ("", DEFAULT_NAME):
        raise UnusableName
    replaced = server_lists.named(connection, request.server_id, name)
    if replaced:
        _check_removals(connection, request)
    elif len(server_lists.in_use(connection, request.server_id)) >= MOST_LISTS:
        raise TooManyLists
    return replaced


def add(connection: Connection, request: Request, added: ServerList, words: str, meanings: Mapping[str, str]) -> None:
    """The caller has locked the server's settings."""
    if replaced := check_room(connection, request, added.name):
        server_lists.remove(connection, replaced.number, request.at)
    server_lists.add(connection, request.server_id, added, words, meanings)


def contents(connection: Connection, request: Request, number: str) -> tuple[ServerList, list[str], dict[str, str]]:
    """One of this server's lists, with its words and their meanings."""
    for found in server_lists.in_use(connection, request.server_id):
        if str(found.number) == number:
            return found, *server_lists.words_and_meanings(connection, found.number)
    raise ListGone


def remove(connection: Connection, request: Request, name: str) -> bool:
    """True if the daily drew on it, and so goes back to the default words."""
    settings = servers.settings(connection, request.server_id, lock=True)
    found = server_lists.named(connection, request.server_id, name)
    if found is None:
        raise NoSuchList
    _check_removals(connection, request)
    server_lists.remove(connection, found.number, request.at)
    was_daily = server_lists.lookup_name(settings.daily_list or "") == server_lists.lookup_name(name)
    if was_daily:
        servers.save(connection, request.server_id, settings._replace(daily_list=None))
    return was_daily


def names_like(connection: Connection, server_id: int, typed: str) -> list[str]:
    names = [*(found.name for found in server_lists.in_use(connection, server_id)), DEFAULT_NAME]
    return [name for name in names if server_lists.lookup_name(typed) in server_lists.lookup_name(name)]


def _check_removals(connection: Connection, request: Request) -> None:
    """A removed list's words stay stored for a while, so there is a limit."""
    if server_lists.count_recently_removed(connection, request.server_id) >= MOST_REMOVALS:
        raise TooManyRemovals
