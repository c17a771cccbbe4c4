"""Practice: a private game that counts for nothing. A player has one open at a time in each server or DM."""

from dataclasses import dataclass, replace
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from bot.service import game, starting
from bot.service.calendar import DAY, Calendar
from bot.service.game import Board, GameNotStored
from bot.service.refusals import Refusal
from bot.service.starting import Variant
from bot.service.wordlists import WordLists
from bot.store import dailies, games, players, practice, servers, timers, vetoes
from bot.store.dailies import DailyPuzzle
from bot.store.database import Connection
from bot.store.records import Kind, Place, Request, StoredGame
from bot.store.timers import Timer
from wordle.game import Difficulty, Game, Rules

CLOSING_TIMER = "close_practice"  # its subject is the game
_OPEN_SECONDS = 86400


class Remark(Enum):
    """Why a player gets this game."""

    ALREADY_OPEN = auto()
    MISSED = auto()
    NONE_MISSED = auto()
    LIST_CHANGED = auto()


class PracticeBoard(NamedTuple):
    board: Board
    remark: Remark | None = None


class ReplayNeedsServer(Refusal):
    pass


class ReplayHasOwnWord(Refusal):
    """Options were given that choose another."""


@dataclass(eq=False)
class NoSuchPuzzle(Refusal):
    number: int
    todays: int | None  # None until someone has opened a daily


@dataclass(eq=False)
class PuzzleStillOpen(Refusal):
    number: int


@dataclass(eq=False)
class PuzzleNeverDrawn(Refusal):
    number: int


def start(connection: Connection, request: Request, variant: Variant, word_lists: WordLists) -> PracticeBoard:
    """The new game, or else the one that is open. So too for the other ways to begin."""
    if already := _open_already(connection, request, word_lists):
        return already
    return PracticeBoard(_draw(connection, request, variant, word_lists))


def play_again(connection: Connection, request: Request, game_id: int, word_lists: WordLists) -> PracticeBoard:
    if already := _open_already(connection, request, word_lists):
        return already
    last = Variant.of(game.board_of(connection, _own(connection, request, game_id), word_lists))
    board, changed = starting.with_nearest(last, lambda variant: _draw(connection, request, variant, word_lists))
    return PracticeBoard(board, Remark.LIST_CHANGED if changed else None)


def replay(
    connection: Connection, request: Request, number: int, variant: Variant, word_lists: WordLists
) -> PracticeBoard:
    if request.place != Place.SERVER:
        raise ReplayNeedsServer
    if variant != Variant(variant.difficulty):
        raise ReplayHasOwnWord
    if already := _open_already(connection, request, word_lists):
        return already
    puzzle = _closed_puzzle(connection, request, number)
    return PracticeBoard(_replay(connection, request, puzzle, variant.difficulty, word_lists))


def replay_missed(connection: Connection, request: Request, word_lists: WordLists) -> PracticeBoard:
    """The latest closed daily that the player has neither played nor replayed, or else a new word."""
    if already := _open_already(connection, request, word_lists):
        return already
    if request.place == Place.SERVER and (puzzle := _missed_puzzle(connection, request)):
        return PracticeBoard(_replay(connection, request, puzzle, Difficulty.NORMAL, word_lists), Remark.MISSED)
    return PracticeBoard(_draw(connection, request, Variant(), word_lists), Remark.NONE_MISSED)


def show(connection: Connection, request: Request, game_id: int, word_lists: WordLists) -> PracticeBoard:
    stored = _own(connection, request, game_id)
    if stored.is_over(request.at):
        stored = game.close(connection, stored, request.at)
    game.touch(connection, request, stored)
    return _shown(connection, game.board_of(connection, stored, word_lists))


def guess(connection: Connection, request: Request, game_id: int, typed: str, word_lists: WordLists) -> PracticeBoard:
    stored = _own(connection, request, game_id)
    return _shown(connection, game.play_or_close(connection, request, stored, typed, word_lists))


def give_up(connection: Connection, request: Request, game_id: int, word_lists: WordLists) -> PracticeBoard:
    stored = _own(connection, request, game_id)
    if not stored.is_over(request.at):
        game.given_up(connection, request, stored)
    return show(connection, request, game_id, word_lists)


def close_abandoned(connection: Connection, timer: Timer, now: int) -> None:
    if stored := games.by_id(connection, timer.subject_id):
        game.close(connection, stored, now)
    timers.set_to(connection, timer, None)


def _own(connection: Connection, request: Request, game_id: int) -> StoredGame:
    stored = game.game_for_button(connection, request, game_id)
    if stored.kind != Kind.PRACTICE:
        raise GameNotStored
    return stored


def _open_already(connection: Connection, request: Request, word_lists: WordLists) -> PracticeBoard | None:
    """It locks the player, so that two starts at once make one game."""
    players.lock(connection, request.player_id)
    if repeated := games.by_id(connection, request.id):
        return PracticeBoard(game.board_of(connection, repeated, word_lists))
    for stored in games.open_private(connection, request):
        if stored.kind == Kind.PRACTICE and stored.server_id == request.server_id:
            game.touch(connection, request, stored)
            return PracticeBoard(game.board_of(connection, stored, word_lists), Remark.ALREADY_OPEN)
    return None


def _draw(connection: Connection, request: Request, variant: Variant, word_lists: WordLists) -> Board:
    # An open daily's word may come up. If it never did, its absence would give it away in a short list.
    recent = practice.recent_secrets(connection, request, starting.RECENT_GAMES)
    new = starting.draw(connection, request, Kind.PRACTICE, variant, recent, word_lists)
    return _begin(connection, request, new, word_lists)


def _replay(
    connection: Connection, request: Request, puzzle: DailyPuzzle, difficulty: Difficulty, word_lists: WordLists
) -> Board:
    # This gives the word away, so no slow request or change of time zone may open that date again.
    settings = servers.settings(connection, request.server_id)
    if not (settings.earliest_day and puzzle.day < settings.earliest_day <= Calendar.of(settings).today(request.at)):
        servers.save(connection, request.server_id, settings._replace(earliest_day=puzzle.day + DAY))
    fresh = Game(Rules(difficulty, len(puzzle.word), language=puzzle.word_list.language), (puzzle.word,))
    new = game.new_game(request, Kind.PRACTICE, puzzle.word_list, puzzle.last_veto, fresh)
    return _begin(connection, request, replace(new, number=puzzle.number), word_lists)


def _begin(connection: Connection, request: Request, new: StoredGame, word_lists: WordLists) -> Board:
    servers.enrol(connection, request)
    new = replace(new, closes_at=request.at + _OPEN_SECONDS)
    games.create(connection, new)
    # It names no server, since in a DM that would be the player's id, and outlast erasing them.
    timers.set_to(connection, Timer(CLOSING_TIMER, 0, new.id), new.closes_at)
    return game.board_of(connection, new, word_lists)


def _closed_puzzle(connection: Connection, request: Request, number: int) -> DailyPuzzle:
    today = _today(connection, request)
    last = dailies.latest_puzzle(connection, request.server_id, today)
    todays = last.number + (today - last.day).days if last else None
    if todays is None or number > todays:
        raise NoSuchPuzzle(number, todays)
    day = today - DAY * (todays - number)
    if day == today or dailies.still_played(connection, request.server_id, day, request.at):
        raise PuzzleStillOpen(number)
    if puzzle := dailies.puzzle_of(connection, request.server_id, day):
        return puzzle
    raise PuzzleNeverDrawn(number)


def _missed_puzzle(connection: Connection, request: Request) -> DailyPuzzle | None:
    vetoed, today = vetoes.in_force(connection, request.server_id).words, _today(connection, request)
    missed = practice.missed_days(connection, request, today, vetoed)
    for day in sorted(missed, key=lambda day: day == today - DAY):  # yesterday's last: the recap has just told its word
        if not dailies.still_played(connection, request.server_id, day, request.at):
            return dailies.puzzle_of(connection, request.server_id, day)
    return None


def _today(connection: Connection, request: Request) -> date:
    """It locks the server, so that the start of a daily and a change of time zone come wholly before or after."""
    return Calendar.of(servers.settings(connection, request.server_id, lock=True)).today(request.at)


def _shown(connection: Connection, board: Board) -> PracticeBoard:
    if board.stored.outcome:
        games.set_unseen_until(connection, board.stored.id, None)
    return PracticeBoard(board)
