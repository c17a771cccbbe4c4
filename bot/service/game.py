"""Making a move in a game of any kind, and the one shared game of a channel, thread or DM."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.service.policy import Closing, Players, policy_of
from bot.service.refusals import Refusal
from bot.service.wordlists import WordLists
from bot.store import dailies, games, servers
from bot.store.database import Connection
from bot.store.records import Kind, Move, MoveKind, Outcome, Place, Request, StoredGame, WordListId
from wordle.errors import IllegalGuess
from wordle.game import Difficulty, Game, Mode, Rules
from wordle.lexicon import Lexicon

IDLE_MINUTES = 10  # after which anyone may give up
_RECENT_GAMES = 365  # whose answers a channel does not meet again
_JUST_ENDED_SECONDS = 300


class Board(NamedTuple):
    """A game with the words that it takes to show it."""

    stored: StoredGame
    lexicon: Lexicon


class Variant(NamedTuple):
    """What a player asked for. None leaves the choice to the server's settings or the word list."""

    difficulty: Difficulty = Difficulty.NORMAL
    length: int | None = None
    boards: int = 1
    mode: Mode = Mode.CLASSIC


@dataclass(eq=False)
class NoGame(Refusal):
    just_ended: StoredGame | None
    daily_open: bool


@dataclass(eq=False)
class GameEnded(Refusal):
    stored: StoredGame


class GameNotStored(Refusal):
    pass


class SentBeforeGame(Refusal):
    pass


class MoveAlreadyMade(Refusal):
    pass


@dataclass(eq=False)
class GuessRefused(Refusal):
    error: IllegalGuess
    language: str


class SetterCannotPlay(Refusal):
    pass


@dataclass(eq=False)
class TooSoonToGiveUp(Refusal):
    open_to_all_at: int


class NobodyToChallenge(Refusal):
    pass


class BarredAsAnswer(Refusal):
    pass


def start(connection: Connection, request: Request, variant: Variant, lists: WordLists) -> Board:
    """The new game, whose id is the request's, or else the one that was already running."""
    word_list = lists.default()
    length = variant.length or word_list.usual_length
    rules = Rules(variant.difficulty, length, variant.boards, variant.mode, word_list.id.language)
    vetoed = servers.vetoed(connection, request.server_id)
    lexicon = word_list.lexicon_to_draw_from(length).without(vetoed)
    game = Game.start(rules, lexicon, recent=games.recent_secrets(connection, request.channel_id, _RECENT_GAMES))
    return _open_in_channel(
        connection, request, new_game(request, Kind.CHANNEL, word_list.id, last_veto(vetoed), game), lists
    )


def blocking_challenge(connection: Connection, request: Request, lists: WordLists) -> Board | None:
    """The running game, which a challenge would have to wait for."""
    if request.place == Place.DM:
        raise NobodyToChallenge
    running = games.running(connection, request)
    return board_of(connection, running, lists) if running else None


def challenge(connection: Connection, request: Request, typed: str, lists: WordLists) -> Board:
    """Like `start`, with the player's own word."""
    word_list = lists.default()
    word = word_list.read(typed)
    vetoed = servers.vetoed(connection, request.server_id)
    if word in word_list.lexicon(len(word)).barred or word in vetoed:
        raise BarredAsAnswer
    game = Game(Rules(length=len(word), language=word_list.id.language), (word,))
    return _open_in_channel(
        connection, request, new_game(request, Kind.CHALLENGE, word_list.id, last_veto(vetoed), game), lists
    )


def guess(connection: Connection, request: Request, typed: str, lists: WordLists) -> Board:
    return play(connection, request, current(connection, request), typed, lists)


def guess_by_button(connection: Connection, request: Request, game_id: int, typed: str, lists: WordLists) -> Board:
    return play(connection, request, game_for_button(connection, request, game_id), typed, lists)


def give_up(connection: Connection, request: Request, is_moderator: bool, lists: WordLists) -> Board:
    stored = current(connection, request)
    open_to_all_at = stored.active_at + IDLE_MINUTES * 60
    if not (stored.outcome or is_moderator or request.player_id == stored.starter_id or request.at >= open_to_all_at):
        raise TooSoonToGiveUp(open_to_all_at)

    def step(before: StoredGame) -> StoredGame:
        _check_open(request, before)
        return with_move(before, request, MoveKind.END, outcome=Outcome.GIVEN_UP)

    return board_of(connection, advance(connection, stored, request.id, step), lists)


def latest(connection: Connection, request: Request, lists: WordLists) -> Board:
    """The channel's running game, or else its last one."""
    if stored := games.running(connection, request) or games.latest(connection, request.channel_id):
        return board_of(connection, stored, lists)
    raise _no_game(connection, request, None)


def current(connection: Connection, request: Request) -> StoredGame:
    """The channel's running game."""
    if stored := games.running(connection, request):
        # An interaction can come late or twice. Its id starts with the millisecond in which it was sent.
        if request.id >> 22 < stored.id >> 22:
            raise SentBeforeGame
        return stored
    last = games.latest(connection, request.channel_id)
    just_ended = last and last.outcome and request.at - last.active_at < _JUST_ENDED_SECONDS
    raise _no_game(connection, request, last if just_ended else None)


def game_for_button(connection: Connection, request: Request, game_id: int) -> StoredGame:
    """The game that a button names, if this player may see it here."""
    stored = games.by_id(connection, game_id)
    if not stored or stored.server_id != request.server_id:
        raise GameNotStored
    if not (policy_of(stored.kind).public or stored.starter_id == request.player_id):
        raise GameNotStored
    return stored


def playable(connection: Connection, request: Request, game_id: int) -> StoredGame:
    stored = game_for_button(connection, request, game_id)
    check_may_play(request, stored)
    return stored


def check_may_play(request: Request, stored: StoredGame) -> None:
    _check_open(request, stored)
    players, is_starter = policy_of(stored.kind).players, stored.starter_id == request.player_id
    if players == Players.ALL_BUT_STARTER and is_starter:
        raise SetterCannotPlay
    if players == Players.STARTER and not is_starter:
        raise GameNotStored


def play(connection: Connection, request: Request, stored: StoredGame, typed: str, lists: WordLists) -> Board:
    """Make a guess in a game of any kind."""
    lexicon = lists.lexicon_of(connection, stored)
    if stored.game.rules.mode == Mode.ADVERSARIAL:
        lexicon = lexicon.without(servers.vetoed_for(connection, stored))

    def step(before: StoredGame) -> StoredGame:
        check_may_play(request, before)
        try:
            game = before.game.play(typed, lexicon)
        except IllegalGuess as error:
            raise GuessRefused(error, lexicon.language.code) from None
        outcome = Outcome.WON if game.position.won else Outcome.LOST if game.position.over else None
        return with_move(replace(before, game=game), request, MoveKind.GUESS, game.guesses[-1], outcome)

    return Board(advance(connection, stored, request.id, step), lexicon)


def close(connection: Connection, stored: StoredGame, now: int) -> StoredGame:
    """End a game whose time has run out, unless it is over already."""

    def step(before: StoredGame) -> StoredGame:
        if before.outcome:
            raise GameEnded(before)
        closing = Move(None, MoveKind.END, None, None, None, min(before.closes_at or now, now))
        return replace(before, outcome=Outcome.EXPIRED, moves=(*before.moves, closing))

    try:
        return advance(connection, stored, None, step)
    except GameEnded as ended:
        return ended.stored


def advance(
    connection: Connection, stored: StoredGame, request_id: int | None, step: Callable[[StoredGame], StoredGame]
) -> StoredGame:
    """Save the move that `step` adds, once for each request. If another move gets in first, step again from there."""
    while not (request_id and any(move.interaction_id == request_id for move in stored.moves)):
        after = step(stored)
        if games.save_move(connection, stored, after):
            return after
        reloaded = games.by_id(connection, stored.id)
        if reloaded is None or len(reloaded.moves) == len(stored.moves):
            raise MoveAlreadyMade
        stored = reloaded
    return stored


def new_game(request: Request, kind: Kind, word_list: WordListId, last_veto: int, game: Game) -> StoredGame:
    started = request.place, request.server_id, request.player_id, request.name, request.at
    return StoredGame(request.id, kind, *started, word_list, last_veto, game)


def last_veto(vetoed: Mapping[str, int]) -> int:
    return max(vetoed.values(), default=0)


def with_move(
    stored: StoredGame, request: Request, kind: MoveKind, word: str | None = None, outcome: Outcome | None = None
) -> StoredGame:
    move = Move(request.id, kind, word, request.player_id, request.name, request.at)
    return replace(stored, moves=(*stored.moves, move), outcome=outcome)


def board_of(connection: Connection, stored: StoredGame, lists: WordLists) -> Board:
    return Board(stored, lists.lexicon_of(connection, stored))


def _open_in_channel(connection: Connection, request: Request, new: StoredGame, lists: WordLists) -> Board:
    servers.enrol(connection, request)
    while not games.create(connection, new, request.channel_id):
        # The game in the way may end before it is read, and then the channel is free again.
        if other := games.by_id(connection, request.id) or games.running(connection, request):
            return board_of(connection, other, lists)
    return board_of(connection, new, lists)


def _check_open(request: Request, stored: StoredGame) -> None:
    has_deadline = policy_of(stored.kind).closing == Closing.AT_DEADLINE
    if stored.outcome or (has_deadline and request.at >= (stored.closes_at or 0)):
        raise GameEnded(stored)


def _no_game(connection: Connection, request: Request, just_ended: StoredGame | None) -> NoGame:
    return NoGame(just_ended, daily_open=bool(dailies.unfinished(connection, request)))
