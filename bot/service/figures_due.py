"""Sets the timers whose work is in `figures.py`, in the transaction that gives them something to do."""

from datetime import date

from bot.service.policy import is_shared
from bot.store import timers
from bot.store.database import Connection
from bot.store.records import Kind, Outcome, StoredGame
from bot.store.timers import Timer

PUZZLE_TIMER = "solver_daily"  # its subject is a date's ordinal
RATING_TIMER = "rating"  # this and the next have a game as their subject
CREDIT_TIMER = "best_move"

_AFTER_SECONDS = 1  # the reply goes first


def puzzle_drawn(connection: Connection, server_id: int, day: date, now: int) -> None:
    timers.set_if_new(connection, Timer(PUZZLE_TIMER, server_id, day.toordinal()), now + _AFTER_SECONDS)


def game_ended(connection: Connection, stored: StoredGame) -> None:
    if stored.kind == Kind.DAILY and stored.outcome in (Outcome.WON, Outcome.LOST):
        kind = RATING_TIMER
    elif is_shared(stored) and len(stored.guesses) > 1:  # a best move needs another to be better than
        kind = CREDIT_TIMER
    else:
        return
    timers.set_if_new(connection, Timer(kind, stored.server_id, stored.id), stored.active_at + _AFTER_SECONDS)
