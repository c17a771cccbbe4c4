"""Keeping free help away from a daily or race, where hints cost points or are not allowed."""

from bot.service.refusals import Refusal
from bot.store import games
from bot.store.database import Connection
from bot.store.records import Kind, Request, StoredGame
from wordle.feedback import Row


class SameRowAtStake(Refusal):
    pass


def rows_at_stake(connection: Connection, request: Request) -> frozenset[Row]:
    """Those of the player's open dailies and races, in every server."""
    contests = (stored for stored in games.open_private(connection, request) if stored.kind != Kind.PRACTICE)
    return frozenset(row for stored in contests for row in stored.game.position.boards[0])


def check_may_explain(connection: Connection, request: Request, stored: StoredGame) -> None:
    """A player can steer a practice game to a daily's rows, above all by replaying a word that they know.

    Only rows that they can see are compared. A refusal that depended on a secret would give it away.
    """
    rows = (row for board in stored.game.position.boards for row in board)
    if stored.kind == Kind.PRACTICE and rows_at_stake(connection, request).intersection(rows):
        raise SameRowAtStake
