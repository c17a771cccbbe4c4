"""What is kept about a game's messages: its live board, guesses that await a choice, and where it was shared."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, exists, select, update

from bot.store import direct
from bot.store.engine import insert_new
from bot.store.records import Request
from bot.store.schema import games, held_guesses, live_boards, posted_grids


class BoardMessage(NamedTuple):
    message_id: int
    moves_shown: int
    token: str | None  # of the interaction that made it
    is_original: bool  # it is that interaction's first response, not a follow-up
    token_expires_at: int | None


class HeldGuess(NamedTuple):
    game_id: int
    typed: str
    guesses_seen: int


_of_game = live_boards.c.game_id == bindparam("game")
_LIVE = select(*live_boards.c[BoardMessage._fields]).where(_of_game)
_LOCKED_LIVE = _LIVE.with_for_update()
_REPLACE = update(live_boards).where(_of_game)


def live(connection: Connection, game_id: int, *, lock: bool = False) -> BoardMessage | None:
    rows = direct.rows(connection, _LOCKED_LIVE if lock else _LIVE, {"game": game_id})
    return BoardMessage(*rows[0]) if rows else None


def add_live(connection: Connection, game_id: int, message: BoardMessage) -> bool:
    """False if the game has one already."""
    return insert_new(connection, live_boards, {"game_id": game_id, **message._asdict()})


def replace_live(connection: Connection, game_id: int, message: BoardMessage) -> None:
    direct.change(connection, _REPLACE, {"game": game_id, **message._asdict()})


def hold(connection: Connection, request: Request, guess: HeldGuess, expires_at: int) -> None:
    values = {"id": request.id, "player_id": request.player_id, "expires_at": expires_at, **guess._asdict()}
    insert_new(connection, held_guesses, values)


def take_held(connection: Connection, request: Request, held_id: int) -> HeldGuess | None:
    """Remove one of this player's held guesses, and return it."""
    own = delete(held_guesses).where(held_guesses.c.id == held_id, held_guesses.c.player_id == request.player_id)
    row = connection.execute(own.returning(*held_guesses.c[HeldGuess._fields])).first()
    return HeldGuess(*row) if row else None


def held_by(connection: Connection, player_id: int) -> list[str]:
    own = select(held_guesses.c.typed).where(held_guesses.c.player_id == player_id)
    return list(connection.scalars(own.order_by(held_guesses.c.id)))


def erase_held(connection: Connection, player_id: int) -> None:
    connection.execute(delete(held_guesses).where(held_guesses.c.player_id == player_id))


def note_posted(connection: Connection, game_id: int, channel_id: int) -> bool:
    """False if this game's grid was posted there before."""
    return insert_new(connection, posted_grids, {"game_id": game_id, "channel_id": channel_id})


def forget_posted(connection: Connection, game_id: int, channel_id: int) -> None:
    posted = posted_grids.c
    connection.execute(delete(posted_grids).where(posted.game_id == game_id, posted.channel_id == channel_id))


def forget_expired(connection: Connection, now: int) -> None:
    connection.execute(delete(held_guesses).where(held_guesses.c.expires_at <= now))
    expired = live_boards.c.token_expires_at <= now
    has_ended = exists().where(games.c.id == live_boards.c.game_id, games.c.outcome.is_not(None))
    connection.execute(delete(live_boards).where(expired, has_ended))
    connection.execute(update(live_boards).where(expired).values(token=None, token_expires_at=None))
