"""Who may have a hint, and what it costs.

A hint is charged before it is sent, so that neither a quick win nor a restart makes it free, and the charge is taken
back if it does not arrive.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Literal, NamedTuple

from bot.service import fair_play, game, routing
from bot.service.policy import Scoring, points, policy_of
from bot.service.refusals import Refusal
from bot.service.routing import WhichGame
from bot.service.wordlists import HintWords, WordLists
from bot.store import games, hints, servers, vetoes
from bot.store.database import Connection
from bot.store.records import Move, MoveKind, Request, StoredGame
from wordle.game import Position

_MOST_MOVES = 100  # past this, repeated hints are no longer stored

HintKind = Literal["nudge", "words", "letters", "best"]


class Asked(NamedTuple):
    """All that a hint is worked out from, which leaves out the secret."""

    game_id: int
    kind: HintKind
    position: Position
    words: HintWords
    for_points: bool  # hints use up points in this game


class Cost(Enum):
    POINT = auto()
    COUNTED = auto()  # on the board, but the game has no points that it could take
    REPEAT = auto()  # free: it was given already in this turn
    NO_HELP = auto()  # free: it tells nothing


class Charge(NamedTuple):
    stored: StoredGame  # with the hint
    cost: Cost
    is_new: bool  # this call stored a move


class Prices(NamedTuple):
    """What /hint gives where a hint may cost a point."""

    stored: StoredGame


@dataclass(eq=False)
class HintsOff(Refusal):
    stored: StoredGame


@dataclass(eq=False)
class HintsOnlyInChannel(Refusal):
    """The player may have meant their private game, which has none."""

    choice: WhichGame
    kind: HintKind


class NoDictionary(Refusal):
    """A challenge's hints could come only from the list that holds its word."""


class NothingToHint(Refusal):
    pass


@dataclass(eq=False)
class HintOutOfDate(Refusal):
    """A guess came in while the hint was worked out, or since its button said that it was free."""

    stored: StoredGame
    kind: HintKind


def for_command(
    connection: Connection, request: Request, game_id: int | None, kind: HintKind, word_lists: WordLists
) -> Asked | Prices | WhichGame:
    """/hint, in the game that its player chose, or else the one that they must mean. It never spends a point."""
    meant: StoredGame | WhichGame
    if game_id:
        meant = game.game_for_button(connection, request, game_id)
    else:
        meant = routing.game_meant(connection, request, game.private_game(connection, request))
    if isinstance(meant, WhichGame):
        if _has_hints(connection, meant.private):
            return meant
        raise HintsOff(meant.private) if meant.channel.outcome else HintsOnlyInChannel(meant, kind)
    asked = _asked(connection, request, meant, kind, word_lists)
    return Prices(meant) if asked.for_points else asked


def for_button(connection: Connection, request: Request, game_id: int, kind: HintKind, word_lists: WordLists) -> Asked:
    return _asked(connection, request, game.game_for_button(connection, request, game_id), kind, word_lists)


def words_for(connection: Connection, stored: StoredGame, word_lists: WordLists) -> HintWords:
    word_list, vetoed = word_lists.find(connection, stored.word_list), vetoes.of_game(connection, stored)
    return HintWords(word_list, stored.game.rules.length, vetoed, policy_of(stored.kind).any_word)


def is_for_points(stored: StoredGame) -> bool:
    return policy_of(stored.kind).scoring == Scoring.POINTS


def cost_of(stored: StoredGame, kind: HintKind) -> Cost:
    """What this hint would cost now, if it tells something."""
    if kind == "nudge" and not stored.guesses:
        return Cost.NO_HELP
    paid = {move.hint_kind for move in _by_turn(stored)[-1] if move.kind == MoveKind.HINT}
    if any(_includes(earlier, kind) for earlier in paid):
        return Cost.REPEAT
    guesses = len(stored.guesses) + 1
    lowers_a_win = points(True, guesses, stored.hints + 1) < points(True, guesses, stored.hints)
    return Cost.POINT if is_for_points(stored) and lowers_a_win else Cost.COUNTED


def charge(connection: Connection, request: Request, asked: Asked, tells_nothing: bool, shown_free: bool) -> Charge:
    """Store a hint that is about to be sent. `shown_free` is True if its button said that it would cost nothing."""
    stored = game.game_for_button(connection, request, asked.game_id)
    while (index := _index_of(stored, request)) is None:
        _check_may_hint(connection, request, stored)
        cost = Cost.NO_HELP if tells_nothing else cost_of(stored, asked.kind)
        if stored.game.position != asked.position or (shown_free and cost == Cost.POINT):
            raise HintOutOfDate(stored, asked.kind)
        if cost == Cost.NO_HELP or (cost == Cost.REPEAT and len(stored.moves) >= _MOST_MOVES):
            game.touch(connection, request, stored)
            return Charge(stored, cost, is_new=False)
        # A repeat is stored too, so that it can take over the charge if the first hint does not arrive.
        kind = MoveKind.REPEATED_HINT if cost == Cost.REPEAT else MoveKind.HINT
        after = _with(stored, Move(request.id, kind, None, request.player_id, request.name, request.at, asked.kind))
        if games.save_move(connection, stored, after):
            return Charge(after, cost, is_new=True)
        stored, before = game.game_for_button(connection, request, asked.game_id), stored
        if len(stored.moves) == len(before.moves):
            raise game.MoveAlreadyMade
    # This interaction has come before.
    return Charge(stored, cost_of(replace(stored, moves=stored.moves[:index]), asked.kind), is_new=False)


def refund(connection: Connection, request: Request, game_id: int) -> None:
    """Take back the charge for this request's hint, even if the game has ended since."""
    stored = games.by_id(connection, game_id)
    if stored is None:
        return
    stored = _take_next_place(connection, stored, request.at)
    for turn in _by_turn(stored):
        for lost in turn:
            if lost.interaction_id == request.id:
                hints.set_kind(connection, request.id, MoveKind.LOST_HINT)
                if lost.kind == MoveKind.HINT:
                    _pass_on_charge(connection, stored, lost, turn)


def _pass_on_charge(connection: Connection, stored: StoredGame, lost: Move, turn: list[Move]) -> None:
    """A repeat that was free only because of the lost hint is charged in its place."""
    still_paid = [move.hint_kind for move in turn if move.kind == MoveKind.HINT and move != lost]
    unpaid = [
        move
        for move in turn
        if move.kind == MoveKind.REPEATED_HINT and not any(_includes(paid, move.hint_kind) for paid in still_paid)
    ]
    if heir := next((move.interaction_id for move in unpaid), None):
        hints.set_kind(connection, heir, MoveKind.HINT)
    else:
        hints.uncount(connection, stored.server_id, stored.id)


def _take_next_place(connection: Connection, stored: StoredGame, now: int) -> StoredGame:
    """Add an empty move to an open game, so that a move being made at this moment must read the game again."""

    def step(before: StoredGame) -> StoredGame:
        if before.outcome:
            raise game.GameEnded(before)
        return _with(before, Move(None, MoveKind.LOST_HINT, None, None, None, max(now, before.active_at)))

    with suppress(game.GameEnded):
        return game.advance(connection, stored, None, step)
    return games.by_id(connection, stored.id) or stored


def _includes(given: str | None, wanted: str | None) -> bool:
    return given == wanted or (given, wanted) == ("words", "nudge")  # the words stand under the nudge


def turns_with_best_move(stored: StoredGame) -> set[int]:
    """Those, counted from 0, in which a hint told someone the best move."""
    return {
        turn
        for turn, moves in enumerate(_by_turn(stored))
        if any(move.hint_kind == "best" and move.kind != MoveKind.LOST_HINT for move in moves)
    }


def _by_turn(stored: StoredGame) -> list[list[Move]]:
    """The moves between one guess and the next."""
    turns: list[list[Move]] = [[]]
    for move in stored.moves:
        if move.kind == MoveKind.GUESS:
            turns.append([])
        else:
            turns[-1].append(move)
    return turns


def _index_of(stored: StoredGame, request: Request) -> int | None:
    return next((index for index, move in enumerate(stored.moves) if move.interaction_id == request.id), None)


def _with(stored: StoredGame, move: Move) -> StoredGame:
    return replace(stored, moves=(*stored.moves, move))


def _asked(
    connection: Connection, request: Request, stored: StoredGame, kind: HintKind, word_lists: WordLists
) -> Asked:
    _check_may_hint(connection, request, stored)
    words = words_for(connection, stored, word_lists)
    if words.any_word and not words.word_list.has_dictionary(words.length):
        raise NoDictionary
    return Asked(stored.id, kind, stored.game.position, words, is_for_points(stored))


def _check_may_hint(connection: Connection, request: Request, stored: StoredGame) -> None:
    game.check_may_play(request, stored)
    if not _has_hints(connection, stored):
        raise HintsOff(stored)
    fair_play.check_may_explain(connection, request, stored)


def _has_hints(connection: Connection, stored: StoredGame) -> bool:
    turned_off = is_for_points(stored) and not servers.settings(connection, stored.server_id).daily_hints
    return policy_of(stored.kind).hints and not turned_off
