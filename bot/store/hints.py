"""Finding the game that a hint or a review is about, with the server's vetoes."""

from typing import NamedTuple

from sqlalchemy import Connection

from bot.errors import Refusal
from bot.store import channels, games, play, servers, stats
from bot.store.records import Act, Record


class Subject(NamedTuple):
    record: Record
    vetoed: frozenset[str]


def to_hint(connection: Connection, act: Act, game_id: int | None) -> Subject:
    """A button's own game, or else the channel's."""
    record = games.pinned(connection, act, game_id) if game_id else channels.current(connection, act)
    play.check_may_hint(connection, act, record)
    return Subject(record, servers.vetoed(connection, act))


def to_review(connection: Connection, act: Act, game_id: int | None) -> Subject:
    """A button's own game, or else the player's last finished one."""
    record = games.pinned(connection, act, game_id) if game_id else stats.last_finished(connection, act)
    if not (record and record.outcome and record.guesses):
        raise Refusal("You have no finished game here to review. Play one with `/wordle start`, then ask again.")
    return Subject(record, servers.vetoed(connection, act))
