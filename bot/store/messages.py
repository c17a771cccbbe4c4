"""The messages that the bot will edit or delete later. Each is kept under the timer whose work that is."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, select, update

from bot.store import direct
from bot.store.engine import insert_new, upsert
from bot.store.schema import messages
from bot.store.timers import Timer

TOKEN_SECONDS = 15 * 60 - 10  # Discord honours an interaction's token for 15 minutes

_message = messages.c


class SentMessage(NamedTuple):
    message_id: int
    channel_id: int | None  # None where only the token can reach it: it is private, or the bot is not there
    token: str | None = None  # of the interaction that made it
    token_expires_at: int | None = None
    moves_shown: int = 0  # by a board
    locale: str | None = None  # of a private message


_of_timer = [_message[name] == bindparam(f"its_{name}") for name in Timer._fields]
_this = (*_of_timer, _message.message_id == bindparam("message"))
_FIND = select(*_message[SentMessage._fields]).where(*_of_timer)
_LOCKED = _FIND.with_for_update()


def find(connection: Connection, timer: Timer, *, lock: bool = False) -> SentMessage | None:
    rows = direct.rows(connection, _LOCKED if lock else _FIND, _key(timer))
    return SentMessage(*rows[0]) if rows else None


def keep(connection: Connection, timer: Timer, message: SentMessage) -> None:
    upsert(connection, messages, timer._asdict() | message._asdict())


def keep_if_first(connection: Connection, timer: Timer, message: SentMessage) -> bool:
    return insert_new(connection, messages, timer._asdict() | message._asdict())


def forget(connection: Connection, timer: Timer, message_id: int | None = None) -> None:
    """With an id, only if that is still the one kept."""
    connection.execute(
        delete(messages).where(*(_this if message_id else _of_timer)), _key(timer) | {"message": message_id}
    )


def forget_token(connection: Connection, timer: Timer, message_id: int) -> None:
    without = update(messages).where(*_this).values(token=None, token_expires_at=None)
    connection.execute(without, _key(timer) | {"message": message_id})


def forget_expired(connection: Connection, now: int) -> None:
    expired = _message.token_expires_at <= now
    connection.execute(update(messages).where(expired).values(token=None, token_expires_at=None))
    connection.execute(delete(messages).where(_message.token.is_(None), _message.channel_id.is_(None)))


def forget_all_in(connection: Connection, server_id: int) -> None:
    connection.execute(delete(messages).where(_message.server_id == server_id))


def _key(timer: Timer) -> dict[str, object]:
    return {"its_kind": timer.kind, "its_server_id": timer.server_id, "its_subject_id": timer.subject_id}
