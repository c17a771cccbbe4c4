"""Exporting and erasing all that is stored about one person."""

from bot.service import daily, nyt
from bot.service.policy import policy_of
from bot.store import players
from bot.store.database import Connection
from bot.store.records import Kind, Request, Style

EXPORTS_A_MINUTE = 5


def export(connection: Connection, request: Request) -> dict[str, object]:
    return {
        "user_id": str(request.player_id),
        "style": players.style(connection, request.player_id) or Style.EMOJI,
        "games": players.export_games(connection, request.player_id),
        "nyt": nyt.export(connection, request),
    }


def erase(connection: Connection, request: Request) -> None:
    players.lock(connection, request.player_id)
    daily.erase(connection, request)
    nyt.erase(connection, request)
    players.erase(connection, request.player_id, [kind for kind in Kind if policy_of(kind).public])
