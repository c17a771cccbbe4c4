"""What the solver works out in the background: its own game of each daily, dailies' ratings, and best moves."""

from datetime import date

from bot.service import hint, live_board
from bot.service.live_board import Redraw
from bot.service.wordlists import HintWords, WordLists
from bot.store import boards, dailies, figures, games, messages, timers, vetoes
from bot.store.database import Connection
from bot.store.records import StoredGame
from bot.store.timers import Timer
from wordle.figures import Figures
from wordle.game import Game, Rules

CREDIT_SECONDS = 600  # after a shared game ends. Later nobody is looking, and the board's token nears its end


def puzzle_to_play(connection: Connection, timer: Timer, word_lists: WordLists) -> tuple[Game, HintWords] | None:
    puzzle = dailies.puzzle_of(connection, timer.server_id, date.fromordinal(timer.subject_id))
    if puzzle is None or puzzle.solver_words:
        return None
    rules = Rules(length=len(puzzle.word), language=puzzle.word_list.language)
    vetoed = vetoes.as_of(connection, timer.server_id, puzzle.last_veto)
    words = HintWords(word_lists.find(connection, puzzle.word_list), rules.length, vetoed, any_word=False)
    return Game(rules, (puzzle.word,)), words


def keep_solver_words(connection: Connection, timer: Timer, guesses: tuple[str, ...]) -> None:
    figures.set_solver_words(connection, timer.server_id, date.fromordinal(timer.subject_id), guesses)
    timers.set_to(connection, timer, None)


def game_to_rate(connection: Connection, timer: Timer, word_lists: WordLists) -> tuple[StoredGame, HintWords] | None:
    """None if it has been erased."""
    stored = games.by_id(connection, timer.subject_id)
    return (stored, hint.words_for(connection, stored, word_lists)) if stored else None


def keep_rating(connection: Connection, timer: Timer, found: Figures) -> None:
    figures.set_rating(connection, timer.subject_id, found)
    timers.set_to(connection, timer, None)


def game_to_credit(
    connection: Connection, timer: Timer, now: int, word_lists: WordLists
) -> tuple[StoredGame, HintWords] | None:
    found = game_to_rate(connection, timer, word_lists)
    return found if found and now - found[0].active_at <= CREDIT_SECONDS else None


def keep_best_move(connection: Connection, stored: StoredGame, found: Figures) -> None:
    """The best that was a player's own idea."""
    told = hint.turns_with_best_move(stored)
    if own := [turn for turn in found.best_turns if turn not in told]:
        figures.set_best_turn(connection, stored.id, own[0])


def board_to_credit(connection: Connection, timer: Timer, now: int, word_lists: WordLists) -> Redraw | None:
    """With None, the timer has been dealt with. It waits for a board whose ending is not yet noted."""
    stored = games.by_id(connection, timer.subject_id)
    if stored is None or stored.best_turn is None:
        timers.set_to(connection, timer, None)
    elif live_board.is_up_to_date(messages.find(connection, boards.timer_of(stored)), stored):
        return live_board.redraw_of(connection, stored, word_lists)
    else:
        timers.back_off(connection, timer, now)
    return None
