"""Results of the New York Times' Wordle, as players report them. They never mix with the daily's points."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from typing import NamedTuple

from bot.service.calendar import DAY, Calendar
from bot.service.policy import points
from bot.service.refusals import Refusal
from bot.store import nyt, players, servers, stats
from bot.store.database import Connection
from bot.store.nyt import NytResult
from bot.store.records import Request
from bot.store.stats import Total
from wordle.shares import GroupSummary, NotAResult, Share, day_of_puzzle, read_result

_POINTS_BY_GUESSES = {guesses: points(True, guesses, 0) for guesses in range(1, 7)}
_NAMES_KNOWN_FOR = 90 * DAY  # after a game. An older name may have passed to someone else


class Post(NamedTuple):
    """A message in a server. Its text is read and never stored."""

    text: str
    author_id: int
    player_id: int | None  # whose share it would be; None if it can be nobody's, as with another bot's message
    posted_at: int
    account_names: Mapping[int, str]  # of the people in it; used only for a player who has no name here yet
    server_names: Mapping[int, str]  # what they are called in this server at present, where Discord says


class Counted(NamedTuple):
    """What counting some messages did."""

    added: list[NytResult]
    corrected: list[NytResult]  # each took the place of a different score
    already_there: list[NytResult]  # as they are stored
    disagreed: bool  # a message and a stored result gave different scores
    opted_out: int  # results left out, because their players erased their data
    unmatched: list[str]  # names in a summary that fit no known player, or several
    names: dict[int, str]


@dataclass
class _Contents:
    """All that some messages hold."""

    results: list[NytResult] = field(default_factory=list)
    unmatched: list[str] = field(default_factory=list)
    fallback_names: dict[int, str] = field(default_factory=dict)  # for players who have no name stored
    server_names: dict[int, str] = field(default_factory=dict)


class NotYourResult(Refusal):
    """Someone else's share, or a summary, needs Manage Server."""


class NobodysResult(Refusal):
    pass


def count(connection: Connection, request: Request, post: Post, is_admin: bool) -> tuple[int, Counted]:
    """Count a message that someone picked. Gives its puzzle's number, and what was done."""
    calendar = Calendar.of(servers.settings(connection, request.server_id))
    found = _read(post, calendar.local_time(post.posted_at).date(), author_asks=post.author_id == request.player_id)
    if isinstance(found, Share) and post.player_id == request.player_id:
        players.lock(connection, request.player_id)
        nyt.opt_in(connection, request.player_id)
        post = post._replace(server_names={request.player_id: request.name})
    elif not is_admin:
        raise NotYourResult
    contents = _contents_of(connection, request.server_id, [(post, found)], request.at)
    _lock_players(connection, contents.results)
    servers.enrol(connection, request)  # after the players' locks, in the same order as a daily takes them
    return found.puzzle, _store(connection, request.server_id, contents)


def count_all(connection: Connection, server_id: int, posts: Sequence[Post], now: int) -> Counted:
    """Count messages that nobody picked, and pass over those that are not results."""
    calendar, found = Calendar.of(servers.settings(connection, server_id)), []
    for post in posts:
        with suppress(NotAResult, NobodysResult):
            found.append((post, _read(post, calendar.local_time(post.posted_at).date())))
    contents = _contents_of(connection, server_id, found, now)
    _lock_players(connection, contents.results)
    return _store(connection, server_id, contents)


def may_be_result(post: Post) -> bool:
    """Whether `count_all` could count it, in any time zone. This needs no database."""
    try:
        _read(post, datetime.fromtimestamp(post.posted_at, UTC).date() + DAY)
    except (NotAResult, NobodysResult):
        return False
    return True


def standings(connection: Connection, server_id: int, first: date, last: date, _calendar: Calendar) -> list[Total]:
    """Each result counts on its puzzle's own date. `name_of` gives the names."""
    return nyt.totals(connection, server_id, first, last, _POINTS_BY_GUESSES)


def name_of(connection: Connection, server_id: int, player_id: int) -> str | None:
    """None for a player who was only ever mentioned, since a mention need not come with a name."""
    name = nyt.names(connection, server_id, [player_id]).get(player_id)
    return name or stats.latest_name(connection, server_id, player_id)


def history(connection: Connection, server_id: int, player_id: int) -> dict[date, int | None]:
    """A player's guesses by the puzzle's date, with None for a loss. The last may be the server's tomorrow."""
    return {result.day: result.guesses for result in nyt.results_of(connection, server_id, player_id)}


def export(connection: Connection, request: Request) -> dict[str, object]:
    return nyt.export(connection, request.player_id)


def erase(connection: Connection, request: Request) -> None:
    """Their messages stay in Discord, so without the opt-out the next summary would bring them back."""
    nyt.erase(connection, request.player_id)
    nyt.opt_out(connection, request.player_id)


def _read(post: Post, posted: date, *, author_asks: bool = False) -> Share | GroupSummary:
    found = read_result(post.text, author=post.author_id, posted=posted, author_asks=author_asks)
    if isinstance(found, Share) and post.player_id is None:
        raise NobodysResult
    return found


def _contents_of(
    connection: Connection, server_id: int, found: Sequence[tuple[Post, Share | GroupSummary]], now: int
) -> _Contents:
    contents, known = _Contents(), {}
    if any(isinstance(read, GroupSummary) and read.named for _, read in found):
        known = _known_names(connection, server_id, [post for post, _ in found], now)
    for post, read in found:
        scores: dict[int, int | None] = {}
        contents.fallback_names.update(post.account_names)
        contents.server_names.update(post.server_names)
        if isinstance(read, GroupSummary):
            scores, unmatched = read.match_names(known)
            contents.unmatched += unmatched
            written = {name for name, _ in read.named}
            contents.fallback_names |= {each: name for each in scores for name in known.get(each, set()) & written}
        elif post.player_id:
            scores = {post.player_id: read.guesses}
        day, from_summary = day_of_puzzle(read.puzzle), isinstance(read, GroupSummary)
        contents.results += [NytResult(each, day, scores[each], from_summary, post.posted_at) for each in scores]
    return contents


def _known_names(connection: Connection, server_id: int, posts: Sequence[Post], now: int) -> dict[int, set[str]]:
    since = datetime.fromtimestamp(now, UTC) - _NAMES_KNOWN_FOR
    known = nyt.known_names(connection, server_id, since.date(), int(since.timestamp()))
    for post in posts:
        for player_id, name in {**post.account_names, **post.server_names}.items():
            known[player_id].add(name)
    return known


def _lock_players(connection: Connection, results: Sequence[NytResult]) -> None:
    """Always in one order, so that two summaries cannot deadlock."""
    for player_id in sorted({result.player_id for result in results}):
        players.lock(connection, player_id)


def _store(connection: Connection, server_id: int, contents: _Contents) -> Counted:
    """Keep one result for each player and puzzle: the same one, in whatever order they arrive."""
    opted_out = nyt.opted_out(connection, {result.player_id for result in contents.results})
    results = [result for result in contents.results if result.player_id not in opted_out]
    days = {result.day for result in results}
    stored = {(result.player_id, result.day): result for result in nyt.results_on(connection, server_id, days)}
    added, corrected, already_there, disagreed = [], [], [], False
    for result in sorted(results, key=_precedence):
        before = stored.setdefault((result.player_id, result.day), result)
        outranks, differs = _precedence(result) < _precedence(before), result.guesses != before.guesses
        disagreed |= differs
        if outranks:
            nyt.replace(connection, server_id, result)
            stored[result.player_id, result.day] = result
        if before is result:
            added.append(result)
        elif outranks and differs:
            corrected.append(result)
        else:
            already_there.append(before)
    nyt.add(connection, server_id, added)
    names = _store_names(connection, server_id, contents, {result.player_id for result in results})
    left_out = len(contents.results) - len(results)
    return Counted(added, corrected, already_there, disagreed, left_out, contents.unmatched, names)


def _precedence(result: NytResult) -> tuple[bool, int]:
    """The least wins: a player's own share before a summary, and then whichever was posted first."""
    return result.from_summary, result.posted_at


def _store_names(connection: Connection, server_id: int, contents: _Contents, player_ids: set[int]) -> dict[int, str]:
    stored = nyt.names(connection, server_id, player_ids)
    names = contents.fallback_names | stored | contents.server_names
    for player_id in player_ids & names.keys():
        if names[player_id] != stored.get(player_id):
            nyt.set_name(connection, server_id, player_id, names[player_id])
    return names
