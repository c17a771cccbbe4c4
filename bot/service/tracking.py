"""Counting one channel of a server without being asked, and reading its history a page at a time.

A page's results are stored together with the place reached, so the reading carries on from there after any stop.
"""

from collections.abc import Sequence
from typing import NamedTuple

from bot.service import nyt_counting
from bot.service.calendar import Calendar
from bot.service.nyt_counting import Post
from bot.service.nyt_ranking import Verdict
from bot.service.refusals import Refusal
from bot.store import servers, timers, tracking
from bot.store.database import Connection
from bot.store.records import Request
from bot.store.timers import Timer
from bot.store.tracking import History, ProgressMessage, TrackedChannel
from wordle.shares import day_of_puzzle

TIMER = "read_history"
PAGE_SIZE = 100  # the most that Discord gives
_TOKEN_SECONDS = 14 * 60  # Discord honours one for 15 minutes
_FIRST_PUZZLE_AT = Calendar().moment(day_of_puzzle(0), 0)


class Page(NamedTuple):
    """Messages from a channel's history, the newest first."""

    posts: Sequence[Post]
    oldest_id: int | None


class ReadingIsOff(Refusal):
    """The host has not let the bot read messages."""


class NotTracked(Refusal):
    """A button is about a channel that is not the tracked one."""


def track(connection: Connection, request: Request, channel_id: int) -> tuple[TrackedChannel, int | None]:
    """Also gives the channel that was tracked before. Naming the same one again keeps its history's progress."""
    servers.enrol(connection, request)
    before = tracking.of_server(connection, request.server_id, lock=True)
    if before and before.channel_id == channel_id:
        return before, channel_id
    return _save(connection, request.server_id, TrackedChannel(channel_id), request.at), before and before.channel_id


def stop(connection: Connection, request: Request) -> int | None:
    """Gives the channel that was tracked. Its results stay."""
    before = tracking.of_server(connection, request.server_id, lock=True)
    tracking.remove(connection, request.server_id)
    timers.set_to(connection, Timer(TIMER, request.server_id), None)
    return before and before.channel_id


def count_new(connection: Connection, server_id: int, channel_id: int, post: Post, now: int) -> bool:
    """Count a message as it arrives. False if its channel turns out not to be tracked."""
    tracked = tracking.of_server(connection, server_id)
    if tracked is None or tracked.channel_id != channel_id:
        return False
    nyt_counting.count_all(connection, server_id, [post], now)
    return True


def current(connection: Connection, request: Request, channel_id: int) -> TrackedChannel:
    tracked = tracking.of_server(connection, request.server_id, lock=True)
    if tracked is None or tracked.channel_id != channel_id:
        raise NotTracked
    return tracked


def start_reading(connection: Connection, request: Request, channel_id: int) -> TrackedChannel:
    """Carry on from the place reached or, once it has all been read, begin again."""
    tracked = current(connection, request, channel_id)
    if tracked.history == History.READ:
        tracked = TrackedChannel(channel_id)
    return _save(connection, request.server_id, tracked._replace(history=History.READING), request.at)


def pause_reading(connection: Connection, request: Request, channel_id: int) -> TrackedChannel:
    tracked = current(connection, request, channel_id)
    if tracked.history != History.READING:
        return tracked
    return _save(connection, request.server_id, tracked._replace(history=History.PAUSED), request.at)


def show_progress_in(
    connection: Connection, request: Request, token: str, message_id: int, locale: str
) -> TrackedChannel | None:
    """Have the reading keep this message up to date. Gives the state at present, with that message."""
    tracked = tracking.of_server(connection, request.server_id, lock=True)
    if tracked is None:
        return None
    progress = ProgressMessage(token, message_id, locale, request.at + _TOKEN_SECONDS)
    return _save(connection, request.server_id, tracked._replace(progress=progress), request.at)


def next_to_read(connection: Connection, server_id: int, now: int) -> TrackedChannel | None:
    """For a timer that has come due. This also drops an expired token while Discord gives no pages."""
    tracked = tracking.of_server(connection, server_id, lock=True)
    if tracked and tracked.history == History.READING:
        tracking.save(connection, server_id, _without_expired_token(tracked, now))
        return tracked
    timers.set_to(connection, Timer(TIMER, server_id), None)
    return None


def count_page(
    connection: Connection, server_id: int, asked: TrackedChannel, page: Page | None, now: int
) -> TrackedChannel | None:
    """Count the page that follows `asked`; None is a page that the bot may not see. Gives the new state, if any."""
    tracked = tracking.of_server(connection, server_id, lock=True)
    if tracked is None or tracked._replace(progress=None) != asked._replace(progress=None):
        return None  # an admin, or another process, came in between
    if page is None:
        return _save(connection, server_id, tracked._replace(history=History.BLOCKED), now)
    counted = nyt_counting.count_all(connection, server_id, reversed(page.posts), now)
    is_last = len(page.posts) < PAGE_SIZE or page.posts[-1].posted_at < _FIRST_PUZZLE_AT
    tracked = tracked._replace(
        history=History.READ if is_last else History.READING,
        oldest_read=page.oldest_id or tracked.oldest_read,
        messages_read=tracked.messages_read + len(page.posts),
        results_added=tracked.results_added + len(counted.results.get(Verdict.ADDED, [])),
        names_unmatched=tracked.names_unmatched + len(counted.unmatched),
    )
    return _save(connection, server_id, tracked, now)


def _save(connection: Connection, server_id: int, tracked: TrackedChannel, now: int) -> TrackedChannel:
    """The timer runs only while the history is being read, and a token is stored only while it is of use."""
    tracked = _without_expired_token(tracked, now)
    if tracked.history == History.READING:
        tracking.save(connection, server_id, tracked)
        timers.set_to(connection, Timer(TIMER, server_id), now)
    else:
        tracking.save(connection, server_id, tracked._replace(progress=None))
        timers.set_to(connection, Timer(TIMER, server_id), None)
    return tracked


def _without_expired_token(tracked: TrackedChannel, now: int) -> TrackedChannel:
    return tracked._replace(progress=None) if tracked.progress and tracked.progress.until <= now else tracked
