"""What admins have voided or excluded. Change it only with the player's lock held."""

from collections.abc import Collection
from datetime import date
from enum import Enum, auto

from sqlalchemy import Connection, Select, Table, delete, select, update

from bot.store import counting, digests
from bot.store.engine import insert_new
from bot.store.schema import excluded_players, nyt_results, nyt_voided, racers, races, results

_excluded, _voided = excluded_players.c, nyt_voided.c


class KeptOut(Enum):
    """Why a result is in no ranking."""

    VOIDED = auto()
    EXCLUDED = auto()


def excluded(connection: Connection, server_id: int) -> set[int]:
    return set(connection.scalars(select(_excluded.player_id).where(_excluded.server_id == server_id)))


def is_excluded(connection: Connection, server_id: int, player_id: int) -> bool:
    """Also if they have erased their data since."""
    erased = digests.noted(connection, [_exclusion(server_id, player_id)])
    return bool(erased) or player_id in excluded(connection, server_id)


def set_excluded(connection: Connection, server_id: int, player_id: int, is_out: bool) -> None:
    digests.forget(connection, _exclusion(server_id, player_id))
    _set_row(connection, excluded_players, {"server_id": server_id, "player_id": player_id}, is_out)


def void_daily(connection: Connection, server_id: int, player_id: int, game_id: int, voided: bool) -> date | None:
    """Returns its date, or None if there is no such result."""
    own = (results.c.server_id == server_id, results.c.player_id == player_id, results.c.game_id == game_id)
    changed = update(results).where(*own, results.c.day.is_not(None)).values(voided=voided)
    day: date | None = connection.scalar(changed.returning(results.c.day))
    return day


def void_race(connection: Connection, server_id: int, player_id: int, race_id: int, voided: bool) -> bool:
    """False if there is no such result."""
    here = select(races.c.id).where(races.c.id == race_id, races.c.server_id == server_id)
    own = update(racers).where(racers.c.race_id.in_(here), racers.c.player_id == player_id)
    return bool(connection.execute(own.values(voided=voided)).rowcount)


def void_share(connection: Connection, server_id: int, player_id: int, day: date, voided: bool) -> bool:
    """False if there is no such result."""
    key = {"server_id": server_id, "player_id": player_id, "day": day}
    if connection.execute(select(nyt_results).filter_by(**key)).first() is None:
        return False
    _set_row(connection, nyt_voided, key, voided)
    return True


def of_daily(connection: Connection, server_id: int, game_id: int) -> KeptOut | None:
    its = select(results.c.player_id, results.c.voided).where(results.c.game_id == game_id)
    return next(iter(_kept_out(connection, server_id, its).values()), None)


def of_race(connection: Connection, server_id: int, race_id: int) -> dict[int, KeptOut]:
    """By player."""
    its = select(racers.c.player_id, racers.c.voided).where(racers.c.race_id == race_id)
    return _kept_out(connection, server_id, its)


def of_shares(
    connection: Connection, server_id: int, shares: Collection[tuple[int, date]]
) -> dict[tuple[int, date], KeptOut]:
    """By player and date."""
    on_dates = (_voided.server_id == server_id, _voided.day.in_({day for _, day in shares}))
    voided = {(row.player_id, row.day) for row in connection.execute(select(nyt_voided).where(*on_dates))}
    out = excluded(connection, server_id)
    of_excluded = {(player_id, day): KeptOut.EXCLUDED for player_id, day in shares if player_id in out}
    return of_excluded | dict.fromkeys(voided.intersection(shares), KeptOut.VOIDED)


def export(connection: Connection, player_id: int) -> dict[str, object]:
    """Empty for most players."""
    servers = select(_excluded.server_id).where(_excluded.player_id == player_id).order_by(_excluded.server_id)
    found: dict[str, list[object]] = {"excluded_in_servers": list(map(str, connection.scalars(servers)))}
    for name, table in (("voided_dailies", results), ("voided_nyt_results", nyt_voided)):
        own = select(table.c.server_id, table.c.day).where(table.c.player_id == player_id).order_by("server_id", "day")
        rows = connection.execute(own.where(results.c.voided) if table is results else own)
        found[name] = [{"server_id": str(server_id), "day": day.isoformat()} for server_id, day in rows]
    return {name: items for name, items in found.items() if items}


def erase(connection: Connection, player_id: int, expires_at: int) -> bool:
    """Each exclusion and voided share leaves a digest, for `bring_back`. True if there were any."""
    exclusions = delete(excluded_players).where(_excluded.player_id == player_id).returning(_excluded.server_id)
    voids = delete(nyt_voided).where(_voided.player_id == player_id).returning(_voided.server_id, _voided.day)
    facts = [_exclusion(server_id, player_id) for server_id in connection.scalars(exclusions).all()]
    facts += [_void(server_id, player_id, day) for server_id, day in connection.execute(voids).all()]
    for fact in facts:
        digests.note(connection, fact, expires_at)
    return bool(facts)


def bring_back(
    connection: Connection, server_id: int, player_ids: Collection[int], shares: Collection[tuple[int, date]] = ()
) -> None:
    """Turn digests into rows again, as these players start a game that ranks, or have these shares counted."""
    rows: dict[digests.Fact, tuple[Table, dict[str, object]]] = {
        _exclusion(server_id, player_id): (excluded_players, {"player_id": player_id}) for player_id in player_ids
    }
    for player_id, day in shares:
        rows[_void(server_id, player_id, day)] = nyt_voided, {"player_id": player_id, "day": day}
    for fact in digests.noted(connection, rows):
        table, key = rows[fact]
        insert_new(connection, table, {"server_id": server_id, **key})
        digests.forget(connection, fact)


def _exclusion(server_id: int, player_id: int) -> digests.Fact:
    return "excluded", server_id, player_id


def _void(server_id: int, player_id: int, day: date) -> digests.Fact:
    return "voided", server_id, day, player_id


def _set_row(connection: Connection, table: Table, key: dict[str, object], present: bool) -> None:
    if present:
        insert_new(connection, table, key)
    else:
        connection.execute(delete(table).filter_by(**key))


def _kept_out(connection: Connection, server_id: int, players: Select[int, bool]) -> dict[int, KeptOut]:
    """`players` selects each player's id, and whether their result is voided."""
    player_id, is_voided = players.selected_columns.player_id, players.selected_columns.voided
    rows = connection.execute(players.where(is_voided | ~counting.not_excluded(server_id, player_id)))
    return {player: KeptOut.VOIDED if voided else KeptOut.EXCLUDED for player, voided in rows}
