"""Which recaps are due, and the claim that lets each go out once.

A process leases a server, claims its recap, posts it with a nonce, and settles the claim. A claim that is never
settled leaves the post in doubt. It is sent again only while Discord remembers the nonce, so it is never doubled.
"""

from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection, select, update

from bot.service.calendar import DAY
from bot.store import dailies, schema, servers, stats
from bot.store.dailies import Finishers
from bot.store.servers import ServerSettings

LEASE_SECONDS = 30
MOST_REFUSALS = 3
_NONCE_SECONDS = 120  # Discord says "a few minutes"
_UNCONFIRMED = "Discord never confirmed it, and I did not risk posting it twice"

_server = schema.servers.c


class Recap(NamedTuple):
    """Yesterday's puzzle."""

    day: date
    number: int
    word: str | None  # None while someone can still play it
    finishers: Finishers
    streak: int


class Claim(NamedTuple):
    server_id: int
    channel_id: int
    day: date
    in_doubt: bool  # an earlier try may have arrived
    yesterday: Recap | None  # None if nobody opened yesterday's puzzle


def due(connection: Connection, now: int, most: int) -> list[int]:
    waiting = select(_server.id).where(_server.recap_due <= now, _server.left_at.is_(None))
    return list(connection.scalars(waiting.order_by(_server.recap_due).limit(most)))


def lease(connection: Connection, now: int, most: int) -> list[int]:
    """Take servers whose recap is due. Whatever goes wrong with one, it goes to the back of the queue."""
    taken = update(schema.servers).where(_server.id.in_(due(connection, now, most)), _server.recap_due <= now)
    return list(connection.scalars(taken.values(recap_due=now + LEASE_SECONDS).returning(_server.id)))


def claim(connection: Connection, server_id: int, now: int) -> Claim | None:
    """What to post in a leased server, if anything."""
    settings = servers.settings(connection, server_id, to_change=True)
    if settings.recap_channel_id is None:
        return None
    today, claimed_at = settings.calendar.today(now), settings.recap_claimed_at
    if claimed_at is not None and settings.calendar.today(claimed_at) != today:
        claimed_at = None  # that was another day's post
    if settings.recap_day and settings.recap_day >= today:
        servers.save(connection, server_id, _done(settings, today, now))
        return None
    if claimed_at is not None and now - claimed_at > _NONCE_SECONDS:
        servers.save(connection, server_id, _done(settings, today, now)._replace(recap_problem=_UNCONFIRMED))
        return None
    # The post gives yesterday's word away, so no slow request or change of time zone may open that date again.
    servers.save(connection, server_id, settings._replace(recap_claimed_at=claimed_at or now, earliest_day=today))
    yesterday = _summary(connection, server_id, today - DAY, now)
    return Claim(server_id, settings.recap_channel_id, today, claimed_at is not None, yesterday)


def posted(connection: Connection, claimed: Claim, now: int) -> None:
    settings = _done(servers.settings(connection, claimed.server_id, to_change=True), claimed.day, now)
    servers.save(connection, claimed.server_id, settings._replace(recap_refusals=0, recap_problem=None))


def refused(connection: Connection, claimed: Claim, now: int, reason: str) -> None:
    """The next try is tomorrow's, unless an admin asks for today's again."""
    before = servers.settings(connection, claimed.server_id, to_change=True)
    after = _done(before, claimed.day, now)._replace(recap_refusals=before.recap_refusals + 1, recap_problem=reason)
    if not claimed.in_doubt:
        after = after._replace(recap_day=before.recap_day)
    if after.recap_refusals >= MOST_REFUSALS:
        after = after._replace(recap_due=None)
    servers.save(connection, claimed.server_id, after)


def release(connection: Connection, claimed: Claim) -> None:
    """This try did not arrive. There is another when the lease ends."""
    if not claimed.in_doubt:
        connection.execute(update(schema.servers).where(_server.id == claimed.server_id).values(recap_claimed_at=None))


def _summary(connection: Connection, server_id: int, day: date, now: int) -> Recap | None:
    puzzle = dailies.puzzle_of(connection, server_id, day)
    if puzzle is None:
        return None
    still_played = dailies.still_played(connection, server_id, day, now)
    word = None if still_played else puzzle.word
    streak = stats.group_streak(connection, server_id, day, still_played=still_played)
    return Recap(day, puzzle.number, word, dailies.finishers(connection, server_id, day), streak)


def _done(settings: ServerSettings, day: date, now: int) -> ServerSettings:
    settings = settings._replace(recap_day=max(day, settings.recap_day or day), recap_claimed_at=None)
    return settings._replace(recap_due=settings.next_recap(now))
