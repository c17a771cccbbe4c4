"""Which of a game's messages is its one live board. Replies can reach Discord, and this module, in any order."""

from typing import NamedTuple

from bot.service.game import Board, board_of
from bot.service.wordlists import WordLists
from bot.store import boards, games
from bot.store.boards import BoardMessage
from bot.store.database import Connection

TOKEN_SECONDS = 14 * 60  # Discord allows 15 minutes


class Redraw(NamedTuple):
    message: BoardMessage
    board: Board


def posted(connection: Connection, game_id: int, new: BoardMessage) -> BoardMessage | None:
    """Note a new message. Of it and the live board, the one that shows fewer moves is returned, to be removed."""
    live = _live_or_first(connection, game_id, new)
    if live.message_id == new.message_id:
        return None
    if (new.moves_shown, new.message_id) < (live.moves_shown, live.message_id):
        return new
    boards.replace_live(connection, game_id, new)
    return live


def edited(connection: Connection, game_id: int, new: BoardMessage, word_lists: WordLists) -> Redraw | None:
    """Note an edit in place. Meanwhile a later edit may have been overwritten, or the message may have been removed."""
    live = _live_or_first(connection, game_id, new)
    if live.message_id == new.message_id and live.moves_shown <= new.moves_shown:
        boards.replace_live(connection, game_id, new)
        return None
    return redraw(connection, game_id, word_lists)


def redraw(
    connection: Connection, game_id: int, word_lists: WordLists, moves_drawn: int | None = None
) -> Redraw | None:
    """The live board's message and the game as it now stands, unless it still has the moves that were just drawn."""
    live, stored = boards.live(connection, game_id, lock=True), games.by_id(connection, game_id)
    if not (live and stored) or len(stored.moves) == moves_drawn:
        return None
    boards.replace_live(connection, game_id, live._replace(moves_shown=len(stored.moves)))
    return Redraw(live, board_of(connection, stored, word_lists))


def _live_or_first(connection: Connection, game_id: int, new: BoardMessage) -> BoardMessage:
    while not (live := boards.live(connection, game_id, lock=True)):
        if boards.add_live(connection, game_id, new):
            return new
    return live
