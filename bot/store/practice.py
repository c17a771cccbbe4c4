"""One player's practice games in one server or DM, and the dailies that they could replay."""

from collections.abc import Collection
from datetime import date

from sqlalchemy import ColumnElement, Connection, and_, exists, select

from bot.store import games, schema
from bot.store.records import Kind, MoveKind, Request, StoredGame
from bot.store.schema import moves, puzzles, results

_game = schema.games.c


def recent_secrets(connection: Connection, request: Request, most_games: int) -> list[str]:
    """Newest first."""
    recent = select(_game.secrets).where(_own(request)).order_by(_game.id.desc()).limit(most_games)
    return " ".join(connection.scalars(recent)).split()


def last_finished(connection: Connection, request: Request) -> StoredGame | None:
    """Of those with a guess."""
    guessed = exists().where(moves.c.game_id == _game.id, moves.c.kind == MoveKind.GUESS)
    finished = select(_game.id).where(_own(request), _game.outcome.is_not(None), guessed)
    game_id = connection.scalar(finished.order_by(_game.id.desc()).limit(1))
    return games.by_id(connection, game_id) if game_id else None


def missed_days(connection: Connection, request: Request, before: date, vetoed: Collection[str]) -> list[date]:
    """The dates of the puzzles that the player has neither played nor replayed, newest first."""
    own_result = results.c.server_id == request.server_id, results.c.player_id == request.player_id
    played = select(results.c.day).where(*own_result, results.c.day.is_not(None))
    replayed = select(_game.number).where(_own(request), _game.number.is_not(None))
    missed = select(puzzles.c.day).where(
        puzzles.c.server_id == request.server_id,
        puzzles.c.day < before,
        puzzles.c.day.not_in(played),
        puzzles.c.number.not_in(replayed),
        puzzles.c.word.not_in(vetoed),
    )
    return list(connection.scalars(missed.order_by(puzzles.c.day.desc())))


def _own(request: Request) -> ColumnElement[bool]:
    return and_(
        _game.starter_id == request.player_id, _game.server_id == request.server_id, _game.kind == Kind.PRACTICE
    )
