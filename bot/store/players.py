"""What is kept about one person: their style, and their part in games."""

from collections import defaultdict
from collections.abc import Collection
from datetime import UTC, datetime

from sqlalchemy import BigInteger, Connection, bindparam, cast, delete, func, or_, select, union, update

from bot.store import direct
from bot.store.engine import upsert
from bot.store.records import Kind, Place, Request, Style
from bot.store.schema import games, moves, players, posted_grids, results, servers

_STYLE = select(players.c.style).where(players.c.id == bindparam("player"))
_LOOKS = select(
    _STYLE.scalar_subquery(),
    *(
        select(column).where(servers.c.id == bindparam("server")).scalar_subquery()
        for column in servers.c["style", "language"]
    ),
)


def style(connection: Connection, player_id: int) -> Style | None:
    chosen = connection.scalar(_STYLE, {"player": player_id})
    return Style(chosen) if chosen else None


def looks(connection: Connection, player_id: int, server_id: int) -> tuple[str | None, str | None, str | None]:
    """The player's style, the server's style and the server's language, in one query because each reply needs them."""
    ((own_style, server_style, language),) = direct.rows(connection, _LOOKS, {"player": player_id, "server": server_id})
    return own_style, server_style, language


def set_style(connection: Connection, request: Request, chosen: Style) -> None:
    upsert(connection, players, {"id": request.player_id, "style": chosen})


def lock(connection: Connection, player_id: int) -> None:
    """Wait for other transactions that hold this player's lock. SQLite has one writer at a time anyway."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(cast(player_id, BigInteger))))


def export_games(connection: Connection, player_id: int) -> list[dict[str, object]]:
    """The player's own part in every game. It holds nobody else's moves, and no answer of an open game."""
    own_moves = defaultdict(list)
    for move in connection.execute(select(moves).where(moves.c.player_id == player_id).order_by(moves.c.sequence)):
        made = {"kind": move.kind, "word": move.word, "name": move.player_name, "at": timestamp(move.played_at)}
        own_moves[move.game_id].append(made | {"hint": move.hint_kind} if move.hint_kind else made)
    shared_in = defaultdict(list)
    for grid in connection.execute(select(posted_grids).join(games).where(games.c.starter_id == player_id)):
        shared_in[grid.game_id].append(str(grid.channel_id))
    rated = select(results).where(results.c.player_id == player_id, results.c.skill.is_not(None))
    ratings = {
        row.game_id: {"skill": row.skill, "luck": row.luck, "mistake": row.mistake} for row in connection.execute(rated)
    }
    took_part = union(
        select(moves.c.game_id).where(moves.c.player_id == player_id),
        select(games.c.id).where(games.c.starter_id == player_id),
    )
    return [
        {
            "kind": game.kind,
            "server_id": None if game.place == Place.DM else str(game.server_id),
            "channel_id": game.channel_id and str(game.channel_id),
            "day": game.day and game.day.isoformat(),
            "daily_number": game.number,
            "started_at": timestamp(game.started_at),
            "started_by_you_as": game.starter_name if game.starter_id == player_id else None,
            "last_opened_at": game.opened_at and timestamp(game.opened_at),
            "shared_in_channels": shared_in[game.id],
            "difficulty": game.difficulty,
            "mode": game.mode,
            "language": game.language,
            "locale": game.locale if game.starter_id == player_id else None,
            "outcome": game.outcome,
            "answers": game.secrets.split() if game.outcome else None,
            "your_moves": own_moves[game.id],
            "rating": ratings.get(game.id),
        }
        for game in connection.execute(select(games).where(games.c.id.in_(took_part)).order_by(games.c.id))
    ]


def erase(connection: Connection, player_id: int, shared_kinds: Collection[Kind]) -> None:
    """Delete the player's own games, and take their id and name off the shared ones."""
    # A guess that is ending one of their games would otherwise add a result of theirs after this has looked.
    played_in = select(moves.c.game_id).where(moves.c.player_id == player_id)
    still_open = select(games.c.id).where(games.c.id.in_(played_in), games.c.outcome.is_(None))
    connection.execute(still_open.order_by(games.c.id).with_for_update()).all()
    started = games.c.starter_id == player_id
    connection.execute(delete(games).where(started, or_(games.c.place == Place.DM, games.c.kind.not_in(shared_kinds))))
    connection.execute(update(games).where(started).values(starter_id=None, starter_name=None, locale=None))
    connection.execute(update(moves).where(moves.c.player_id == player_id).values(player_id=None, player_name=None))
    connection.execute(delete(results).where(results.c.player_id == player_id))
    connection.execute(delete(players).where(players.c.id == player_id))


def timestamp(moment: int) -> str:
    """A moment as an export gives it."""
    return datetime.fromtimestamp(moment, UTC).isoformat()
