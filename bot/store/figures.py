"""Stores what the solver works out in the background."""

from collections.abc import Sequence
from datetime import date

from sqlalchemy import Connection, update

from bot.store.schema import games, puzzles, results
from wordle.figures import Figures


def set_solver_words(connection: Connection, server_id: int, day: date, guesses: Sequence[str]) -> None:
    unplayed = puzzles.c.server_id == server_id, puzzles.c.day == day, puzzles.c.solver_words.is_(None)
    connection.execute(update(puzzles).where(*unplayed).values(solver_words=" ".join(guesses)))


def set_rating(connection: Connection, game_id: int, found: Figures) -> None:
    unrated = update(results).where(results.c.game_id == game_id, results.c.skill.is_(None))
    connection.execute(unrated.values(skill=found.skill, luck=found.luck, mistake=found.mistake))


def set_best_turn(connection: Connection, game_id: int, turn: int) -> None:
    connection.execute(update(games).where(games.c.id == game_id).values(best_turn=turn))
