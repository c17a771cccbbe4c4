"""The moves that any game takes: a guess, a hint, or an early end."""

from dataclasses import replace

from sqlalchemy import Connection

from bot.errors import Refusal
from bot.service.wordlists import WordLists
from bot.store import games, servers
from bot.store.records import Act, GameEnded, Kind, Move, Outcome, Record
from wordle.game import Mode

MOST_HINTS = 100  # in one game


def guess(connection: Connection, act: Act, record: Record, typed: str, lists: WordLists) -> Record:
    lexicon = lists.of(record.game.rules.length)
    if record.game.rules.mode == Mode.ADVERSARIAL:
        lexicon = lexicon.without(servers.vetoed(connection, act))

    def step(before: Record) -> Record:
        check_may_play(act, before)
        game = before.game.play(typed, lexicon)
        outcome = Outcome.WON if game.position.won else Outcome.LOST if game.position.over else None
        return replace(before, game=game, outcome=outcome, moves=(*before.moves, _move(act, "guess", game.guesses[-1])))

    return games.advance(connection, record, act.id, step)


def guess_in(connection: Connection, act: Act, game_id: int, typed: str, lists: WordLists) -> Record:
    return guess(connection, act, games.pinned(connection, act, game_id), typed, lists)


def playable(connection: Connection, act: Act, game_id: int) -> Record:
    record = games.pinned(connection, act, game_id)
    check_may_play(act, record)
    return record


def check_may_hint(connection: Connection, act: Act, record: Record) -> None:
    check_may_play(act, record)
    if record.kind == Kind.DAILY and not servers.settings(connection, act.server).daily_hints:
        raise Refusal("An admin has turned hints off for this server's daily puzzle.")
    if record.hints >= MOST_HINTS:
        raise Refusal(f"This game has had its {MOST_HINTS} hints. Time to guess!")


def count_hint(connection: Connection, act: Act, game_id: int) -> Record:
    def step(before: Record) -> Record:
        check_may_hint(connection, act, before)
        return replace(before, moves=(*before.moves, _move(act, "hint")))

    return games.advance(connection, games.pinned(connection, act, game_id), act.id, step)


def end(connection: Connection, act: Act, record: Record) -> Record:
    def step(before: Record) -> Record:
        _check_open(act, before)
        return replace(before, outcome=Outcome.GIVEN_UP, moves=(*before.moves, _move(act, "end")))

    return games.advance(connection, record, act.id, step)


def check_may_play(act: Act, record: Record) -> None:
    _check_open(act, record)
    if record.kind == Kind.CHALLENGE and record.starter_id == act.player:
        raise Refusal("You set this word, so the guesses and hints are for the others.")


def _check_open(act: Act, record: Record) -> None:
    if record.outcome or (record.closes_at and act.at >= record.closes_at):
        raise GameEnded(record)


def _move(act: Act, kind: str, word: str | None = None) -> Move:
    return Move(act.id, kind, word, act.player, act.name, act.at)
