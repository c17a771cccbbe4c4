"""Results of the New York Times' Wordle, as players report them. They never mix with the daily's points."""

from datetime import date

from bot.service.calendar import Calendar
from bot.service.policy import points
from bot.store import nyt, stats
from bot.store.database import Connection
from bot.store.records import Request
from bot.store.stats import Total

_POINTS_BY_GUESSES = {guesses: points(True, guesses, 0) for guesses in range(1, 7)}


def standings(connection: Connection, server_id: int, first: date, last: date, _calendar: Calendar) -> list[Total]:
    """Each result counts on its puzzle's own date. `name_of` gives the names."""
    return nyt.totals(connection, server_id, first, last, _POINTS_BY_GUESSES)


def name_of(connection: Connection, server_id: int, player_id: int) -> str | None:
    """None for a player who was only ever mentioned, since a mention need not come with a name."""
    name = nyt.names(connection, server_id, [player_id]).get(player_id)
    return name or stats.latest_name(connection, server_id, player_id)


def history(connection: Connection, server_id: int, player_id: int) -> dict[date, int | None]:
    """A player's guesses by the puzzle's date, with None for a loss. The last may be the server's tomorrow."""
    return {result.day: result.guesses for result in nyt.results_of(connection, server_id, player_id)}


def erase(connection: Connection, request: Request) -> None:
    """Their messages stay in Discord, so without the opt-out the next summary would bring them back."""
    nyt.erase(connection, request.player_id)
    nyt.opt_out(connection, request.player_id)
