"""Making a move in a game of any kind."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.service import figures_due, today
from bot.service.policy import Players, is_shared, policy_of
from bot.service.refusals import Refusal
from bot.service.wordlists import HintWords, WordList, WordLists
from bot.store import boards, games, messages, players, servers, vetoes
from bot.store.boards import HeldGuess
from bot.store.database import Connection
from bot.store.records import Kind, Move, MoveKind, Outcome, Request, StoredGame, WordListId
from bot.store.slow_work import outside_writes
from wordle.errors import IllegalGuess
from wordle.game import Game, Mode
from wordle.lexicon import Lexicon

IDLE_MINUTES = 10  # after which anyone may give up
TURN_SECONDS = 30  # for which the last guesser waits, where turns alternate
_HELD_SECONDS = 3600
JUST_ENDED_SECONDS = 300


class Board(NamedTuple):
    """A game with the words that it takes to show it."""

    stored: StoredGame
    lexicon: Lexicon
    list_name: str = ""  # only a server's list has one


class MovedOn(NamedTuple):
    """A guess is held, because others have played since its player saw the board."""

    held_id: int
    board: Board
    word: str


class Played(NamedTuple):
    board: Board
    live_message_id: int | None  # of the board in the channel, if one is known


@dataclass(eq=False)
class NoGame(Refusal):
    just_ended: StoredGame | None
    private: StoredGame | None  # an open game of the player's own


@dataclass(eq=False)
class GameEnded(Refusal):
    stored: StoredGame
    running: StoredGame | None = None  # the channel's game that has begun since


class GameNotStored(Refusal):
    pass


class SentBeforeGame(Refusal):
    pass


class MoveAlreadyMade(Refusal):
    pass


@dataclass(eq=False)
class GuessRefused(Refusal):
    error: IllegalGuess
    stored: StoredGame
    typed: str
    held_id: int | None = None  # of what was typed, or of a word that is offered in its place


class SetterCannotPlay(Refusal):
    pass


@dataclass(eq=False)
class TooSoonToGiveUp(Refusal):
    open_to_all_at: int


@dataclass(eq=False)
class NotYourTurn(Refusal):
    until: int


@dataclass(eq=False)
class OffensiveGuess(Refusal):
    stored: StoredGame


class NothingHeld(Refusal):
    pass


@dataclass(eq=False)
class _BoardMovedOn(Exception):
    stored: StoredGame
    word: str


def guess_if_unchanged(
    connection: Connection, request: Request, game_id: int, guesses_seen: int, typed: str, word_lists: WordLists
) -> Played | MovedOn:
    """For a shared game, where the player saw this many rows."""
    stored = game_for_button(connection, request, game_id)
    try:
        board = play(connection, request, stored, typed, word_lists, guesses_seen)
    except GameEnded as ended:
        raise GameEnded(ended.stored, games.running(connection, request)) from None
    except _BoardMovedOn as moved:
        held_id = hold(connection, request, moved.stored, typed)
        return MovedOn(held_id, board_of(connection, moved.stored, word_lists), moved.word)
    live = messages.find(connection, boards.timer_of(stored))
    return Played(board, live.message_id if live else None)


def guess_held(connection: Connection, request: Request, held_id: int, word_lists: WordLists) -> Played | MovedOn:
    held = take_held(connection, request, held_id)
    return guess_if_unchanged(connection, request, held.game_id, held.guesses_seen, held.typed, word_lists)


def take_held(connection: Connection, request: Request, held_id: int) -> HeldGuess:
    # Erasing a player locks their games before their held guesses. Without this, each could wait for the other.
    players.lock(connection, request.player_id)
    if held := boards.take_held(connection, request, held_id):
        return held
    raise NothingHeld


def give_up(connection: Connection, request: Request, is_moderator: bool, word_lists: WordLists) -> Board:
    stored = current(connection, request)
    open_to_all_at = stored.active_at + IDLE_MINUTES * 60
    if not (stored.outcome or is_moderator or request.player_id == stored.starter_id or request.at >= open_to_all_at):
        raise TooSoonToGiveUp(open_to_all_at)
    return board_of(connection, given_up(connection, request, stored), word_lists)


def given_up(connection: Connection, request: Request, stored: StoredGame) -> StoredGame:
    def step(before: StoredGame) -> StoredGame:
        _check_open(request, before)
        return with_move(before, request, MoveKind.END, outcome=Outcome.GIVEN_UP)

    return advance(connection, stored, request.id, step)


def latest(connection: Connection, request: Request, word_lists: WordLists) -> Board:
    """The channel's running game, or else its last one."""
    if stored := games.running(connection, request) or games.latest(connection, request.channel_id):
        return board_of(connection, stored, word_lists)
    raise NoGame(None, private_game(connection, request))


def current(connection: Connection, request: Request) -> StoredGame:
    """The channel's running game."""
    if stored := games.running(connection, request):
        return begun_before(request, stored)
    raise NoGame(just_ended(connection, request), private_game(connection, request))


def begun_before(request: Request, stored: StoredGame) -> StoredGame:
    # An interaction can come late or twice. Its id starts with the millisecond in which it was sent.
    if request.id >> 22 < stored.id >> 22:
        raise SentBeforeGame
    return stored


def just_ended(connection: Connection, request: Request) -> StoredGame | None:
    """The channel's last game, while someone may still think that it is running."""
    last = games.latest(connection, request.channel_id)
    return last if last and last.outcome and request.at - last.active_at < JUST_ENDED_SECONDS else None


def private_game(connection: Connection, request: Request, *, or_just_over: bool = False) -> StoredGame | None:
    """Of the player's open private games in this server, the one that they touched last."""
    found = games.private_in_mind(connection, request, request.at - JUST_ENDED_SECONDS)
    here = [stored for stored in found if stored.server_id == request.server_id]
    wanted = (stored for stored in here if or_just_over or not stored.is_over(request.at))
    return max(wanted, key=lambda stored: stored.last_touch_by(request.player_id), default=None)


def touch(connection: Connection, request: Request, stored: StoredGame) -> None:
    """Note that the player has a private game in mind, although they made no move in it."""
    if not policy_of(stored.kind).public:
        games.note_opened(connection, stored.id, request)


def note_unseen(connection: Connection, request: Request, game_id: int) -> None:
    """The reply to a private game's last guess was lost, so its player may well type the word again."""
    games.set_unseen_until(connection, game_id, request.at + JUST_ENDED_SECONDS)


def game_for_button(connection: Connection, request: Request, game_id: int) -> StoredGame:
    """The game that a button names, if this player may see it here."""
    stored = games.by_id(connection, game_id)
    if not stored or stored.server_id != request.server_id:
        raise GameNotStored
    if not (policy_of(stored.kind).public or stored.starter_id == request.player_id):
        raise GameNotStored
    return stored


def open_form(
    connection: Connection, request: Request, game_id: int, held_id: int | None, word_lists: WordLists
) -> tuple[Board, str | None]:
    """The board, and the refused guess to start from if that is still held."""
    stored = game_for_button(connection, request, game_id)
    if stored.outcome:
        raise GameEnded(stored, games.running(connection, request))
    check_may_play(request, stored)
    _check_turn(connection, request, stored)
    touch(connection, request, stored)
    return board_of(connection, stored, word_lists), boards.held_text(connection, request, held_id) if held_id else None


def check_may_play(request: Request, stored: StoredGame) -> None:
    _check_open(request, stored)
    if is_setter(request, stored):
        raise SetterCannotPlay
    if policy_of(stored.kind).players == Players.STARTER and stored.starter_id != request.player_id:
        raise GameNotStored


def is_setter(request: Request, stored: StoredGame) -> bool:
    return policy_of(stored.kind).players == Players.ALL_BUT_STARTER and stored.starter_id == request.player_id


def play(
    connection: Connection,
    request: Request,
    stored: StoredGame,
    typed: str,
    word_lists: WordLists,
    guesses_seen: int | None = None,
) -> Board:
    """Make a guess in a game of any kind."""
    word_list = word_lists.find(connection, stored.word_list)
    lexicon = word_list.lexicon(stored.game.rules.length)

    def step(before: StoredGame) -> StoredGame:
        check_may_play(request, before)
        if before.game.rules.mode == Mode.ADVERSARIAL:
            words = HintWords(word_list, lexicon.length, vetoes.of_game(connection, before), any_word=False)
            game = outside_writes(_dodged, before, typed, words)
        else:
            game = _after_guess(before, typed, lexicon)
        word = game.guesses[-1]
        if is_shared(before) and word not in game.secrets and word_list.is_offensive(word):
            _check_offensive_allowed(connection, before)
        if guesses_seen not in (None, len(before.game.guesses)):
            raise _BoardMovedOn(before, word)
        _check_turn(connection, request, before)
        outcome = Outcome.WON if game.position.won else Outcome.LOST if game.position.over else None
        return with_move(replace(before, game=game), request, MoveKind.GUESS, word, outcome)

    played = advance(connection, stored, request.id, step)
    if played.day and played.outcome:
        today.note_change(connection, played.server_id, played.day, request.at)
    return Board(played, lexicon, _list_name(stored, word_list))


def play_or_close(
    connection: Connection, request: Request, stored: StoredGame, typed: str, word_lists: WordLists
) -> Board:
    """For a private game. A guess that comes too late is not played, and gets the board with its ending."""
    if stored.is_over(request.at):
        return board_of(connection, close(connection, stored, request.at), word_lists)
    return play(connection, request, stored, typed, word_lists)


def close(connection: Connection, stored: StoredGame, now: int) -> StoredGame:
    """End a game whose time has run out, unless it is over already."""

    def step(before: StoredGame) -> StoredGame:
        if before.outcome:
            raise GameEnded(before)
        closing = Move(None, MoveKind.END, None, None, None, min(before.closes_at or now, now))
        return replace(before, outcome=Outcome.EXPIRED, moves=(*before.moves, closing))

    try:
        closed = advance(connection, stored, None, step)
    except GameEnded as ended:
        return ended.stored
    games.set_unseen_until(connection, closed.id, closed.active_at + JUST_ENDED_SECONDS)
    return closed


def advance(
    connection: Connection, stored: StoredGame, request_id: int | None, step: Callable[[StoredGame], StoredGame]
) -> StoredGame:
    """Save the move that `step` adds, once for each request. If another move gets in first, step again from there."""
    while not (request_id and any(move.interaction_id == request_id for move in stored.moves)):
        after = step(stored)
        if games.save_move(connection, stored, after):
            if after.outcome:
                figures_due.game_ended(connection, after)
            return after
        reloaded = games.by_id(connection, stored.id)
        if reloaded is None or len(reloaded.moves) == len(stored.moves):
            raise MoveAlreadyMade
        stored = reloaded
    return stored


def new_game(request: Request, kind: Kind, word_list: WordListId, last_veto: int, game: Game) -> StoredGame:
    started = request.place, request.server_id, request.player_id, request.name, request.at
    return StoredGame(request.id, kind, *started, word_list, last_veto, game, locale=request.locale)


def with_move(
    stored: StoredGame, request: Request, kind: MoveKind, word: str | None = None, outcome: Outcome | None = None
) -> StoredGame:
    move = Move(request.id, kind, word, request.player_id, request.name, request.at)
    return replace(stored, moves=(*stored.moves, move), outcome=outcome)


def board_of(connection: Connection, stored: StoredGame, word_lists: WordLists) -> Board:
    word_list = word_lists.find(connection, stored.word_list)
    return Board(stored, word_list.lexicon(stored.game.rules.length), _list_name(stored, word_list))


def hold(connection: Connection, request: Request, stored: StoredGame, typed: str) -> int:
    """Keep a word until its player presses a button. Returns the id for that button."""
    players.lock(connection, request.player_id)
    held = HeldGuess(stored.id, typed.replace("\0", " "), len(stored.guesses))
    boards.hold(connection, request, held, request.at + _HELD_SECONDS)
    return request.id


def _after_guess(stored: StoredGame, typed: str, lexicon: Lexicon) -> Game:
    try:
        return stored.game.play(typed, lexicon)
    except IllegalGuess as error:
        raise GuessRefused(error, stored, typed) from None


def _dodged(stored: StoredGame, typed: str, words: HintWords) -> Game:
    """The adversary scores the guess against every answer, which is slow."""
    return _after_guess(stored, typed, words.lexicon())


def _list_name(stored: StoredGame, word_list: WordList) -> str:
    """A short list would give a challenge's word away."""
    return "" if policy_of(stored.kind).any_word else word_list.name


def _check_turn(connection: Connection, request: Request, stored: StoredGame) -> None:
    """Where turns alternate, the last guesser waits for someone else, but only for a while and only in company."""
    last = next(reversed(stored.guesses), None)
    if not (last and last.player_id == request.player_id and 0 <= request.at - last.played_at < TURN_SECONDS):
        return
    company = {move.player_id for move in stored.moves if move.kind != MoveKind.LOST_HINT}
    if policy_of(stored.kind).players == Players.ANYONE:
        company.add(stored.starter_id)
    if len(company) > 1 and servers.settings(connection, request.server_id).alternate_turns:
        raise NotYourTurn(last.played_at + TURN_SECONDS)


def _check_offensive_allowed(connection: Connection, stored: StoredGame) -> None:
    if servers.settings(connection, stored.server_id).refuse_offensive:
        raise OffensiveGuess(stored)


def _check_open(request: Request, stored: StoredGame) -> None:
    if stored.is_over(request.at):
        raise GameEnded(stored)
