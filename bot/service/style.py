"""How a player's replies look."""

from typing import NamedTuple

from bot.store import players
from bot.store.database import Connection
from bot.store.records import Request, Style


class Preferences(NamedTuple):
    style: Style
    server_language: str | None  # None until an admin sets one


def preferences(connection: Connection, request: Request) -> Preferences:
    own_style, server_style, language = players.looks(connection, request.player_id, request.server_id)
    return Preferences(Style(own_style or server_style or Style.EMOJI), language)


def choose(connection: Connection, request: Request, style: Style) -> None:
    players.set_style(connection, request.player_id, style)
