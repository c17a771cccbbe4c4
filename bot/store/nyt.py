"""Queries over results of the New York Times' Wordle, and their players' names."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection, Float, Table, bindparam, case, cast, delete, func, insert, select, union

from bot.store import counting, digests, players
from bot.store.engine import upsert
from bot.store.schema import games, moves, nyt_names, nyt_results, nyt_set_aside, nyt_summaries
from bot.store.stats import Total
from wordle.summary_dates import Summary

_result, _name = nyt_results.c, nyt_names.c


class NytResult(NamedTuple):
    player_id: int
    day: date
    guesses: int | None  # None for a loss
    from_summary: bool
    posted_at: int  # or when its player last edited it
    typed: bool = False  # a share with no squares


def lock(connection: Connection, server_id: int) -> None:
    """One count or removal at a time in a server. Take it before any player's lock."""
    players.lock(connection, server_id)  # Discord never gives a server and a user the same id


def results_on(connection: Connection, server_id: int, days: Collection[date]) -> list[tuple[NytResult, bool]]:
    """Each with whether it counts, or is set aside."""
    return [
        (NytResult._make(row), table is nyt_results)
        for table in (nyt_results, nyt_set_aside)
        if days
        for row in connection.execute(
            select(*table.c[NytResult._fields]).where(table.c.server_id == server_id, table.c.day.in_(days))
        )
    ]


def results_of(connection: Connection, server_id: int, player_id: int) -> list[NytResult]:
    theirs = select(*_result[NytResult._fields]).where(_result.server_id == server_id, _result.player_id == player_id)
    return list(map(NytResult._make, connection.execute(theirs.where(counting.NYT_NOT_VOIDED))))


def add(
    connection: Connection, server_id: int, counted: Collection[NytResult], set_aside: Collection[NytResult]
) -> None:
    _insert(connection, nyt_results, server_id, counted)
    _insert(connection, nyt_set_aside, server_id, set_aside)


def clear(connection: Connection, server_id: int, players_and_days: Collection[tuple[int, date]]) -> None:
    if keys := [{"player": player_id, "date": day} for player_id, day in players_and_days]:
        for table in (nyt_results, nyt_set_aside):
            theirs = (table.c.player_id == bindparam("player"), table.c.day == bindparam("date"))
            connection.execute(delete(table).where(table.c.server_id == server_id, *theirs), keys)


def summaries(connection: Connection, server_id: int) -> list[Summary]:
    its = select(*nyt_summaries.c[Summary._fields]).where(nyt_summaries.c.server_id == server_id)
    return list(map(Summary._make, connection.execute(its)))


def add_summaries(connection: Connection, server_id: int, new: Collection[Summary]) -> None:
    _insert(connection, nyt_summaries, server_id, new)


def totals(connection: Connection, server_id: int, first: date, last: date, points: Mapping[int, int]) -> list[Total]:
    """`points` gives a win's points by its guesses. The names are left out."""
    earned = func.sum(case(dict(points), value=_result.guesses, else_=0))
    by_player = (
        select(
            _result.player_id, earned, func.count(), cast(func.avg(_result.guesses), Float), func.count(_result.guesses)
        )
        .where(_result.server_id == server_id, _result.day.between(first, last))
        .where(counting.NYT_NOT_VOIDED, counting.not_excluded(server_id, _result.player_id))
        .group_by(_result.player_id)
    )
    return [Total(player_id, None, *figures) for player_id, *figures in connection.execute(by_player)]


def names(connection: Connection, server_id: int, player_ids: Collection[int]) -> dict[int, str]:
    theirs = select(_name.player_id, _name.name).where(_name.server_id == server_id, _name.player_id.in_(player_ids))
    return {row.player_id: row.name for row in connection.execute(theirs)}


def set_name(connection: Connection, server_id: int, player_id: int, name: str) -> None:
    upsert(connection, nyt_names, {"server_id": server_id, "player_id": player_id, "name": name})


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
    own_names = select(nyt_names).where(_name.player_id == player_id).order_by(_name.server_id)
    return {
        "results": _exported(connection, nyt_results, player_id),
        "results_not_counted": _exported(connection, nyt_set_aside, player_id),
        "names": [{"server_id": str(row.server_id), "name": row.name} for row in connection.execute(own_names)],
        "opted_out": bool(opted_out(connection, [player_id])),
    }


def erase(connection: Connection, player_id: int) -> None:
    for table in (nyt_results, nyt_set_aside, nyt_names):
        connection.execute(delete(table).where(table.c.player_id == player_id))


def opt_out(connection: Connection, player_id: int) -> None:
    digests.note(connection, (player_id,))


def opt_in(connection: Connection, player_id: int) -> None:
    digests.forget(connection, (player_id,))


def opted_out(connection: Connection, player_ids: Collection[int]) -> set[int]:
    noted = digests.noted(connection, [(player_id,) for player_id in player_ids])
    return {player_id for player_id in player_ids if (player_id,) in noted}


def _insert(connection: Connection, table: Table, server_id: int, rows: Collection[NytResult | Summary]) -> None:
    if rows:
        connection.execute(insert(table), [{"server_id": server_id, **row._asdict()} for row in rows])


def _exported(connection: Connection, table: Table, player_id: int) -> list[dict[str, object]]:
    theirs = select(table).where(table.c.player_id == player_id).order_by(*table.c["server_id", "day", "posted_at"])
    return [
        {
            "server_id": str(row.server_id),
            "day": row.day.isoformat(),
            "won": row.guesses is not None,
            "guesses": row.guesses,
            "source": "summary" if row.from_summary else "share",
            "typed_without_squares": row.typed,
            "posted_at": players.timestamp(row.posted_at),
        }
        for row in connection.execute(theirs)
    ]
