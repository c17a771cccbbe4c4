"""Which of a game's messages is its one live board. Replies can reach Discord, and this module, in any order.

Usually each new board is noted, and the one before it deleted. Any sign that this went wrong makes the board's timer
due, whose work is to find the game's messages in the channel, redraw one and delete the others.
"""

from collections.abc import Collection
from typing import NamedTuple

from bot.service import style
from bot.service.game import Board, board_of
from bot.service.style import Preferences
from bot.service.wordlists import WordLists
from bot.store import boards, games, messages, timers
from bot.store.database import Connection
from bot.store.messages import SentMessage
from bot.store.records import MoveKind, Place, StoredGame
from bot.store.timers import Timer

LEFTOVER_TIMER = "leftover"  # its subject is a message that is still to be deleted
REPLY_SECONDS = 60  # after a move, by when its reply has arrived or never will


class Redraw(NamedTuple):
    board: Board
    preferences: Preferences  # of whoever moved last


def posted(connection: Connection, game_id: int, stored: StoredGame, new: SentMessage, now: int) -> SentMessage | None:
    """Note a new board. Of it and the live one, the one that shows fewer moves is returned, to be deleted."""
    timer, new = Timer(boards.TIMER, stored.server_id, game_id), new._replace(moves_shown=len(stored.moves))
    live = messages.find(connection, timer, lock=True)
    while not (live or messages.keep_if_first(connection, timer, new)):
        live = messages.find(connection, timer, lock=True)
    *earlier, _ = _moves_to_show(stored)
    # Either the board before this one was never noted, or this write is a repeat, which no longer knows that board.
    if earlier and (live is None or live.moves_shown < earlier[-1] or live.message_id == new.message_id):
        timers.set_no_later_than(connection, timer, now)
    if live is None or live.message_id == new.message_id:
        return None
    if (new.moves_shown, new.message_id) < (live.moves_shown, live.message_id):
        return new
    messages.keep(connection, timer, new)
    return live


def edited(connection: Connection, game_id: int, stored: StoredGame, new: SentMessage, now: int) -> None:
    """Note an edit in place. Meanwhile its message may have been replaced, or a later edit overwritten."""
    timer = Timer(boards.TIMER, stored.server_id, game_id)
    live, (*_, before, _) = messages.find(connection, timer, lock=True), _moves_to_show(stored)
    if live and live.message_id == new.message_id and before <= live.moves_shown <= len(stored.moves):
        messages.keep(connection, timer, new._replace(moves_shown=len(stored.moves)))
    else:
        messages.keep_if_first(connection, timer, new)
        not_posted(connection, stored, now)


def not_posted(connection: Connection, stored: StoredGame, now: int) -> None:
    """A move's reply did not reach the channel, or nobody knows whether it did."""
    timer = boards.timer_of(stored)
    if live := messages.find(connection, timer, lock=True):  # so that the repair does not wait for that reply
        messages.keep(connection, timer, live._replace(moves_shown=max(live.moves_shown, len(stored.moves))))
    timers.set_no_later_than(connection, timer, now)


def delete_later(connection: Connection, message_id: int, server_id: int, message: SentMessage, now: int) -> None:
    timer = Timer(LEFTOVER_TIMER, server_id, message_id)
    messages.keep_if_first(connection, timer, message)
    timers.set_to(connection, timer, now)


def deleted(connection: Connection, timer: Timer) -> None:
    messages.forget(connection, timer)
    timers.set_to(connection, timer, None)


def channel_to_search(connection: Connection, timer: Timer) -> int | None:
    stored = games.by_id(connection, timer.subject_id)
    return stored.channel_id if stored and stored.place != Place.USER_INSTALL else None


def repair(
    connection: Connection, timer: Timer, found: Collection[int], now: int, word_lists: WordLists
) -> Redraw | None:
    """Choose the game's one board. `found` are those that the channel had a moment ago."""
    live, stored = messages.find(connection, timer, lock=True), games.by_id(connection, timer.subject_id)
    if stored is None or not (live or found):
        timers.set_to(connection, timer, None)
        return None
    is_current = is_up_to_date(live, stored)
    if not is_current and 0 <= now - stored.active_at < REPLY_SECONDS:
        timers.set_to(connection, timer, now + REPLY_SECONDS)  # a newer board may be on its way
        return None
    known = {message_id: SentMessage(message_id, stored.channel_id) for message_id in found}
    known |= {live.message_id: live} if live else {}
    kept = known.pop(live.message_id if live and is_current else max(known))  # a newer one may be being deleted
    for other in known.values():
        delete_later(connection, other.message_id, timer.server_id, other, now)
    messages.keep(connection, timer, kept._replace(moves_shown=len(stored.moves)))
    return redraw_of(connection, stored, word_lists)


def is_up_to_date(live: SentMessage | None, stored: StoredGame) -> bool:
    return live is not None and live.moves_shown >= _moves_to_show(stored)[-1]


def redraw_of(connection: Connection, stored: StoredGame, word_lists: WordLists) -> Redraw:
    player_id = next((move.player_id for move in reversed(stored.guesses)), stored.starter_id)
    return Redraw(
        board_of(connection, stored, word_lists), style.preferences(connection, player_id or 0, stored.server_id)
    )


def redrawn(connection: Connection, timer: Timer, drawn: StoredGame, now: int) -> None:
    """An edit that was slow may have landed on top of a newer one."""
    stored = games.by_id(connection, drawn.id)
    is_behind = stored and (_moves_to_show(stored) != _moves_to_show(drawn) or stored.best_turn != drawn.best_turn)
    timers.set_to(connection, timer, now if is_behind else None)


def _moves_to_show(stored: StoredGame) -> list[int]:
    """How many moves there were each time that a board was sent: at the start, and at each guess or ending."""
    changes = (MoveKind.GUESS, MoveKind.END)
    return [0, *(count for count, move in enumerate(stored.moves, 1) if move.kind in changes)]
