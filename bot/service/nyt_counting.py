"""Counting the New York Times results that messages hold, and removing one."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from typing import NamedTuple

from bot.service.calendar import DAY, Calendar
from bot.service.nyt_ranking import Ranking, Verdict
from bot.service.refusals import Refusal
from bot.store import moderation, nyt, players, servers
from bot.store.database import Connection
from bot.store.moderation import KeptOut
from bot.store.nyt import NytResult
from bot.store.records import Request
from wordle.shares import GroupSummary, NotAResult, Reading, day_of_puzzle, read_result
from wordle.summary_dates import Summary, days_of, possible_days

_COUNTING = (Verdict.ADDED, Verdict.CORRECTED, Verdict.ALREADY_THERE)
_NAMES_KNOWN_FOR = 90 * DAY  # after a game. An older name may have passed to someone else


class Post(NamedTuple):
    """A message in a server. Its text is read and never stored."""

    text: str
    channel_id: int
    author_id: int
    player_id: int | None  # whose share it would be; None if it can be nobody's, as with another bot's message
    posted_at: int  # or when a member last edited it
    account_names: Mapping[int, str]  # of the people in it; used only for a player who has no name here yet
    server_names: Mapping[int, str]  # what they are called in this server at present, where Discord says


class Counted(NamedTuple):
    """What counting some messages did."""

    results: dict[Verdict, list[NytResult]]  # those that were there already are as they are stored
    disagreed: bool  # a message and a stored result gave different scores
    opted_out: int  # results left out, because their players erased their data
    unmatched: list[str]  # names in a summary that fit no known player, or several
    names: dict[int, str]
    excluded: list[int]  # the players whose results are only for their own statistics


class Picked(NamedTuple):
    """What became of a message that someone picked."""

    days: list[date]  # of its puzzles, in order
    counted: Counted
    removable: list[NytResult]  # the picker's own shares that count for those puzzles
    appears_at: int | None  # when the last puzzle reaches the leaderboard, if it has not yet


class Removal(NamedTuple):
    removed: NytResult
    instead: NytResult | None  # a summary's score, which the share had outranked
    is_voided: bool  # so that no score counts for that puzzle


@dataclass
class _Contents:
    """All that some messages hold."""

    new_summaries: list[Summary]
    summary_days: dict[int, date]  # by when they were posted: these summaries, and earlier ones that they move
    days: set[date] = field(default_factory=set)  # of the messages' puzzles
    results: list[NytResult] = field(default_factory=list)
    unmatched: list[str] = field(default_factory=list)
    fallback_names: dict[int, str] = field(default_factory=dict)  # for players who have no name stored
    server_names: dict[int, str] = field(default_factory=dict)


class NotYourResult(Refusal):
    """Someone else's share, or a summary, needs Manage Server."""


class NobodysResult(Refusal):
    pass


class NotYoursToRemove(Refusal):
    pass


class NothingToRemove(Refusal):
    pass


def count(connection: Connection, request: Request, post: Post, is_admin: bool) -> Picked:
    """Count a message that someone picked."""
    calendar = Calendar.of(servers.settings(connection, request.server_id))
    found = _read(post, calendar.local_time(post.posted_at).date(), author_asks=post.author_id == request.player_id)
    is_own = not isinstance(found, GroupSummary) and post.player_id == request.player_id
    if is_own:
        post = post._replace(server_names={request.player_id: request.name})
    elif not is_admin:
        raise NotYourResult
    nyt.lock(connection, request.server_id)
    contents = _contents_of(connection, request.server_id, [(post, found)], request.at)
    ranking = _ranking_for(connection, request.server_id, contents)
    servers.enrol(connection, request)  # after the players' locks, in the same order as a daily takes them
    if is_own:
        nyt.opt_in(connection, request.player_id)
    counted = _store(connection, request.server_id, contents, ranking, player_asks=is_own)
    days = sorted(contents.days)
    own = [ranking.counted(request.player_id, day) for day in days if is_own]
    ranked = [each for verdict in _COUNTING for each in counted.results.get(verdict, ())]
    will_rank = any(each.day == days[-1] and each.player_id not in counted.excluded for each in ranked)
    appears_at = calendar.moment(days[-1], 0) if will_rank and days[-1] > calendar.today(request.at) else None
    return Picked(days, counted, [result for result in own if result and not result.from_summary], appears_at)


def count_all(connection: Connection, server_id: int, posts: Iterable[Post], now: int) -> Counted:
    """Count messages that nobody picked, and pass over those that are not results."""
    calendar, found = Calendar.of(servers.settings(connection, server_id)), []
    for post in posts:
        with suppress(NotAResult, NobodysResult):
            found.append((post, _read(post, calendar.local_time(post.posted_at).date())))
    nyt.lock(connection, server_id)
    contents = _contents_of(connection, server_id, found, now)
    return _store(connection, server_id, contents, _ranking_for(connection, server_id, contents), player_asks=False)


def may_be_result(post: Post) -> bool:
    """Whether `count_all` could count it, in any time zone. This needs no database."""
    moment = datetime.fromtimestamp(post.posted_at, UTC)
    for posted in (moment - DAY, moment, moment + DAY):
        with suppress(NotAResult, NobodysResult):
            _read(post, posted.date())
            return True
    return False


def remove(connection: Connection, request: Request, player_id: int, day: date, guesses: int | None) -> Removal:
    """The score is named so that an old button cannot remove the result that was counted in its place."""
    if player_id != request.player_id:
        raise NotYoursToRemove
    nyt.lock(connection, request.server_id)
    players.lock(connection, player_id)
    ranking = Ranking(connection, request.server_id, [player_id], [day])
    removed = ranking.remove(player_id, day, guesses)
    if removed is None:
        raise NothingToRemove
    ranking.save()
    kept_out = moderation.of_shares(connection, request.server_id, [(player_id, day)])
    return Removal(removed, ranking.counted(player_id, day), KeptOut.VOIDED in kept_out.values())


def _read(post: Post, posted: date, *, author_asks: bool = False) -> Reading:
    found = read_result(post.text, author=post.author_id, posted=posted, author_asks=author_asks)
    if not isinstance(found, GroupSummary) and post.player_id is None:
        raise NobodysResult
    return found


def _contents_of(connection: Connection, server_id: int, found: Sequence[tuple[Post, Reading]], now: int) -> _Contents:
    summaries = {
        post.posted_at: Summary(post.posted_at, post.channel_id, read.streak, day_of_puzzle(read.likely_puzzle))
        for post, read in found
        if isinstance(read, GroupSummary)
    }
    contents, known = _Contents(*_place(connection, server_id, summaries)), {}
    if any(isinstance(read, GroupSummary) and read.named for _, read in found):
        known = _known_names(connection, server_id, [post for post, _ in found], now)
    for post, read in found:
        contents.fallback_names.update(post.account_names)
        contents.server_names.update(post.server_names)
        if isinstance(read, GroupSummary):
            scores, unmatched = read.match_names(known)
            contents.unmatched += unmatched
            written = {name for name, _ in read.named}
            contents.fallback_names |= {each: name for each in scores for name in known.get(each, set()) & written}
            contents.days.add(day := contents.summary_days[post.posted_at])
            contents.results += [NytResult(each, day, scores[each], True, post.posted_at) for each in scores]
        elif post.player_id:
            for share in read:
                contents.days.add(day := day_of_puzzle(share.puzzle))
                contents.results += [NytResult(post.player_id, day, share.guesses, False, post.posted_at, share.typed)]
    return contents


def _place(
    connection: Connection, server_id: int, summaries: Mapping[int, Summary]
) -> tuple[list[Summary], dict[int, date]]:
    """Those of these summaries that are new, and the dates of all these and of any that the new ones move."""
    if not summaries:
        return [], {}
    stored = nyt.summaries(connection, server_id)
    before = days_of(stored)
    new = [summary for posted_at, summary in summaries.items() if posted_at not in before]
    # Release 1.1.0 stored a summary's results without the summary. Their date was chosen in the time zone of the day.
    counted_on = {result.posted_at: result.day for result in _results_from(connection, server_id, summaries)}
    new = [summary._replace(likely_day=counted_on.get(summary.posted_at, summary.likely_day)) for summary in new]
    after = days_of(stored + new)
    return new, {at: day for at, day in after.items() if at in summaries or day != before[at]}


def _results_from(connection: Connection, server_id: int, summaries: Collection[int]) -> list[NytResult]:
    """What is stored of the summaries that were posted at these moments, by date."""
    stored = nyt.results_on(connection, server_id, {day for at in summaries for day in possible_days(at)})
    theirs = [result for result, _ in stored if result.from_summary and result.posted_at in summaries]
    return sorted(theirs, key=lambda result: result.day)


def _known_names(connection: Connection, server_id: int, posts: Sequence[Post], now: int) -> dict[int, set[str]]:
    since = datetime.fromtimestamp(now, UTC) - _NAMES_KNOWN_FOR
    known = nyt.known_names(connection, server_id, since.date(), int(since.timestamp()))
    for post in posts:
        for player_id, name in {**post.account_names, **post.server_names}.items():
            known[player_id].add(name)
    return known


def _ranking_for(connection: Connection, server_id: int, contents: _Contents) -> Ranking:
    """It takes the players' locks in one order, so that two servers' summaries cannot deadlock."""
    touched = contents.results + _results_from(connection, server_id, contents.summary_days)
    player_ids = {result.player_id for result in touched}
    for player_id in sorted(player_ids):
        players.lock(connection, player_id)
    days = {result.day for result in touched} | set(contents.summary_days.values())
    return Ranking(connection, server_id, player_ids, days)


def _store(
    connection: Connection, server_id: int, contents: _Contents, ranking: Ranking, *, player_asks: bool
) -> Counted:
    opted_out = nyt.opted_out(connection, {result.player_id for result in contents.results})
    results = [result for result in contents.results if result.player_id not in opted_out]
    ranking.move_summaries(contents.summary_days)
    player_ids, shares = {result.player_id for result in results}, {(each.player_id, each.day) for each in results}
    moderation.bring_back(connection, server_id, player_ids, shares)
    kept_out = moderation.of_shares(connection, server_id, shares)
    by_verdict, disagreed = defaultdict(list), False
    for result in results:
        verdict = ranking.offer(result, player_asks=player_asks)
        if kept_out.get((result.player_id, result.day)) == KeptOut.VOIDED:
            by_verdict[Verdict.VOIDED].append(result)
            continue
        standing = ranking.counted(result.player_id, result.day)
        shown = standing if standing and verdict == Verdict.ALREADY_THERE else result
        by_verdict[verdict].append(shown)
        disagreed |= verdict == Verdict.CORRECTED or shown.guesses != result.guesses
    ranking.save()
    nyt.add_summaries(connection, server_id, contents.new_summaries)
    names = _store_names(connection, server_id, contents, player_ids)
    excluded = sorted({player_id for (player_id, _), why in kept_out.items() if why == KeptOut.EXCLUDED})
    return Counted(by_verdict, disagreed, len(contents.results) - len(results), contents.unmatched, names, excluded)


def _store_names(connection: Connection, server_id: int, contents: _Contents, player_ids: set[int]) -> dict[int, str]:
    stored = nyt.names(connection, server_id, player_ids)
    names = contents.fallback_names | stored | contents.server_names
    for player_id in player_ids & names.keys():
        if names[player_id] != stored.get(player_id):
            nyt.set_name(connection, server_id, player_id, names[player_id])
    return names
