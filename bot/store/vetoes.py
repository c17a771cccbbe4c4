"""The words that a server keeps out of its answers and hints."""

from typing import NamedTuple

from sqlalchemy import BigInteger, Connection, bindparam, cast, delete, func, null, select, union_all

from bot.store.engine import insert_new
from bot.store.records import Request, StoredGame
from bot.store.schema import lifted_vetoes, vetoes

_veto, _lifted = vetoes.c, lifted_vetoes.c
_ours, _our_lifted = _veto.server_id == bindparam("server"), _lifted.server_id == bindparam("server")
_NOW = union_all(
    select(_veto.word, _veto.interaction_id).where(_ours),
    select(null(), cast(func.max(_lifted.lifted_by), BigInteger)).where(_our_lifted),
)
_THEN = union_all(
    select(_veto.word).where(_ours, _veto.interaction_id <= bindparam("last")),
    select(_lifted.word).where(
        _our_lifted, _lifted.vetoed_by <= bindparam("last"), _lifted.lifted_by > bindparam("last")
    ),
)


class Vetoes(NamedTuple):
    words: frozenset[str]
    last_veto: int  # see `StoredGame`


def in_force(connection: Connection, server_id: int) -> Vetoes:
    rows = connection.execute(_NOW, {"server": server_id}).all()
    return Vetoes(frozenset(word for word, _ in rows if word), max(changed_by or 0 for _, changed_by in rows))


def of_game(connection: Connection, stored: StoredGame) -> frozenset[str]:
    """Those that were in force when its word was drawn."""
    return as_of(connection, stored.server_id, stored.last_veto)


def as_of(connection: Connection, server_id: int, last_veto: int) -> frozenset[str]:
    return frozenset(connection.scalars(_THEN, {"server": server_id, "last": last_veto}))


def as_shown(connection: Connection, server_id: int) -> dict[str, str | None]:
    """Each word in force, with its spelling in capitals if that was stored."""
    return dict(connection.execute(select(_veto.word, _veto.shown).where(_ours), {"server": server_id}).all())


def add(connection: Connection, request: Request, word: str, shown: str) -> None:
    insert_new(
        connection, vetoes, {"server_id": request.server_id, "word": word, "shown": shown, "interaction_id": request.id}
    )


def lift(connection: Connection, request: Request, word: str) -> None:
    lifted = delete(vetoes).where(_ours, _veto.word == word).returning(_veto.interaction_id)
    if vetoed_by := connection.scalar(lifted, {"server": request.server_id}):
        values = {"server_id": request.server_id, "lifted_by": request.id, "vetoed_by": vetoed_by, "word": word}
        insert_new(connection, lifted_vetoes, values)
