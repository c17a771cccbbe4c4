"""The daily puzzle: one word for each server and date, and one private game of it for each player."""

import secrets
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from bot.service import figures_due, game
from bot.service.calendar import DAY, Calendar
from bot.service.game import Board, GameEnded
from bot.service.refusals import Refusal
from bot.service.today import note_changes
from bot.service.wordlists import WordLists
from bot.store import boards, dailies, digests, games, moderation, players, servers, timers, vetoes
from bot.store.dailies import DailyPuzzle, Finishers
from bot.store.database import Connection
from bot.store.moderation import KeptOut
from bot.store.records import Kind, Outcome, Place, Request, StoredGame
from bot.store.timers import Timer
from wordle.game import Difficulty, Game, Rules

CLOSING_TIMER = "close_dailies"
_SHOWN_FINISHERS = 10
_CLOSED_AT_ONCE = 50  # so that a guess never waits long for the database
_JUST_CLOSED_SECONDS = 1800
_SPENT_TRY_SECONDS = 3 * 86400  # longer than any date lasts, even one stretched by a change of time zone


class DailyBoard(NamedTuple):
    board: Board
    is_today: bool
    day_ends_at: int
    zone_is_set: bool
    hints_allowed: bool
    others: Finishers | None  # only once the player has finished
    masked: frozenset[str]  # the others' guesses that may offend
    kept_out: KeptOut | None


@dataclass(eq=False)
class TryErased(Refusal):
    next_puzzle_at: int


@dataclass(eq=False)
class RulesAlreadyChosen(Refusal):
    stored: StoredGame


class DailyNeedsServer(Refusal):
    pass


class AlreadyShared(Refusal):
    pass


def open_or_guess(
    connection: Connection, request: Request, typed: str | None, word_lists: WordLists, hard: bool | None = None
) -> DailyBoard:
    """The player's unfinished daily, which may be yesterday's, or else today's.

    Unless `hard` is given, a new one has the rules of their last.
    """
    if request.place != Place.SERVER:
        raise DailyNeedsServer
    players.lock(connection, request.player_id)  # so that erasing them comes wholly before or after this
    stored = games.played_by(connection, request) or dailies.unfinished(connection, request)
    stored = stored or _todays(connection, request, word_lists)
    if hard is not None:
        stored = _with_difficulty(connection, request, stored, Difficulty.HARD if hard else Difficulty.NORMAL)
    if typed is None:
        game.touch(connection, request, stored)
        return _daily_board(connection, request, game.board_of(connection, stored, word_lists), word_lists)
    if stored.id == request.id and stored.day:
        _check_not_meant_for(connection, request, stored.day - DAY)
    return _daily_board(connection, request, game.play(connection, request, stored, typed, word_lists), word_lists)


def guess(connection: Connection, request: Request, game_id: int, typed: str, word_lists: WordLists) -> DailyBoard:
    players.lock(connection, request.player_id)  # so that a choice of rules comes wholly before or after this
    stored = game.game_for_button(connection, request, game_id)
    board = game.play_or_close(connection, request, stored, typed, word_lists)
    if stored.day and stored.is_over(request.at) and not stored.outcome:
        note_changes(connection, {(stored.server_id, stored.day)}, request.at)
    return _daily_board(connection, request, board, word_lists)


def share(connection: Connection, request: Request, game_id: int) -> StoredGame:
    stored = game.game_for_button(connection, request, game_id)
    if not boards.note_posted(connection, game_id, request.channel_id):
        raise AlreadyShared
    return stored


def unshare(connection: Connection, request: Request, game_id: int) -> None:
    """For a grid that Discord did not take, so that Share can be pressed again."""
    boards.forget_posted(connection, game_id, request.channel_id)


def close_overdue(connection: Connection, server_id: int, now: int, most: int | None = _CLOSED_AT_ONCE) -> bool:
    """End some of a server's dailies whose time has run out. True if there may be more.

    Call it once in a transaction, since it locks the live results, and no game may be locked after those.
    """
    servers.settings(connection, server_id, lock=True)  # or a daily that opens now could be left without a timer
    deadlines = dailies.deadlines(connection, server_id, most and most + 1)
    overdue = [game_id for closes_at, game_id in deadlines[:most] if closes_at <= now]
    closed = [game.close(connection, stored, now) for id_ in overdue if (stored := games.by_id(connection, id_))]
    note_changes(connection, {(server_id, stored.day) for stored in closed if stored.day and stored.guesses}, now)
    next_at = next((closes_at for closes_at, _ in deadlines[len(overdue) :]), None)
    timers.set_to(connection, Timer(CLOSING_TIMER, server_id), next_at and min(next_at, now + _SPENT_TRY_SECONDS))
    return next_at is not None and next_at <= now


def erase(connection: Connection, request: Request) -> set[tuple[int, date]]:
    """Delete a player's dailies, and return their servers and dates.

    The recent ones leave a digest, so that erasing gives no second try.
    """
    deleted = dailies.delete_games_of(connection, request.player_id)
    for server_id, day, started_at in deleted:
        if (expires_at := started_at + _SPENT_TRY_SECONDS) > request.at:
            digests.note(connection, (server_id, day, request.player_id), expires_at)
    return {(server_id, day) for server_id, day, _ in deleted}


def is_try_spent(connection: Connection, request: Request, day: date) -> bool:
    return bool(digests.noted(connection, [(request.server_id, day, request.player_id)]))


def _todays(connection: Connection, request: Request, word_lists: WordLists) -> StoredGame:
    servers.enrol(connection, request)
    # Locked, so that another start, a change of time zone and the recap each come wholly before or after this.
    calendar = Calendar.of(servers.settings(connection, request.server_id, lock=True))
    day = calendar.today(request.at)
    if stored := dailies.game_of(connection, request, day):
        return stored
    if is_try_spent(connection, request, day):
        raise TryErased(calendar.end_of(day))
    moderation.bring_back(connection, request.server_id, [request.player_id])
    puzzle = _puzzle_of(connection, request, day, word_lists)
    rules = Rules(dailies.last_difficulty(connection, request), len(puzzle.word), language=puzzle.word_list.language)
    new = game.new_game(request, Kind.DAILY, puzzle.word_list, puzzle.last_veto, Game(rules, (puzzle.word,)))
    new = replace(new, day=day, number=puzzle.number, closes_at=calendar.closing_of(day))
    if not games.create(connection, new):  # this interaction came before, on the other side of midnight
        return game.game_for_button(connection, request, request.id)
    timers.set_no_later_than(connection, Timer(CLOSING_TIMER, request.server_id), calendar.closing_of(day))
    return new


def _with_difficulty(
    connection: Connection, request: Request, stored: StoredGame, difficulty: Difficulty
) -> StoredGame:
    if difficulty == stored.game.rules.difficulty:
        return stored
    if stored.guesses:
        raise RulesAlreadyChosen(stored)
    games.set_difficulty(connection, stored.id, difficulty)
    return game.game_for_button(connection, request, stored.id)


def _check_not_meant_for(connection: Connection, request: Request, day: date) -> None:
    """A guess that just missed one puzzle must not spend a turn of the next."""
    stored = dailies.game_of(connection, request, day)
    ran_out = stored and stored.outcome in (None, Outcome.EXPIRED)
    if stored and ran_out and request.at - (stored.closes_at or stored.active_at) < _JUST_CLOSED_SECONDS:
        raise GameEnded(stored)


def _puzzle_of(connection: Connection, request: Request, day: date, word_lists: WordLists) -> DailyPuzzle:
    """The first player of a date draws its word."""
    last = dailies.latest_puzzle(connection, request.server_id, day)
    if last and last.day == day:
        return last
    number = last.number + (day - last.day).days if last else 1
    word_list = word_lists.choose(connection, request, None, servers.settings(connection, request.server_id).daily_list)
    vetoed = vetoes.in_force(connection, request.server_id)
    unused = _unused(set(word_list.answers_to_draw(vetoed.words)), dailies.past_words(connection, request.server_id))
    drawn = DailyPuzzle(day, number, secrets.choice(list(unused)), word_list.id, vetoed.last_veto)
    dailies.add_puzzle(connection, request.server_id, drawn)
    figures_due.puzzle_drawn(connection, request.server_id, day, request.at)
    return drawn


def _unused(answers: set[str], past_words: list[str]) -> set[str]:
    """The answers that have not come up since the list was last used up. Puzzles from other lists change nothing."""
    own, left = [word for word in past_words if word in answers], set(answers)
    for word in own:
        left.discard(word)
        left = left or set(answers)
    return left.difference(own[-1:]) or left


def _daily_board(connection: Connection, request: Request, board: Board, word_lists: WordLists) -> DailyBoard:
    settings, stored = servers.settings(connection, request.server_id), board.stored
    calendar = Calendar.of(settings)
    today, others, masked = calendar.today(request.at), None, frozenset[str]()
    if stored.outcome and stored.day:
        games.set_unseen_until(connection, stored.id, None)
        others = dailies.finishers(connection, request.server_id, stored.day, _SHOWN_FINISHERS, besides=stored.id)
        if settings.refuse_offensive:
            played = {word for other in others.best for word in other.game.guesses}.difference(stored.game.secrets)
            masked = frozenset(filter(word_lists.find(connection, stored.word_list).is_offensive, played))
    is_today, day_ends_at = stored.day == today, calendar.end_of(today)
    kept_out = moderation.of_daily(connection, request.server_id, stored.id) if stored.outcome else None
    return DailyBoard(
        board, is_today, day_ends_at, settings.zone_is_set, settings.daily_hints, others, masked, kept_out
    )
