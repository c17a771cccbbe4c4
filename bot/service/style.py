"""How a player's replies look."""

from typing import NamedTuple

from bot.store import players
from bot.store.database import Connection
from bot.store.records import Style


class Preferences(NamedTuple):
    style: Style
    server_language: str | None  # None until an admin sets one


def preferences(connection: Connection, player_id: int, server_id: int) -> Preferences:
    own_style, server_style, language = players.looks(connection, player_id, server_id)
    return Preferences(Style(own_style or server_style or Style.EMOJI), language)
