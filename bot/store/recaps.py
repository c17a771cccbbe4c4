"""Which recaps are due, and the claim that lets each go out once.

A process claims a recap, posts it with a nonce, and settles the claim. If it dies in between, the post may or may
not have arrived. It is sent again only while Discord still remembers the nonce, so it is never doubled.
"""

from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection, select

from bot.calendar import DAY
from bot.store import dailies, schema, servers, stats
from bot.store.dailies import Finishers
from bot.store.servers import ServerSettings

LEASE_SECONDS = 30
MOST_REFUSALS = 3
_NONCE_SECONDS = 120  # Discord says "a few minutes"


class Claim(NamedTuple):
    server_id: int
    channel_id: int
    day: date


class Recap(NamedTuple):
    """Yesterday's puzzle."""

    day: date
    number: int
    word: str | None  # None while someone can still play it
    finishers: Finishers
    streak: int


def due(connection: Connection, now: int, most: int) -> list[int]:
    server = schema.servers.c
    waiting = select(server.id).where(server.recap_due <= now, server.left_at.is_(None)).order_by(server.recap_due)
    return list(connection.scalars(waiting.limit(most)))


def claim_due(connection: Connection, now: int, most: int) -> list[Claim]:
    claims = (_claim(connection, server_id, now) for server_id in sorted(due(connection, now, most)))
    return [claim for claim in claims if claim]


def summary(connection: Connection, claimed: Claim, now: int) -> Recap | None:
    """None if nobody opened yesterday's puzzle."""
    server_id, day = claimed.server_id, claimed.day - DAY
    puzzle = dailies.puzzle_of(connection, server_id, day)
    if puzzle is None:
        return None
    word = None if dailies.still_played(connection, server_id, day, now) else puzzle.word
    streak = stats.group_streak(connection, server_id, day)
    return Recap(day, puzzle.number, word, dailies.finishers(connection, server_id, day), streak)


def settle(connection: Connection, claimed: Claim, now: int, refusal: str | None) -> None:
    """The post arrived, or Discord refused it. Either way the next one is tomorrow's."""
    settings = _done(servers.settings(connection, claimed.server_id, to_change=True), claimed.day, now)
    settings = settings._replace(recap_refusals=settings.recap_refusals + 1 if refusal else 0, recap_problem=refusal)
    if settings.recap_refusals >= MOST_REFUSALS:
        settings = settings._replace(recap_due=None)
    servers.save(connection, claimed.server_id, settings)


def release(connection: Connection, claimed: Claim) -> None:
    """The post did not arrive. It is tried again when the lease ends."""
    settings = servers.settings(connection, claimed.server_id, to_change=True)
    servers.save(connection, claimed.server_id, settings._replace(recap_claimed_at=None))


def _claim(connection: Connection, server_id: int, now: int) -> Claim | None:
    settings = servers.settings(connection, server_id, to_change=True)
    if settings.recap_channel_id is None or settings.recap_due is None or settings.recap_due > now:
        return None
    today, claimed_at = settings.calendar.today(now), settings.recap_claimed_at
    if claimed_at is None or settings.calendar.today(claimed_at) != today:
        claimed_at = now
    if now - claimed_at > _NONCE_SECONDS:
        servers.save(connection, server_id, _done(settings, today, now))
        return None
    servers.save(connection, server_id, settings._replace(recap_claimed_at=claimed_at, recap_due=now + LEASE_SECONDS))
    return Claim(server_id, settings.recap_channel_id, today)


def _done(settings: ServerSettings, day: date, now: int) -> ServerSettings:
    settings = settings._replace(recap_day=day, recap_claimed_at=None)
    return settings._replace(recap_due=settings.next_recap(now))
