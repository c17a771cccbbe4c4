"""Work to do at a set time, kept as rows so that it survives restarts and any process can do it.

A process leases a timer that is due, which moves it a little into the future. The work must then set or cancel the
timer. If it fails, or the process dies, the timer comes due again.
"""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, delete, func, or_, select, tuple_, update

from bot.store.engine import insert_new, upsert
from bot.store.schema import timers

LEASE_SECONDS = 30
# Nothing is set this far ahead, except by a clock that was wrong. Such a timer is due, so that it gets set again.
FURTHEST_SECONDS = 9 * 86400
_RETRY_SECONDS = (30, 120, 600, 3600, 6 * 3600, 86400)


class Timer(NamedTuple):
    kind: str
    server_id: int
    subject_id: int = 0


_KEY = timers.c[Timer._fields]


def set_to(connection: Connection, timer: Timer, due_at: int | None) -> None:
    """With None, cancel it."""
    if due_at is None:
        connection.execute(delete(timers).where(_is(timer)))
    else:
        upsert(connection, timers, {**timer._asdict(), "due_at": due_at})


def postpone(connection: Connection, timer: Timer, due_at: int) -> None:
    """Unless it has been cancelled."""
    connection.execute(update(timers).where(_is(timer)).values(due_at=due_at))


def back_off(connection: Connection, timer: Timer, now: int) -> None:
    """After a failure. Each waits longer than the one before, and in the end the timer is cancelled."""
    counted = update(timers).where(_is(timer)).values(failures=timers.c.failures + 1)
    if failures := connection.scalar(counted.returning(timers.c.failures)):
        set_to(connection, timer, now + _RETRY_SECONDS[failures - 1] if failures <= len(_RETRY_SECONDS) else None)


def set_if_new(connection: Connection, timer: Timer, due_at: int) -> None:
    insert_new(connection, timers, {**timer._asdict(), "due_at": due_at})


def first_subject(connection: Connection, kind: str, due_by: int) -> int | None:
    query = select(func.min(timers.c.subject_id)).where(timers.c.kind == kind, timers.c.due_at <= due_by)
    lowest: int | None = connection.scalar(query)
    return lowest


def set_no_later_than(connection: Connection, timer: Timer, due_at: int) -> None:
    if not insert_new(connection, timers, {**timer._asdict(), "due_at": due_at}):
        connection.execute(update(timers).where(_is(timer), timers.c.due_at > due_at).values(due_at=due_at))


def due_at(connection: Connection, timer: Timer) -> int | None:
    moment: int | None = connection.scalar(select(timers.c.due_at).where(_is(timer)))
    return moment


def kinds_due(connection: Connection, now: int) -> set[str]:
    return set(connection.scalars(select(timers.c.kind).where(_is_due(now)).distinct()))


def lease(connection: Connection, kind: str, now: int, most: int) -> list[Timer]:
    """Take the timers of a kind that have waited longest. No other process gets the same ones."""
    oldest = select(*_KEY).where(timers.c.kind == kind, _is_due(now)).order_by(timers.c.due_at).limit(most)
    taken = update(timers).where(tuple_(*_KEY).in_(oldest), _is_due(now)).values(due_at=now + LEASE_SECONDS)
    return [Timer(*row) for row in connection.execute(taken.returning(*_KEY))]


def _is(timer: Timer) -> ColumnElement[bool]:
    return and_(*(column == value for column, value in zip(_KEY, timer, strict=True)))


def _is_due(now: int) -> ColumnElement[bool]:
    return or_(timers.c.due_at <= now, timers.c.due_at > now + FURTHEST_SECONDS)
