"""Drawing a game of any variant, and starting the one shared game of a channel, thread or DM."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, TypeVar

from bot.service.game import Board, board_of, new_game
from bot.service.lookup import FoundWord
from bot.service.refusals import Refusal
from bot.service.wordlists import NoSuchList, WordLists, draw_length
from bot.store import games, servers, vetoes
from bot.store.database import Connection
from bot.store.records import Kind, ListOwner, Place, Request, StoredGame
from wordle.errors import LanguageLacksLength, TooFewAnswers
from wordle.game import Difficulty, Game, Mode, Rules

Begun = TypeVar("Begun")

RECENT_GAMES = 365  # whose answers do not come up again


class Variant(NamedTuple):
    """What a player asked for. None leaves the choice to the server's settings or the word list."""

    difficulty: Difficulty = Difficulty.NORMAL
    length: int | None = None
    boards: int = 1
    mode: Mode = Mode.CLASSIC
    language: str | None = None
    list_name: str | None = None

    @classmethod
    def of(cls, board: Board) -> "Variant":
        rules = board.stored.game.rules
        length = None if board.stored.any_length else rules.length
        return cls(rules.difficulty, length, rules.boards, rules.mode, rules.language, board.list_name or None)


class NobodyToChallenge(Refusal):
    pass


class BarredAsAnswer(Refusal):
    pass


def start(connection: Connection, request: Request, variant: Variant, word_lists: WordLists) -> Board:
    """The new game, whose id is the request's, or else the one that was already running."""
    recent = games.recent_secrets(connection, request.channel_id, RECENT_GAMES)
    return _open(connection, request, draw(connection, request, Kind.CHANNEL, variant, recent, word_lists), word_lists)


def play_again(connection: Connection, request: Request, last: Variant, word_lists: WordLists) -> tuple[Board, bool]:
    return with_nearest(last, lambda variant: start(connection, request, variant, word_lists))


def draw(
    connection: Connection, request: Request, kind: Kind, variant: Variant, recent: list[str], word_lists: WordLists
) -> StoredGame:
    """A game that is not stored yet. `recent` answers, newest first, wait while others remain."""
    word_list = word_lists.choose(connection, request, variant.language, variant.list_name)
    vetoed, last_veto = vetoes.in_force(connection, request.server_id)
    length = variant.length or word_list.usual_length
    if any_length := not variant.length and word_list.id.list_owner == ListOwner.SERVER:
        length = draw_length(word_list.answers_to_draw(vetoed), variant.boards, recent, request)
    rules = Rules(variant.difficulty, length, variant.boards, variant.mode, word_list.id.language)
    lexicon = word_list.lexicon_to_draw_from(length, vetoed, variant.boards)
    new = new_game(request, kind, word_list.id, last_veto, Game.start(rules, lexicon, recent=recent))
    return replace(new, any_length=any_length)


def with_nearest(last: Variant, begin: Callable[[Variant], Begun]) -> tuple[Begun, bool]:
    """Begin a game of the nearest variant that can still be played. True if that differs from the last."""
    no_list = last._replace(list_name=None)
    for variant in (last, last._replace(length=None), no_list, no_list._replace(length=None)):
        with suppress(NoSuchList, TooFewAnswers, LanguageLacksLength):
            return begin(variant), variant != last
    return begin(no_list._replace(length=None, boards=1)), True


def blocking_challenge(connection: Connection, request: Request, word_lists: WordLists) -> Board | None:
    """The running game, which a challenge would have to wait for."""
    if request.place == Place.DM:
        raise NobodyToChallenge
    running = games.running(connection, request)
    return board_of(connection, running, word_lists) if running else None


def challenge(connection: Connection, request: Request, found: FoundWord, word_lists: WordLists) -> Board:
    """Like `start`, with the player's own word."""
    word_list, word, _ = found
    vetoed, last_veto = vetoes.in_force(connection, request.server_id)
    if word in word_list.lexicon(len(word)).without(vetoed).barred:
        raise BarredAsAnswer
    game = Game(Rules(length=len(word), language=word_list.id.language), (word,))
    return _open(connection, request, new_game(request, Kind.CHALLENGE, word_list.id, last_veto, game), word_lists)


def _open(connection: Connection, request: Request, new: StoredGame, word_lists: WordLists) -> Board:
    servers.enrol(connection, request)
    new = replace(new, channel_id=request.channel_id)
    while not games.create(connection, new):
        # The game in the way may end before it is read, and then the channel is free again.
        if other := games.by_id(connection, request.id) or games.running(connection, request):
            return board_of(connection, other, word_lists)
    return board_of(connection, new, word_lists)
