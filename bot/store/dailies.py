"""The daily puzzle: one word for each server and date, and one private game of it for each player."""

import hashlib
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select

from bot.errors import Refusal
from bot.service.calendar import DAY
from bot.service.wordlists import WordLists
from bot.store import games, play, schema, servers
from bot.store.engine import insert_new
from bot.store.records import Act, GameEnded, Kind, Move, Outcome, Record
from bot.store.schema import puzzles, results, spent_tries
from wordle.game import Game, Rules

_SHOWN_FINISHERS = 10
_EXPIRED_AT_ONCE = 50
_JUST_CLOSED_SECONDS = 1800
_SPENT_TRY_SECONDS = 3 * 86400  # longer than any date lasts, even one stretched by a change of time zone

_game = schema.games.c
_own = (_game.starter_id == bindparam("player"), _game.server_id == bindparam("server"))
_REPEATED = games.where(_game.id == games.ALREADY_PLAYED_IN)
_UNFINISHED = games.where(*_own, _game.day.is_not(None), _game.closes_at > bindparam("now"))
_OF_DAY = games.where(*_own, _game.day == bindparam("on"))


class Puzzle(NamedTuple):
    day: date
    number: int
    word: str
    lap: int


class Finishers(NamedTuple):
    best: list[Record]
    total: int


class Daily(NamedTuple):
    record: Record
    is_today: bool
    day_ends_at: int
    hints_allowed: bool
    others: Finishers | None  # only once the player has finished


def open_or_guess(connection: Connection, act: Act, typed: str | None, lists: WordLists) -> Daily:
    """The player's unfinished daily, which may be yesterday's, or else today's."""
    record = games.load(connection, _REPEATED, act=act.id) or unfinished(connection, act)
    record = record or _todays(connection, act, lists)
    if typed is not None:
        if record.id == act.id and record.day:
            _check_not_meant_for(connection, act, record.day - DAY)
        record = play.guess(connection, act, record, typed, lists)
    return _daily(connection, act, record)


def guess_in(connection: Connection, act: Act, game_id: int, typed: str, lists: WordLists) -> Daily:
    return _daily(connection, act, play.guess_in(connection, act, game_id, typed, lists))


def unfinished(connection: Connection, act: Act) -> Record | None:
    return games.load(connection, _UNFINISHED, player=act.player, server=act.server, now=act.at)


def puzzle_of(connection: Connection, server_id: int, day: date) -> Puzzle | None:
    statement = select(*puzzles.c[Puzzle._fields]).where(puzzles.c.server_id == server_id, puzzles.c.day == day)
    row = connection.execute(statement).first()
    return Puzzle(*row) if row else None


def finishers(connection: Connection, server_id: int, day: date, *, besides: int = 0) -> Finishers:
    """Those who have finished a date's puzzle, the best first."""
    ranked = (
        select(results.c.game_id)
        .join_from(schema.games, results)
        .where(_game.server_id == server_id, _game.day == day, _game.id != besides)
        .order_by(results.c.won.desc(), results.c.guesses + results.c.hints, results.c.ended_at, results.c.game_id)
    )
    ids = connection.scalars(ranked).all()
    best = games.load_all(connection, games.where(_game.id.in_(ids[:_SHOWN_FINISHERS])))
    return Finishers(sorted(best, key=lambda record: ids.index(record.id)), len(ids))


def still_played(connection: Connection, server_id: int, day: date, now: int) -> bool:
    open_games = select(_game.id).where(_game.server_id == server_id, _game.day == day, _game.closes_at > now)
    return connection.scalar(open_games.limit(1)) is not None


def expire(connection: Connection, now: int) -> bool:
    """End some dailies whose time has run out. True if there may be more."""

    def step(before: Record) -> Record:
        if before.outcome:
            raise GameEnded(before)
        closing = Move(None, "end", None, None, None, before.closes_at or now)
        return replace(before, outcome=Outcome.EXPIRED, moves=(*before.moves, closing))

    overdue = connection.scalars(select(_game.id).where(_game.closes_at <= now).limit(_EXPIRED_AT_ONCE)).all()
    for record in games.load_all(connection, games.where(_game.id.in_(overdue))):
        try:
            games.advance(connection, record, None, step)
        except GameEnded:
            continue  # another process got there first
    connection.execute(delete(spent_tries).where(spent_tries.c.expires_at <= now))
    return len(overdue) == _EXPIRED_AT_ONCE


def erase(connection: Connection, act: Act) -> None:
    """Delete a player's dailies. The recent ones leave a digest, so that erasing gives no second try."""
    own = delete(schema.games).where(_game.starter_id == act.player, _game.day.is_not(None))
    for server_id, day, started_at in connection.execute(own.returning(*_game["server_id", "day", "started_at"])).all():
        expires_at = started_at + _SPENT_TRY_SECONDS
        if expires_at > act.at:
            insert_new(
                connection, spent_tries, {"digest": _digest(server_id, day, act.player), "expires_at": expires_at}
            )


def _todays(connection: Connection, act: Act, lists: WordLists) -> Record:
    servers.enrol(connection, act)
    # Locked, so that another start, a change of time zone and the recap each come wholly before or after this.
    calendar = servers.settings(connection, act.server, to_change=True).calendar
    day = calendar.today(act.at)
    if record := games.load(connection, _OF_DAY, player=act.player, server=act.server, on=day):
        return record
    if connection.scalar(select(spent_tries).where(spent_tries.c.digest == _digest(act.server, day, act.player))):
        raise Refusal(
            f"You had today's try before you erased your data. The next puzzle opens <t:{calendar.end_of(day)}:R>."
        )
    puzzle = puzzle_of(connection, act.server, day) or _draw(connection, act, day, lists)
    game = Game(Rules(length=len(puzzle.word)), (puzzle.word,))
    new = Record(act.id, Kind.DAILY, act.server, act.player, act.name, act.at, game)
    new = replace(new, day=day, number=puzzle.number, closes_at=calendar.closing_of(day))
    # The id is taken only if this interaction came before, on the other side of midnight.
    return new if games.create(connection, new) else games.pinned(connection, act, act.id)


def _check_not_meant_for(connection: Connection, act: Act, day: date) -> None:
    """A guess that just missed one puzzle must not spend a turn of the next."""
    record = games.load(connection, _OF_DAY, player=act.player, server=act.server, on=day)
    ran_out = record and record.outcome in (None, Outcome.EXPIRED)
    if record and ran_out and act.at - (record.closes_at or record.active_at) < _JUST_CLOSED_SECONDS:
        raise GameEnded(record)


def _draw(connection: Connection, act: Act, day: date, lists: WordLists) -> Puzzle:
    """A random word that this lap of the list has not had."""
    ours = puzzles.c.server_id == act.server
    first_day, lap = connection.execute(select(func.min(puzzles.c.day), func.max(puzzles.c.lap)).where(ours)).one()
    lap = lap or 0
    used = connection.scalars(select(puzzles.c.word).where(ours, puzzles.c.lap == lap).order_by(puzzles.c.day)).all()
    lexicon = lists.of(lists.usual_length).without(servers.vetoed(connection, act))
    if set(used).issuperset(lexicon.answers):
        lap, used = lap + 1, used[-1:]
    (word,) = Game.start(Rules(length=lexicon.length), lexicon, recent=used).secrets
    drawn = Puzzle(day, (day - (first_day or day)).days + 1, word, lap)
    connection.execute(insert(puzzles), {"server_id": act.server, **drawn._asdict()})
    return drawn


def _daily(connection: Connection, act: Act, record: Record) -> Daily:
    settings = servers.settings(connection, act.server)
    today = settings.calendar.today(act.at)
    others = finishers(connection, act.server, record.day or today, besides=record.id) if record.outcome else None
    return Daily(record, record.day == today, settings.calendar.end_of(today), settings.daily_hints, others)


def _digest(server_id: int, day: date, player: int) -> str:
    return hashlib.sha256(f"{server_id} {day} {player}".encode()).hexdigest()
