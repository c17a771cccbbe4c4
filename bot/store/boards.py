"""What is kept about a game's messages: its live board, guesses that await a choice, and where it was shared."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, exists, select

from bot.store.engine import insert_new
from bot.store.records import MoveKind, Request, StoredGame
from bot.store.schema import games, held_guesses, messages, moves, posted_grids, timers
from bot.store.timers import Timer

TIMER = "board"  # its subject is the game. It comes due only when the board needs repair

_is_board = messages.c.kind == TIMER


class HeldGuess(NamedTuple):
    game_id: int
    typed: str
    guesses_seen: int


def timer_of(stored: StoredGame) -> Timer:
    return Timer(TIMER, stored.server_id, stored.id)


def hold(connection: Connection, request: Request, guess: HeldGuess, expires_at: int) -> None:
    values = {"id": request.id, "player_id": request.player_id, "expires_at": expires_at, **guess._asdict()}
    insert_new(connection, held_guesses, values)


def take_held(connection: Connection, request: Request, held_id: int) -> HeldGuess | None:
    """Remove one of this player's held guesses, and return it."""
    own = delete(held_guesses).where(held_guesses.c.id == held_id, held_guesses.c.player_id == request.player_id)
    row = connection.execute(own.returning(*held_guesses.c[HeldGuess._fields])).first()
    return HeldGuess(*row) if row else None


def held_text(connection: Connection, request: Request, held_id: int) -> str | None:
    own = held_guesses.c.id == held_id, held_guesses.c.player_id == request.player_id
    return connection.scalars(select(held_guesses.c.typed).where(*own)).first()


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


def behind(connection: Connection, played_before: int) -> list[Timer]:
    """The boards that lack a guess or an ending from before this time, as when a process died just after its reply."""
    unshown = exists().where(
        moves.c.game_id == messages.c.subject_id,
        moves.c.sequence >= messages.c.moves_shown,
        moves.c.kind.in_([MoveKind.GUESS, MoveKind.END]),
        moves.c.played_at < played_before,
    )
    return list(map(Timer._make, connection.execute(select(*messages.c[Timer._fields]).where(_is_board, unshown))))


def forget_expired(connection: Connection, now: int) -> None:
    connection.execute(delete(held_guesses).where(held_guesses.c.expires_at <= now))
    is_open = exists().where(games.c.id == messages.c.subject_id, games.c.outcome.is_(None))
    needs_repair = exists().where(*(timers.c[name] == messages.c[name] for name in Timer._fields))
    connection.execute(delete(messages).where(_is_board, messages.c.token.is_(None), ~is_open, ~needs_repair))
