"""Which game a typed /guess or /hint is meant for. The rule never depends on the word."""

from typing import NamedTuple

from bot.service import daily, game, race
from bot.service.daily import DailyBoard
from bot.service.game import Board
from bot.service.race import RoundBoard
from bot.service.wordlists import WordLists
from bot.store import games
from bot.store.database import Connection
from bot.store.records import Kind, Request, StoredGame


class WhichGame(NamedTuple):
    """The player must say."""

    private: StoredGame
    channel: StoredGame  # it may have just ended


class HeldForChoice(NamedTuple):
    held_id: int
    choice: WhichGame


def game_meant(connection: Connection, request: Request) -> StoredGame | WhichGame:
    channel = games.running(connection, request)
    if channel and channel.has_move_from(request):
        return channel
    private, player_id = game.private_game(connection, request), request.player_id
    if private is None:
        return game.begun_before(request, channel) if channel else game.current(connection, request)
    channel = channel or game.just_ended(connection, request)
    if channel is None or game.is_setter(request, channel):
        return game.begun_before(request, private)
    if channel.outcome:
        # A player who has guessed in private since it ended is asked no more.
        ended_by = channel.moves[-1].interaction_id or 0
        is_settled = any((move.interaction_id or 0) > ended_by for move in private.guesses)
        return private if is_settled else WhichGame(private, channel)
    if channel.last_touch_by(player_id) > private.last_touch_by(player_id):
        return game.begun_before(request, channel)
    return WhichGame(private, channel)


def guess(
    connection: Connection, request: Request, typed: str, word_lists: WordLists
) -> Board | DailyBoard | RoundBoard | HeldForChoice:
    meant = game_meant(connection, request)
    if isinstance(meant, WhichGame):
        return HeldForChoice(game.hold(connection, request, meant.channel, typed), meant)
    if meant.kind == Kind.DAILY:
        return daily.guess(connection, request, meant.id, typed, word_lists)
    if meant.kind == Kind.RACE:
        return race.guess(connection, request, meant.id, typed, word_lists)
    return game.play(connection, request, meant, typed, word_lists)
