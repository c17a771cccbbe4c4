"""Correcting the record of a hint that did not reach its player."""

from sqlalchemy import Connection, update

from bot.store.records import MoveKind
from bot.store.schema import moves, results


def set_kind(connection: Connection, interaction_id: int, kind: MoveKind) -> None:
    connection.execute(update(moves).where(moves.c.interaction_id == interaction_id).values(kind=kind))


def uncount(connection: Connection, server_id: int, game_id: int) -> None:
    """Take one hint off the results of a finished game."""
    of_game = results.c.server_id == server_id, results.c.game_id == game_id
    connection.execute(update(results).where(*of_game).values(hints=results.c.hints - 1))
