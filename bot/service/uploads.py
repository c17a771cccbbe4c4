"""Adding and removing a server's own word lists."""

from dataclasses import dataclass

from bot.service.refusals import Refusal
from bot.service.wordlists import DEFAULT_NAME, NoSuchList
from bot.store import server_lists, servers
from bot.store.database import Connection
from bot.store.records import Request
from bot.store.server_lists import ServerList
from wordle.wordfile import WordFile

MOST_BYTES = 2_000_000
MOST_WORDS = 10_000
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


class TooManyLists(Refusal):
    pass


class TooManyRemovals(Refusal):
    pass


def language_of_server(connection: Connection, request: Request) -> str:
    return servers.settings(connection, request.server_id).language or "en"


def add(connection: Connection, request: Request, name: str, file: WordFile) -> bool:
    """True if it took the place of a list of that name."""
    if server_lists.lookup_name(name) in ("", DEFAULT_NAME):
        raise UnusableName
    servers.enrol(connection, request)
    servers.settings(connection, request.server_id, lock=True)  # so that two uploads cannot both take the last place
    replaced = server_lists.named(connection, request.server_id, name)
    if replaced and replaced.number == request.id:
        return False  # this interaction has arrived before
    if replaced:
        _retire(connection, request, replaced)
    elif len(server_lists.in_use(connection, request.server_id)) >= MOST_LISTS:
        raise TooManyLists
    added = ServerList(request.id, name, file.language, len(file.words))
    server_lists.add(connection, request.server_id, added, " ".join(file.words), file.meanings)
    return replaced is not None


def remove(connection: Connection, request: Request, name: str) -> bool:
    """True if the daily drew on it, and so goes back to the default words."""
    settings = servers.settings(connection, request.server_id, lock=True)
    found = server_lists.named(connection, request.server_id, name)
    if found is None:
        raise NoSuchList
    _retire(connection, request, found)
    was_daily = server_lists.lookup_name(settings.daily_list or "") == server_lists.lookup_name(name)
    if was_daily:
        servers.save(connection, request.server_id, settings._replace(daily_list=None))
    return was_daily


def names_like(connection: Connection, server_id: int, typed: str) -> list[str]:
    names = [*(found.name for found in server_lists.in_use(connection, server_id)), DEFAULT_NAME]
    return [name for name in names if server_lists.lookup_name(typed) in server_lists.lookup_name(name)]


def _retire(connection: Connection, request: Request, old: ServerList) -> None:
    """Its words stay stored for a while, so there is a limit."""
    if server_lists.count_recently_removed(connection, request.server_id) >= MOST_REMOVALS:
        raise TooManyRemovals
    server_lists.remove(connection, old.number, request.at)
