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
from bot.store import messages, servers, timers, tracking
from bot.store.database import Connection
from bot.store.messages import SentMessage
from bot.store.records import Request
from bot.store.timers import Timer
from bot.store.tracking import History, TrackedChannel
from wordle.shares import day_of_puzzle

TIMER = "read_history"
_FIRST_PUZZLE_AT = Calendar().moment(day_of_puzzle(0), 0)


class Page(NamedTuple):
    """Messages from a channel's history, the newest first."""

    posts: Sequence[Post]
    oldest_id: int | None
    more_follow: bool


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
    _rest(connection, request.server_id)
    tracking.save(connection, request.server_id, TrackedChannel(channel_id))
    return TrackedChannel(channel_id), before and before.channel_id


def stop(connection: Connection, request: Request) -> int | None:
    """Gives the channel that was tracked. Its results stay."""
    before = tracking.of_server(connection, request.server_id, lock=True)
    tracking.remove(connection, request.server_id)
    _rest(connection, request.server_id)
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
    tracked = tracked._replace(history=History.READING)
    tracking.save(connection, request.server_id, tracked)
    timers.set_to(connection, Timer(TIMER, request.server_id), request.at)
    return tracked


def pause_reading(connection: Connection, request: Request, channel_id: int) -> TrackedChannel:
    tracked = current(connection, request, channel_id)
    if tracked.history == History.READING:
        tracked = tracked._replace(history=History.PAUSED)
        tracking.save(connection, request.server_id, tracked)
        _rest(connection, request.server_id)
    return tracked


def show_progress_in(connection: Connection, request: Request, message: SentMessage) -> None:
    """Have the reading keep this message up to date. A short history may have ended while it was sent."""
    timer = Timer(TIMER, request.server_id)
    tracking.of_server(connection, request.server_id, lock=True)
    messages.keep(connection, timer, message)
    if timers.due_at(connection, timer) is None:
        timers.set_to(connection, timer, request.at)


def progress(connection: Connection, timer: Timer) -> tuple[TrackedChannel | None, SentMessage | None]:
    return tracking.of_server(connection, timer.server_id), messages.find(connection, timer)


def after_showing(connection: Connection, server_id: int, shown: TrackedChannel | None, now: int) -> None:
    """The timer runs, and a token is stored, only while the history is being read."""
    tracked = tracking.of_server(connection, server_id, lock=True)
    if tracked != shown or (tracked and tracked.history == History.READING):
        timers.set_to(connection, Timer(TIMER, server_id), now)
    else:
        _rest(connection, server_id)


def count_page(
    connection: Connection, server_id: int, asked: TrackedChannel, page: Page | None, now: int
) -> TrackedChannel | None:
    """Count the page that follows `asked`; None is one that the bot may not see. Gives the state if it reads on."""
    tracked = tracking.of_server(connection, server_id, lock=True)
    if tracked is None or tracked != asked:
        return None  # an admin, or another process, came in between
    if page is None:
        tracking.save(connection, server_id, tracked._replace(history=History.BLOCKED))
        return None
    counted = nyt_counting.count_all(connection, server_id, reversed(page.posts), now)
    is_last = not page.more_follow or page.posts[-1].posted_at < _FIRST_PUZZLE_AT
    tracked = tracked._replace(
        history=History.READ if is_last else History.READING,
        oldest_read=page.oldest_id or tracked.oldest_read,
        messages_read=tracked.messages_read + len(page.posts),
        results_added=tracked.results_added + len(counted.results.get(Verdict.ADDED, [])),
        names_unmatched=tracked.names_unmatched + len(counted.unmatched),
    )
    tracking.save(connection, server_id, tracked)
    return None if is_last else tracked


def _rest(connection: Connection, server_id: int) -> None:
    timers.set_to(connection, Timer(TIMER, server_id), None)
    messages.forget(connection, Timer(TIMER, server_id))
