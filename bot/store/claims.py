"""The messages that may be on their way, so that none is sent twice. `bot.delivery.once` has the protocol."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, delete, exists, select, update

from bot.store.engine import insert_new
from bot.store.schema import claims
from bot.store.timers import Timer

UNCONFIRMED = "unconfirmed"


class Sending(NamedTuple):
    """What became of a message."""

    channel_id: int | None = None  # where it arrived
    problem: str | None = None  # `UNCONFIRMED`, or the code with which Discord refused it
    message_id: int | None = None

    @property
    def was_refused(self) -> bool:
        return self.problem not in (None, UNCONFIRMED)


def claim(connection: Connection, timer: Timer, occasion: str, now: int) -> int:
    """Note an attempt. Returns the time of the first for this occasion that may have arrived, which may be this one."""
    connection.execute(delete(claims).where(_is(timer), claims.c.occasion != occasion))
    insert_new(connection, claims, {**timer._asdict(), "occasion": occasion, "claimed_at": now, "attempts": 0})
    counted = update(claims).where(_is(timer)).values(attempts=claims.c.attempts + 1)
    return int(connection.execute(counted.returning(claims.c.claimed_at)).scalar() or now)


def stands(connection: Connection, timer: Timer) -> bool:
    """Whether an attempt may have arrived."""
    return bool(connection.scalar(select(exists().where(_is(timer)))))


def withdraw(connection: Connection, timer: Timer) -> None:
    """For an attempt that surely did not arrive. The claim stands if another may have."""
    connection.execute(update(claims).where(_is(timer)).values(attempts=claims.c.attempts - 1))
    connection.execute(delete(claims).where(_is(timer), claims.c.attempts <= 0))


def forget(connection: Connection, timer: Timer) -> None:
    connection.execute(delete(claims).where(_is(timer)))


def _is(timer: Timer) -> ColumnElement[bool]:
    return and_(*(claims.c[name] == value for name, value in timer._asdict().items()))
