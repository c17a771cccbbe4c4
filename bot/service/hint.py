"""Hints. They are worked out from a position, never from the secret."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal, NamedTuple, Protocol, TypeVar

from bot.service import game
from bot.service.policy import Scoring, policy_of
from bot.service.refusals import Refusal
from bot.service.wordlists import HintWords, WordLists
from bot.store import servers
from bot.store.database import Connection, Database
from bot.store.records import MoveKind, Request, StoredGame
from wordle.advice import Advice, TurnReview
from wordle.errors import NothingFits
from wordle.game import Game, Position
from wordle.hinting import words_left

MOST_HINTS = 100  # in one game

HintKind = Literal["words", "letters", "best"]
Result = TypeVar("Result")


class Searcher(Protocol):
    """Does the work that is too slow for the event loop."""

    async def best_move(self, request: Request, position: Position, words: HintWords) -> Advice: ...
    async def review(self, request: Request, game: Game, words: HintWords) -> list[TurnReview]: ...
    async def run_quick(self, work: Callable[[], Result]) -> Result: ...


class Hint(NamedTuple):
    game_id: int
    kind: HintKind
    position: Position
    words_left: dict[int, tuple[str, ...]]  # for each unsolved board
    advice: Advice | None
    costs_a_point: bool


class HintsOff(Refusal):
    pass


class TooManyHints(Refusal):
    pass


class NothingToHint(Refusal):
    pass


async def give(
    database: Database, searcher: Searcher, request: Request, game_id: int | None, kind: HintKind, lists: WordLists
) -> Hint:
    """A hint for a button's own game, or else for the channel's."""
    stored, words = await database.read(_find, request, game_id, lists)
    position = stored.game.position  # from here on, nothing sees the secret
    words, left = await searcher.run_quick(lambda: _fitting(position, words))
    advice = await searcher.best_move(request, position, words) if kind == "best" else None
    await database.write(_count, request, stored.id)  # last, so that a hint that failed is not counted
    return Hint(stored.id, kind, position, left, advice, policy_of(stored.kind).scoring == Scoring.POINTS)


def words_for(connection: Connection, stored: StoredGame, lists: WordLists) -> HintWords:
    word_list, vetoed = lists.find(connection, stored.word_list), servers.vetoed_for(connection, stored)
    return HintWords(word_list, stored.game.rules.length, vetoed, policy_of(stored.kind).any_word)


def _find(
    connection: Connection, request: Request, game_id: int | None, lists: WordLists
) -> tuple[StoredGame, HintWords]:
    stored = game.game_for_button(connection, request, game_id) if game_id else game.current(connection, request)
    _check_may_hint(connection, request, stored)
    return stored, words_for(connection, stored, lists)


def _fitting(position: Position, words: HintWords) -> tuple[HintWords, dict[int, tuple[str, ...]]]:
    """If a change of word list has left no answer that fits, any accepted word may be the secret."""
    for tried in (words, replace(words, any_word=True)):
        try:
            return tried, {board: words_left(position.boards[board], tried.lexicon()) for board in position.unsolved}
        except NothingFits:
            continue
    raise NothingToHint


def _count(connection: Connection, request: Request, game_id: int) -> None:
    def step(before: StoredGame) -> StoredGame:
        _check_may_hint(connection, request, before)
        return game.with_move(before, request, MoveKind.HINT)

    game.advance(connection, game.game_for_button(connection, request, game_id), request.id, step)


def _check_may_hint(connection: Connection, request: Request, stored: StoredGame) -> None:
    game.check_may_play(request, stored)
    policy = policy_of(stored.kind)
    if not policy.hints:
        raise HintsOff
    if policy.scoring == Scoring.POINTS and not servers.settings(connection, request.server_id).daily_hints:
        raise HintsOff
    if stored.hints >= MOST_HINTS:
        raise TooManyHints
