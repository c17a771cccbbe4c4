"""What a finished daily is measured against: the solver's game, the player's streak, and the others' week."""

from datetime import date
from typing import NamedTuple

from bot.service import leaderboard, stats
from bot.service.calendar import Calendar
from bot.store import dailies, servers
from bot.store.database import Connection
from bot.store.records import Request


class DailyScore(NamedTuple):
    solver_words: tuple[str, ...]  # none until it has played
    streak: int
    place: tuple[int, int] | None  # this week's rank, and the number of players


def of_finisher(connection: Connection, request: Request, day: date) -> DailyScore:
    """Only for a player whose game of this date is over, since the solver's words give the answer away."""
    puzzle = dailies.puzzle_of(connection, request.server_id, day)
    today = Calendar.of(servers.settings(connection, request.server_id)).today(request.at)
    return DailyScore(
        tuple(puzzle.solver_words.split()) if puzzle and puzzle.solver_words else (),
        stats.streak_of_player(connection, request).current,
        leaderboard.place_this_week(connection, request.server_id, request.player_id, today),
    )
