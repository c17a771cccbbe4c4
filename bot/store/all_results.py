"""A server's daily, race and New York Times results in one list, whether they count or not."""

from collections.abc import Iterator
from datetime import date
from typing import Any, Literal, NamedTuple

from sqlalchemy import (
    BigInteger,
    Boolean,
    Connection,
    Date,
    Integer,
    Select,
    Text,
    cast,
    desc,
    literal,
    null,
    select,
    union_all,
)

from bot.store import counting
from bot.store.schema import games, nyt_names, nyt_results, racers, races, results

Source = Literal["daily", "race", "nyt"]


class Result(NamedTuple):
    source: Source
    player_id: int
    name: str | None
    at: int  # when the game or race ended, or the share was posted
    voided: bool
    solved: int  # how many words
    guesses: int | None  # in a race, those of the rounds solved. None for a shared loss
    id: int | None  # of the game or race
    day: date | None  # of the puzzle
    number: int | None  # of a daily
    hints: int | None
    points: int | None  # of a race
    hard: bool | None
    skill: int | None
    luck: int | None
    language: str | None
    words: str | None  # the answers, with spaces between. A daily's may still be a secret


_MAY_LACK: dict[str, Any] = {"id": BigInteger, "day": Date, "hard": Boolean, "language": Text, "words": Text}
_MAY_LACK |= dict.fromkeys(("number", "hints", "points", "skill", "luck"), Integer)


def newest_first(
    connection: Connection, server_id: int, most: int, *, player_id: int | None = None, skip: int = 0
) -> Iterator[Result]:
    """A race has results only once it has ended, and only if it earned points."""
    parts = [_dailies(server_id), _races(server_id), _shares(server_id)]
    if player_id is not None:
        parts = [part.where(part.selected_columns.player_id == player_id) for part in parts]
    ordered = union_all(*parts).order_by(desc("at"), "source", desc("id"), desc("day"), "player_id")
    return map(Result._make, connection.execute(ordered.limit(most).offset(skip).execution_options(yield_per=1000)))


def _dailies(server_id: int) -> Select[Any]:
    columns = {column.name: column for column in results.c} | {
        "name": games.c.starter_name,
        "at": results.c.ended_at,
        "solved": cast(results.c.won, Integer),
        "id": results.c.game_id,
        "number": games.c.number,
        "language": games.c.language,
        "words": games.c.secrets,
    }
    found = _select("daily", columns).join_from(results, games)
    return found.where(results.c.server_id == server_id, results.c.day.is_not(None))


def _races(server_id: int) -> Select[Any]:
    columns: dict[str, Any] = {column.name: column for column in (*racers.c, *races.c["id", "language", "words"])}
    columns |= {"at": races.c.ends_at, "hard": races.c.difficulty != "normal"}
    found = _select("race", columns).join_from(races, racers)
    return found.where(races.c.server_id == server_id, racers.c.points.is_not(None), racers.c.player_id > 0)


def _shares(server_id: int) -> Select[Any]:
    share, named = nyt_results.c, nyt_names.c
    columns = {column.name: column for column in (*share, named.name)} | {
        "at": share.posted_at,
        "voided": ~counting.NYT_NOT_VOIDED,
        "solved": cast(share.guesses.is_not(None), Integer),
    }
    its_name = (named.server_id == share.server_id) & (named.player_id == share.player_id)
    return _select("nyt", columns).outerjoin_from(nyt_results, nyt_names, its_name).where(share.server_id == server_id)


def _select(source: Source, columns: dict[str, Any]) -> Select[Any]:
    columns = {name: cast(null(), kind) for name, kind in _MAY_LACK.items()} | columns | {"source": literal(source)}
    return select(*(columns[name].label(name) for name in Result._fields))
