"""Queries over results of the New York Times' Wordle, and their players' names."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection, Float, case, cast, delete, func, insert, select, union, update

from bot.store.engine import insert_new
from bot.store.players import timestamp
from bot.store.schema import games, moves, nyt_names, nyt_opt_outs, nyt_results
from bot.store.stats import Total

_result, _name = nyt_results.c, nyt_names.c


class NytResult(NamedTuple):
    player_id: int
    day: date
    guesses: int | None  # None for a loss
    from_summary: bool
    posted_at: int


_RESULTS = select(*_result[NytResult._fields])


def results_on(connection: Connection, server_id: int, days: Collection[date]) -> list[NytResult]:
    rows = connection.execute(_RESULTS.where(_result.server_id == server_id, _result.day.in_(days)))
    return list(map(NytResult._make, rows))


def results_of(connection: Connection, server_id: int, player_id: int) -> list[NytResult]:
    rows = connection.execute(_RESULTS.where(_result.server_id == server_id, _result.player_id == player_id))
    return list(map(NytResult._make, rows))


def add(connection: Connection, server_id: int, results: Collection[NytResult]) -> None:
    if results:
        connection.execute(insert(nyt_results), [{"server_id": server_id, **result._asdict()} for result in results])


def replace(connection: Connection, server_id: int, result: NytResult) -> None:
    same = (_result.server_id == server_id, _result.day == result.day, _result.player_id == result.player_id)
    connection.execute(update(nyt_results).where(*same).values(result._asdict()))


def totals(connection: Connection, server_id: int, first: date, last: date, points: Mapping[int, int]) -> list[Total]:
    """`points` gives a win's points by its guesses. The names are left out."""
    earned = func.sum(case(dict(points), value=_result.guesses, else_=0))
    by_player = (
        select(_result.player_id, earned, func.count(), cast(func.avg(_result.guesses), Float))
        .where(_result.server_id == server_id, _result.day.between(first, last))
        .group_by(_result.player_id)
    )
    return [Total(player_id, None, *figures) for player_id, *figures in connection.execute(by_player)]


def names(connection: Connection, server_id: int, player_ids: Collection[int]) -> dict[int, str]:
    theirs = select(_name.player_id, _name.name).where(_name.server_id == server_id, _name.player_id.in_(player_ids))
    return {row.player_id: row.name for row in connection.execute(theirs)}


def set_name(connection: Connection, server_id: int, player_id: int, name: str) -> None:
    if not insert_new(connection, nyt_names, {"server_id": server_id, "player_id": player_id, "name": name}):
        theirs = (_name.server_id == server_id, _name.player_id == player_id)
        connection.execute(update(nyt_names).where(*theirs).values(name=name))


def known_names(connection: Connection, server_id: int, daily_since: date, since: int) -> defaultdict[int, set[str]]:
    """The names of everyone who has a result in a server, or has played one of the bot's own games there lately."""
    here, starters = games.c.server_id == server_id, select(games.c.starter_id, games.c.starter_name)
    other_games = (here, games.c.day.is_(None), games.c.started_at >= since)
    everyone = union(
        select(_name.player_id, _name.name).where(_name.server_id == server_id),
        starters.where(here, games.c.day >= daily_since),
        starters.where(*other_games),
        select(moves.c.player_id, moves.c.player_name).join_from(moves, games).where(*other_games),
    )
    known = defaultdict(set)
    for player_id, name in connection.execute(everyone):
        if player_id and name:
            known[player_id].add(name)
    return known


def export(connection: Connection, player_id: int) -> dict[str, object]:
    results = select(nyt_results).where(_result.player_id == player_id).order_by(_result.server_id, _result.day)
    own_names = select(nyt_names).where(_name.player_id == player_id).order_by(_name.server_id)
    return {
        "results": [
            {
                "server_id": str(row.server_id),
                "day": row.day.isoformat(),
                "won": row.guesses is not None,
                "guesses": row.guesses,
                "source": "summary" if row.from_summary else "share",
                "posted_at": timestamp(row.posted_at),
            }
            for row in connection.execute(results)
        ],
        "names": [{"server_id": str(row.server_id), "name": row.name} for row in connection.execute(own_names)],
        "opted_out": bool(opted_out(connection, [player_id])),
    }


def erase(connection: Connection, player_id: int) -> None:
    connection.execute(delete(nyt_results).where(_result.player_id == player_id))
    connection.execute(delete(nyt_names).where(_name.player_id == player_id))


def opt_out(connection: Connection, player_id: int) -> None:
    insert_new(connection, nyt_opt_outs, {"digest": _digest(player_id)})


def opt_in(connection: Connection, player_id: int) -> None:
    connection.execute(delete(nyt_opt_outs).where(nyt_opt_outs.c.digest == _digest(player_id)))


def opted_out(connection: Connection, player_ids: Collection[int]) -> set[int]:
    by_digest = {_digest(player_id): player_id for player_id in player_ids}
    found = connection.scalars(select(nyt_opt_outs.c.digest).where(nyt_opt_outs.c.digest.in_(by_digest)))
    return {by_digest[digest] for digest in found}


def _digest(player_id: int) -> str:
    return hashlib.sha256(str(player_id).encode()).hexdigest()
