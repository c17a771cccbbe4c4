"""Loading and saving games of every kind. Each change inserts a move, whose key settles races and repeats."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Select, bindparam, insert, select, update

from bot.errors import Refusal
from bot.store.engine import insert_new
from bot.store.records import Act, Kind, Move, Outcome, Record
from bot.store.schema import games, moves, results
from wordle.game import Game, Rules

_GAME_COLUMNS = games.c[
    "id", "kind", "server_id", "starter_id", "starter_name", "started_at",
    "difficulty", "mode", "secrets", "outcome", "day", "number", "closes_at",
]  # fmt: skip
_MOVE_COLUMNS = moves.c[Move._fields]


def where(*conditions: ColumnElement[bool]) -> Select[Any]:
    """A statement for `load`. Build it once: building costs more than running."""
    joined = select(*_GAME_COLUMNS, *_MOVE_COLUMNS).select_from(games.outerjoin(moves))
    return joined.where(*conditions).order_by(games.c.id, moves.c.sequence)


_earlier = moves.alias("earlier")
# The game in which an interaction was already played. Ask this first: a winning guess has freed its seat.
ALREADY_PLAYED_IN = select(_earlier.c.game_id).where(_earlier.c.interaction_id == bindparam("act")).scalar_subquery()

_BY_ID = where(games.c.id == bindparam("game"))
_UPDATE = update(games).where(games.c.id == bindparam("game"))
_ADD_RESULTS = insert(results)
_GUESSERS = select(moves.c.player_id).where(moves.c.game_id == bindparam("game"), moves.c.kind == "guess")


def load_all(connection: Connection, statement: Select[Any], **parameters: object) -> list[Record]:
    rows = connection.execute(statement, parameters).all()
    return [_record(list(of_game)) for _, of_game in groupby(rows, key=lambda row: row[0])]


def load(connection: Connection, statement: Select[Any], **parameters: object) -> Record | None:
    return next(iter(load_all(connection, statement, **parameters)), None)


def by_id(connection: Connection, game_id: int) -> Record | None:
    return load(connection, _BY_ID, game=game_id)


def pinned(connection: Connection, act: Act, game_id: int) -> Record:
    """The game that a button belongs to."""
    record = by_id(connection, game_id)
    if not record or record.server_id != act.server or (record.kind == Kind.DAILY and record.starter_id != act.player):
        raise Refusal("That game is over and no longer stored. Start a new one with `/wordle start`.")
    return record


def create(connection: Connection, record: Record, channel: int | None = None) -> bool:
    """False if the channel's seat, or the player's try at this daily, is taken."""
    values = {name: getattr(record, name) for name in vars(record) if name in games.c}
    rules = record.game.rules
    values |= {"difficulty": rules.difficulty, "mode": rules.mode, "secrets": " ".join(record.game.secrets)}
    return insert_new(connection, games, values | {"channel_id": channel, "seat": channel})


def advance(connection: Connection, record: Record, act_id: int | None, step: Callable[[Record], Record]) -> Record:
    """Save the move that `step` appends. If another move got in first, step again from there, in the same game."""
    while not (act_id and any(move.interaction_id == act_id for move in record.moves)):
        after = step(record)
        if insert_new(
            connection, moves, {"game_id": record.id, "sequence": len(record.moves), **after.moves[-1]._asdict()}
        ):
            _save_consequences(connection, record, after)
            return after
        latest = by_id(connection, record.id)
        if latest is None or len(latest.moves) == len(record.moves):
            raise Refusal("That move was already dealt with. See `/wordle board`.")
        record = latest
    return record


def _save_consequences(connection: Connection, before: Record, after: Record) -> None:
    if after.game.secrets != before.game.secrets:
        connection.execute(_UPDATE, {"game": after.id, "secrets": " ".join(after.game.secrets)})
    if not after.outcome:
        return
    connection.execute(_UPDATE, {"game": after.id, "outcome": after.outcome, "seat": None, "closes_at": None})
    shared = {"server_id": after.server_id, "game_id": after.id, "kind": after.kind, "day": after.day}
    shared |= {"won": after.outcome == Outcome.WON, "guesses": len(after.guesses), "hints": after.hints}
    # Read afresh: a player may have been erased while this transaction waited for the game's row.
    if players := set(connection.scalars(_GUESSERS, {"game": after.id})) - {None}:
        connection.execute(_ADD_RESULTS, [{**shared, "player_id": p, "ended_at": after.active_at} for p in players])


def _record(rows: Sequence[Row[Any]]) -> Record:
    first_move_column = len(_GAME_COLUMNS)
    id_, kind, server, starter, name, started_at, difficulty, mode, words, outcome, *daily = rows[0][:first_move_column]
    # A game without moves comes as one row whose move columns are null.
    played = tuple(Move(*row[first_move_column:]) for row in rows if row[-1] is not None)
    secrets = tuple(words.split())
    rules = Rules(difficulty, len(secrets[0]), len(secrets), mode)
    game = Game(rules, secrets, tuple(move.word for move in played if move.word))
    return Record(
        id_, Kind(kind), server, starter, name, started_at, game, played, outcome and Outcome(outcome), *daily
    )
