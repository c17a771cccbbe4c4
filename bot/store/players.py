"""What is kept about one person: their style, and exporting or erasing all of it."""

from collections import defaultdict
from datetime import UTC, datetime

from sqlalchemy import Connection, bindparam, delete, select, union, update

from bot.store import dailies
from bot.store.engine import insert_new
from bot.store.records import Act, Style
from bot.store.schema import games, moves, players, results

_STYLE = select(players.c.style).where(players.c.id == bindparam("player"))


def style(connection: Connection, player: int) -> Style:
    return Style(connection.scalar(_STYLE, {"player": player}) or Style.EMOJI)


def set_style(connection: Connection, act: Act, chosen: Style) -> None:
    if not insert_new(connection, players, {"id": act.player, "style": chosen}):
        connection.execute(update(players).where(players.c.id == act.player).values(style=chosen))


def export(connection: Connection, act: Act) -> dict[str, object]:
    """The player's own part in every game. It holds nobody else's moves, and no answer of an open game."""
    own_moves = defaultdict(list)
    for move in connection.execute(select(moves).where(moves.c.player_id == act.player).order_by(moves.c.sequence)):
        made = {"kind": move.kind, "word": move.word, "name": move.player_name, "at": _timestamp(move.played_at)}
        own_moves[move.game_id].append(made)
    took_part = union(
        select(moves.c.game_id).where(moves.c.player_id == act.player),
        select(games.c.id).where(games.c.starter_id == act.player),
    )
    played = [
        {
            "kind": game.kind,
            "server_id": None if game.server_id == act.player else str(game.server_id),
            "channel_id": game.channel_id and str(game.channel_id),
            "day": game.day and game.day.isoformat(),
            "started_at": _timestamp(game.started_at),
            "started_by_you_as": game.starter_name if game.starter_id == act.player else None,
            "difficulty": game.difficulty,
            "mode": game.mode,
            "outcome": game.outcome,
            "answers": game.secrets.split() if game.outcome else None,
            "your_moves": own_moves[game.id],
        }
        for game in connection.execute(select(games).where(games.c.id.in_(took_part)).order_by(games.c.id))
    ]
    return {"user_id": str(act.player), "style": style(connection, act.player), "games": played}


def erase(connection: Connection, act: Act) -> None:
    """Delete the player's private games, and take their id and name off the shared ones."""
    # A guess that is ending one of their games would otherwise add a result of theirs behind this transaction's back.
    played_in = select(moves.c.game_id).where(moves.c.player_id == act.player)
    still_open = select(games.c.id).where(games.c.id.in_(played_in), games.c.outcome.is_(None))
    connection.execute(still_open.order_by(games.c.id).with_for_update()).all()
    dailies.erase(connection, act)
    connection.execute(delete(games).where(games.c.server_id == act.player))  # in DMs
    connection.execute(update(games).where(games.c.starter_id == act.player).values(starter_id=None, starter_name=None))
    connection.execute(update(moves).where(moves.c.player_id == act.player).values(player_id=None, player_name=None))
    connection.execute(delete(results).where(results.c.player_id == act.player))
    connection.execute(delete(players).where(players.c.id == act.player))


def _timestamp(moment: int) -> str:
    return datetime.fromtimestamp(moment, UTC).isoformat()
