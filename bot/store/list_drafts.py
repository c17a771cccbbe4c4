"""Uploaded files that wait to be saved as word lists. A draft names no player."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, select, update

from bot.store.engine import insert_new
from bot.store.schema import list_drafts

_draft = list_drafts.c


class Draft(NamedTuple):
    number: int  # the id of the interaction that uploaded it
    name: str
    expires_at: int
    file_name: str
    file: bytes
    language: str
    word_column: str | None  # this and the next two are None until an admin chooses
    meaning_column: str | None
    has_heading: bool | None


class Shown(NamedTuple):
    """What a draft's latest preview showed."""

    name: str
    preview_id: int  # the id of the interaction that the preview answered
    language: str
    words: str  # with spaces between
    meanings: Mapping[str, str]


def add(connection: Connection, server_id: int, draft: Draft, shown: Shown) -> None:
    insert_new(connection, list_drafts, {"server_id": server_id, **draft._asdict(), **_values(shown)})


def change(connection: Connection, server_id: int, draft: Draft, shown: Shown) -> bool:
    """Store another reading of its file. False if the draft has gone."""
    chosen = {name: getattr(draft, name) for name in ("word_column", "meaning_column", "has_heading")}
    changed = update(list_drafts).where(_this(server_id, draft.number)).values(**chosen, **_values(shown))
    return bool(connection.execute(changed).rowcount)


def find(connection: Connection, server_id: int, number: int, now: int) -> Draft | None:
    query = select(*_draft[Draft._fields]).where(_this(server_id, number), _draft.expires_at > now)
    row = connection.execute(query).first()
    return Draft(*row) if row else None


def last_shown(connection: Connection, server_id: int, number: int, now: int) -> Shown | None:
    query = select(*_draft[Shown._fields]).where(_this(server_id, number), _draft.expires_at > now)
    row = connection.execute(query).first()
    return Shown(*row)._replace(meanings=json.loads(row.meanings)) if row else None


def remove(connection: Connection, server_id: int, number: int) -> None:
    connection.execute(delete(list_drafts).where(_this(server_id, number)))


def keep_newest(connection: Connection, server_id: int, count: int) -> None:
    ours = _draft.server_id == server_id
    newest = select(_draft.number).where(ours).order_by(_draft.number.desc()).limit(count)
    connection.execute(delete(list_drafts).where(ours, _draft.number.not_in(newest)))


def forget_expired(connection: Connection, now: int) -> None:
    connection.execute(delete(list_drafts).where(_draft.expires_at <= now))


def _this(server_id: int, number: int) -> ColumnElement[bool]:
    return (_draft.server_id == server_id) & (_draft.number == number)


def _values(shown: Shown) -> dict[str, object]:
    return shown._asdict() | {"meanings": json.dumps(shown.meanings, ensure_ascii=False)}
