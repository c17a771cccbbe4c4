"""Which game a typed /guess or /hint is meant for. The rule never depends on the word."""

from collections.abc import Callable
from typing import NamedTuple

from bot.service import daily, game, practice, race
from bot.service.daily import DailyBoard
from bot.service.game import Board
from bot.service.policy import policy_of
from bot.service.practice import PracticeBoard
from bot.service.race import RoundBoard
from bot.service.wordlists import WordLists
from bot.store import games
from bot.store.database import Connection
from bot.store.records import Kind, Request, StoredGame

PrivateBoard = DailyBoard | RoundBoard | PracticeBoard

_PRIVATE_GUESSES: dict[Kind, Callable[[Connection, Request, int, str, WordLists], PrivateBoard]] = {
    Kind.DAILY: daily.guess,
    Kind.RACE: race.guess,
    Kind.PRACTICE: practice.guess,
}


class WhichGame(NamedTuple):
    """The player must say."""

    private: StoredGame
    channel: StoredGame  # it may have just ended


class HeldForChoice(NamedTuple):
    held_id: int
    choice: WhichGame


def game_meant(connection: Connection, request: Request, private: StoredGame | None) -> StoredGame | WhichGame:
    """`private` is the private game that the player touched last."""
    running, player_id = games.running(connection, request), request.player_id
    if running and running.has_move_from(request):
        return running
    if running and (private is None or running.last_touch_by(player_id) > private.last_touch_by(player_id)):
        meant = private if private and game.is_setter(request, running) else running
        return game.begun_before(request, meant)
    if private is None:
        return game.current(connection, request)
    rival = running or _missed_ending(connection, request, private)
    if rival and not game.is_setter(request, rival) and not private.is_over(request.at):
        return WhichGame(private, rival)
    return game.begun_before(request, private)


def guess(
    connection: Connection, request: Request, typed: str, word_lists: WordLists
) -> Board | PrivateBoard | HeldForChoice:
    """A word for a private game that has just ended is played nowhere. Its player is shown that ending."""
    meant = game_meant(connection, request, game.private_game(connection, request, or_just_over=True))
    if isinstance(meant, WhichGame):
        return HeldForChoice(game.hold(connection, request, meant.channel, typed), meant)
    if policy_of(meant.kind).public:
        return game.play(connection, request, meant, typed, word_lists)
    return guess_in_private(connection, request, meant.kind, meant.id, typed, word_lists)


def guess_in_private(
    connection: Connection, request: Request, kind: Kind, game_id: int, typed: str, word_lists: WordLists
) -> PrivateBoard:
    return _PRIVATE_GUESSES[kind](connection, request, game_id, typed, word_lists)


def guess_held_in_private(
    connection: Connection, request: Request, kind: Kind, game_id: int, held_id: int, word_lists: WordLists
) -> PrivateBoard:
    typed = game.take_held(connection, request, held_id).typed
    return guess_in_private(connection, request, kind, game_id, typed, word_lists)


def _missed_ending(connection: Connection, request: Request, private: StoredGame) -> StoredGame | None:
    """The channel's game that has just ended, unless the player has begun their private game or guessed in it since."""
    ended = game.just_ended(connection, request)
    ended_by = (ended and ended.moves[-1].interaction_id) or 0
    played_by = max([private.id, *(move.interaction_id or 0 for move in private.guesses)])
    return None if played_by > ended_by else ended
