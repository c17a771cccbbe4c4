"""The daily puzzles of servers, and players' games of them."""

from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from bot.store import counting, games, schema
from bot.store.records import ListOwner, Request, StoredGame, WordListId
from bot.store.schema import puzzles, results
from wordle.game import Difficulty

_NEAR = timedelta(days=3)  # no open daily is of a date further from today, unless the clock was wrong
_game = schema.games.c
_own = (_game.starter_id == bindparam("player"), _game.server_id == bindparam("server"))
_UNFINISHED = games.where(
    *_own, _game.day.between(bindparam("first"), bindparam("last")), _game.closes_at > bindparam("now")
)
_OF_DAY = games.where(*_own, _game.day == bindparam("on"))


class DailyPuzzle(NamedTuple):
    day: date
    number: int
    word: str
    word_list: WordListId
    last_veto: int
    solver_words: str | None = None  # its guesses with spaces between, once it has played


class Finishers(NamedTuple):
    best: list[StoredGame]
    total: int


def unfinished(connection: Connection, request: Request) -> StoredGame | None:
    """The player's oldest daily whose time has not run out."""
    today = datetime.fromtimestamp(request.at, UTC).date()
    whose = {"player": request.player_id, "server": request.server_id}
    return games.load(connection, _UNFINISHED, **whose, first=today - _NEAR, last=today + _NEAR, now=request.at)


def game_of(connection: Connection, request: Request, day: date) -> StoredGame | None:
    return games.load(connection, _OF_DAY, player=request.player_id, server=request.server_id, on=day)


def last_difficulty(connection: Connection, request: Request) -> Difficulty:
    """Of the player's latest daily in this server."""
    latest = select(_game.difficulty).where(*_own, _game.day.is_not(None)).order_by(_game.day.desc()).limit(1)
    found = connection.scalar(latest, {"player": request.player_id, "server": request.server_id})
    return Difficulty(found or Difficulty.NORMAL)


def latest_puzzle(connection: Connection, server_id: int, up_to: date) -> DailyPuzzle | None:
    ours = select(puzzles).where(puzzles.c.server_id == server_id, puzzles.c.day <= up_to)
    row = connection.execute(ours.order_by(puzzles.c.day.desc()).limit(1)).first()
    if row is None:
        return None
    word_list = WordListId(ListOwner(row.list_owner), row.language, row.list_number)
    return DailyPuzzle(row.day, row.number, row.word, word_list, row.last_veto, row.solver_words)


def puzzle_of(connection: Connection, server_id: int, day: date) -> DailyPuzzle | None:
    puzzle = latest_puzzle(connection, server_id, day)
    return puzzle if puzzle and puzzle.day == day else None


def past_words(connection: Connection, server_id: int) -> list[str]:
    """Oldest first."""
    ours = select(puzzles.c.word).where(puzzles.c.server_id == server_id)
    return list(connection.scalars(ours.order_by(puzzles.c.day)))


def add_puzzle(connection: Connection, server_id: int, puzzle: DailyPuzzle) -> None:
    values = puzzle._asdict()
    connection.execute(insert(puzzles), {"server_id": server_id, **values.pop("word_list")._asdict(), **values})


def finishers(connection: Connection, server_id: int, day: date, most: int, *, besides: int = 0) -> Finishers:
    """Those who have finished a date's puzzle, the best first."""
    ranked = (
        select(results.c.game_id)
        .join_from(schema.games, results)
        .where(_game.server_id == server_id, _game.day == day, _game.id != besides, counting.ranks(server_id))
        .order_by(results.c.won.desc(), results.c.guesses + results.c.hints, results.c.ended_at, results.c.game_id)
    )
    ids = connection.scalars(ranked).all()
    best = games.load_all(connection, games.where(_game.id.in_(ids[:most])))
    return Finishers(sorted(best, key=lambda stored: ids.index(stored.id)), len(ids))


def still_played(connection: Connection, server_id: int, day: date, now: int) -> bool:
    open_games = select(_game.id).where(_game.server_id == server_id, _game.day == day, _game.closes_at > now)
    return connection.scalar(open_games.limit(1)) is not None


def days_still_played(connection: Connection, server_id: int, now: int) -> set[date]:
    open_games = select(_game.day).where(_game.server_id == server_id, _game.closes_at > now)
    return set(filter(None, connection.scalars(open_games)))


def deadlines(connection: Connection, server_id: int, most: int | None) -> list[tuple[int, int]]:
    """The closing time and id of a server's open dailies, soonest first."""
    still_open = (_game.closes_at.is_not(None), _game.server_id == server_id, _game.day.is_not(None))
    found = connection.execute(
        select(_game.closes_at, _game.id).where(*still_open).order_by(_game.closes_at).limit(most)
    )
    return [(closes_at, game_id) for closes_at, game_id in found]


def extend(connection: Connection, server_id: int, day: date, now: int, closes_at: int) -> None:
    """Give a date's open games this closing time, unless theirs is later."""
    still_open = (_game.server_id == server_id, _game.day == day, _game.closes_at > now)
    connection.execute(update(schema.games).where(*still_open, _game.closes_at < closes_at).values(closes_at=closes_at))


def delete_games_of(connection: Connection, player_id: int) -> list[tuple[int, date, int]]:
    """Returns the server, date and starting time of each."""
    own = delete(schema.games).where(_game.starter_id == player_id, _game.day.is_not(None))
    deleted = connection.execute(own.returning(*_game["server_id", "day", "started_at"]))
    return [(server_id, day, started_at) for server_id, day, started_at in deleted]
