"""Loading and saving games of every kind. Each change inserts a move, whose key settles races and repeats."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, and_, bindparam, func, insert, or_, select, update

from bot.store import direct
from bot.store.engine import insert_new
from bot.store.records import Kind, ListOwner, Move, MoveKind, Outcome, Place, Request, StoredGame, WordListId
from bot.store.schema import games, moves, results
from wordle.game import Difficulty, Game, Rules

_FURTHEST_DEADLINE_SECONDS = 4 * 86400  # a later one was set by a wrong clock
_GAME_COLUMNS = [column for column in games.c if column.name not in ("open_in_channel", "opened_at", "unseen_until")]
_GAME_NAMES = [column.name for column in _GAME_COLUMNS]
_MOVE_COLUMNS = moves.c[Move._fields]


def where(*conditions: ColumnElement[bool]) -> Select[Any]:
    """A statement for `load`. Build it once, because building costs more than running."""
    joined = select(*_GAME_COLUMNS, *_MOVE_COLUMNS).select_from(games.outerjoin(moves))
    return joined.where(*conditions).order_by(games.c.id, moves.c.sequence)


_earlier, _other = moves.alias("earlier"), games.alias("other")
_played_in = select(_earlier.c.game_id).where(_earlier.c.interaction_id == bindparam("request")).scalar_subquery()
_open_here = select(_other.c.id).where(_other.c.open_in_channel == bindparam("channel")).scalar_subquery()
_in_channel = _other.c.channel_id == bindparam("channel")

_BY_ID = where(games.c.id == bindparam("game"))
_PLAYED_BY = where(games.c.id == _played_in)
_RUNNING = where(games.c.id == func.coalesce(_played_in, _open_here))
_LATEST = where(games.c.id == select(func.max(_other.c.id)).where(_in_channel).scalar_subquery())
_own, _soon = games.c.starter_id == bindparam("player"), games.c.closes_at < bindparam("until")
_OPEN_PRIVATE = where(_own, games.c.closes_at > bindparam("now"), _soon)
_IN_MIND = where(
    or_(
        and_(_own, games.c.closes_at > bindparam("lately"), _soon),
        and_(_own, games.c.unseen_until > bindparam("now")),
    )
)
_RECENT = select(_other.c.secrets).where(_in_channel).order_by(_other.c.id.desc()).limit(bindparam("most"))
_UPDATE = update(games).where(games.c.id == bindparam("game"))
_ADD_RESULTS = insert(results)
_GUESSERS = select(moves.c.player_id).where(moves.c.game_id == bindparam("game"), moves.c.kind == MoveKind.GUESS)


def load_all(connection: Connection, statement: Select[Any], **parameters: object) -> list[StoredGame]:
    rows = direct.rows(connection, statement, parameters)
    return [_stored_game(list(of_game)) for _, of_game in groupby(rows, key=lambda row: row[0])]


def load(connection: Connection, statement: Select[Any], **parameters: object) -> StoredGame | None:
    return next(iter(load_all(connection, statement, **parameters)), None)


def by_id(connection: Connection, game_id: int) -> StoredGame | None:
    return load(connection, _BY_ID, game=game_id)


def played_by(connection: Connection, request: Request) -> StoredGame | None:
    """The game in which this interaction made its move, if it has arrived before."""
    return load(connection, _PLAYED_BY, request=request.id)


def running(connection: Connection, request: Request) -> StoredGame | None:
    """The channel's open game. An interaction that arrives again gets the game that it played in, which may be over."""
    return load(connection, _RUNNING, request=request.id, channel=request.channel_id)


def open_private(connection: Connection, request: Request) -> list[StoredGame]:
    """The player's own games, in every server, that run until a deadline, such as a daily or a round of a race."""
    until = request.at + _FURTHEST_DEADLINE_SECONDS
    return load_all(connection, _OPEN_PRIVATE, player=request.player_id, now=request.at, until=until)


def private_in_mind(connection: Connection, request: Request, lately: int) -> list[StoredGame]:
    """Those, and any that the player may not know to be over: marked so, or past a deadline since `lately`."""
    times = {"now": request.at, "lately": lately, "until": request.at + _FURTHEST_DEADLINE_SECONDS}
    return load_all(connection, _IN_MIND, player=request.player_id, **times)


def set_unseen_until(connection: Connection, game_id: int, until: int | None) -> None:
    connection.execute(_UPDATE, {"game": game_id, "unseen_until": until})


def note_opened(connection: Connection, game_id: int, request: Request) -> None:
    connection.execute(_UPDATE, {"game": game_id, "opened_at": request.at, "opened_by": request.id})


def set_difficulty(connection: Connection, game_id: int, difficulty: Difficulty) -> None:
    connection.execute(_UPDATE, {"game": game_id, "difficulty": difficulty})


def latest(connection: Connection, channel_id: int) -> StoredGame | None:
    return load(connection, _LATEST, channel=channel_id)


def recent_secrets(connection: Connection, channel_id: int, most_games: int) -> list[str]:
    """Newest first."""
    return " ".join(connection.scalars(_RECENT, {"channel": channel_id, "most": most_games})).split()


def create(connection: Connection, stored: StoredGame) -> bool:
    """False if its id is taken, or the channel has an open game, or the player has had their try at this daily."""
    rules = stored.game.rules
    values = {name: value for name, value in vars(stored).items() if name in games.c} | stored.word_list._asdict()
    values |= {"difficulty": rules.difficulty, "mode": rules.mode, "secrets": " ".join(stored.game.secrets)}
    return insert_new(connection, games, values | {"open_in_channel": stored.channel_id})


def save_move(connection: Connection, before: StoredGame, after: StoredGame) -> bool:
    """Save the one move that `after` adds, and what follows from it. False if another move got in first."""
    move = {"game_id": before.id, "sequence": len(before.moves), **after.moves[-1]._asdict()}
    if not insert_new(connection, moves, move):
        return False
    if after.game.secrets != before.game.secrets:
        connection.execute(_UPDATE, {"game": after.id, "secrets": " ".join(after.game.secrets)})
    if after.outcome:
        _save_ending(connection, after)
    return True


def _save_ending(connection: Connection, ended: StoredGame) -> None:
    connection.execute(
        _UPDATE, {"game": ended.id, "outcome": ended.outcome, "open_in_channel": None, "closes_at": None}
    )
    if ended.kind == Kind.PRACTICE:  # without a result, no query can count it
        return
    result = {"server_id": ended.server_id, "game_id": ended.id, "kind": ended.kind, "day": ended.day}
    result |= {"won": ended.outcome == Outcome.WON, "guesses": len(ended.guesses), "hints": ended.hints}
    result |= {"hard": ended.game.rules.difficulty != Difficulty.NORMAL}
    # Read afresh: a player may have been erased while this transaction waited for the game's row.
    if players := set(connection.scalars(_GUESSERS, {"game": ended.id})) - {None}:
        connection.execute(_ADD_RESULTS, [{**result, "player_id": p, "ended_at": ended.active_at} for p in players])


def _stored_game(rows: Sequence[Sequence[Any]]) -> StoredGame:
    fields = dict(zip(_GAME_NAMES, rows[0], strict=False))
    # A game without moves comes as one row whose move columns are null.
    played = tuple(move for row in rows if (move := Move(*row[len(_GAME_NAMES) :])).played_at is not None)
    word_list = WordListId(ListOwner(fields.pop("list_owner")), fields.pop("language"), fields.pop("list_number"))
    secrets = tuple(fields.pop("secrets").split())
    rules = Rules(fields.pop("difficulty"), len(secrets[0]), len(secrets), fields.pop("mode"), word_list.language)
    game = Game(rules, secrets, tuple(move.word for move in played if move.word))
    fields |= {"kind": Kind(fields["kind"]), "place": Place(fields["place"])}
    fields |= {"outcome": fields["outcome"] and Outcome(fields["outcome"]), "any_length": bool(fields["any_length"])}
    return StoredGame(**fields, word_list=word_list, game=game, moves=played)
