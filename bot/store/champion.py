"""A server's champion role, and who holds it."""

from collections.abc import Collection
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, delete, select, update

from bot.store.engine import upsert
from bot.store.schema import champion_roles, champions

_champion = champions.c


class ChampionRole(NamedTuple):
    role_id: int
    week: date | None = None  # the Monday of the last week whose winners were chosen


class Holding(StrEnum):
    TO_GIVE = "to_give"
    HELD = "held"
    TO_TAKE = "to_take"
    TO_ERASE = "to_erase"  # to take from a player who erased their data, so the row goes even if Discord refuses


class Holder(NamedTuple):
    server_id: int
    player_id: int
    role_id: int
    state: Holding
    problem: str | None = None


def role_of(connection: Connection, server_id: int) -> ChampionRole | None:
    chosen = select(*champion_roles.c[ChampionRole._fields]).where(champion_roles.c.server_id == server_id)
    row = connection.execute(chosen).first()
    return ChampionRole(*row) if row else None


def set_role(connection: Connection, server_id: int, role: ChampionRole | None) -> None:
    if role:
        upsert(connection, champion_roles, {"server_id": server_id, **role._asdict()})
    else:
        connection.execute(delete(champion_roles).where(champion_roles.c.server_id == server_id))


def holders_in(connection: Connection, server_id: int) -> list[Holder]:
    return _holders(connection, _champion.server_id == server_id)


def holdings_of(connection: Connection, player_id: int) -> list[Holder]:
    return _holders(connection, _champion.player_id == player_id)


def save(connection: Connection, holder: Holder) -> None:
    upsert(connection, champions, holder._asdict())


def mark_all_to_take(connection: Connection, server_id: int, *, besides: Collection[int] = ()) -> None:
    wanted = _champion.state.in_([Holding.TO_GIVE, Holding.HELD])
    marked = update(champions).where(_champion.server_id == server_id, wanted, _champion.player_id.not_in(besides))
    connection.execute(marked.values(state=Holding.TO_TAKE, problem=None))


def forget(connection: Connection, holder: Holder) -> None:
    connection.execute(delete(champions).where(_is(holder)))


def _holders(connection: Connection, condition: ColumnElement[bool]) -> list[Holder]:
    rows = connection.execute(select(champions).where(condition).order_by(*champions.primary_key))
    return [Holder(row.server_id, row.player_id, row.role_id, Holding(row.state), row.problem) for row in rows]


def _is(holder: Holder) -> ColumnElement[bool]:
    return and_(*(column == getattr(holder, column.name) for column in champions.primary_key))
