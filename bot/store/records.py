"""The values that go into and come out of the store. Moments are Unix seconds."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from wordle.game import Game


class Place(StrEnum):
    SERVER = "server"  # one that has added the app, usually with the bot as a member
    DM = "dm"  # between a player and the bot
    USER_INSTALL = "user_install"  # a group DM, or a server without the bot, where it can only reply


class Request(NamedTuple):
    """One interaction: who, where and when."""

    id: int
    place: Place
    server_id: int  # outside a server, what stands in for one: the player in a DM, the channel in a group DM
    channel_id: int
    player_id: int
    name: str
    at: int
    locale: str = "en-US"  # for a public reply: the server's language in Discord, or else the player's
    is_community: bool = False  # only such a server has a language in Discord
    bot_is_member: bool | None = None  # of the server. None if this process cannot tell

    @property
    def bot_is_there(self) -> bool:
        """Whether it can do more in the channel than reply."""
        return self.place != Place.USER_INSTALL and self.bot_is_member is not False


class Kind(StrEnum):
    CHANNEL = "channel"
    CHALLENGE = "challenge"
    DAILY = "daily"
    RACE = "race"
    PRACTICE = "practice"


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    GIVEN_UP = "given_up"
    EXPIRED = "expired"


class Style(StrEnum):
    EMOJI = "emoji"
    CONTRAST = "contrast"
    PICTURE = "picture"
    TEXT = "text"


class ListOwner(StrEnum):
    SHIPPED = "shipped"
    HOST = "host"  # whatever the host's settings name now, or else the shipped English
    SERVER = "server"


class WordListId(NamedTuple):
    list_owner: ListOwner
    language: str = "en"
    list_number: int | None = None  # which of a server's lists


class MoveKind(StrEnum):
    GUESS = "guess"
    HINT = "hint"
    REPEATED_HINT = "repeated_hint"  # free, because the same hint was taken in that turn
    LOST_HINT = "lost_hint"  # free, because it never reached its player
    END = "end"


class Move(NamedTuple):
    interaction_id: int | None  # None when time ran out
    kind: MoveKind
    word: str | None
    player_id: int | None  # None once the player has been erased
    player_name: str | None
    played_at: int
    hint_kind: str | None = None


@dataclass(frozen=True)
class StoredGame:
    id: int  # of the interaction that started it
    kind: Kind
    place: Place
    server_id: int
    starter_id: int | None
    starter_name: str | None
    started_at: int
    word_list: WordListId
    last_veto: int  # the id of the newest veto or unveto when its word was drawn. Later ones do not apply to it
    game: Game
    moves: tuple[Move, ...] = ()
    outcome: Outcome | None = None
    day: date | None = None  # of a daily
    number: int | None = None  # of a daily, or of the one that a practice game replays
    closes_at: int | None = None
    opened_by: int | None = None  # the interaction with which its player last opened a private game
    locale: str | None = None  # see `Request`
    channel_id: int | None = None  # a private game has none
    any_length: bool = False  # its length was drawn with its word, as the next game's will be
    best_turn: int | None = None  # the guess, counted from 0, that a finished shared game credits

    @property
    def guesses(self) -> list[Move]:
        return [move for move in self.moves if move.kind == MoveKind.GUESS]

    @property
    def hints(self) -> int:
        return sum(move.kind == MoveKind.HINT for move in self.moves)

    @property
    def active_at(self) -> int:
        return self.moves[-1].played_at if self.moves else self.started_at

    def last_touch_by(self, player_id: int) -> int:
        """The id of the player's latest interaction with this game, or 0. Ids rise with time."""
        own = [move.interaction_id or 0 for move in self.moves if move.player_id == player_id]
        return max([0, *own, *((self.id, self.opened_by or 0) if self.starter_id == player_id else ())])

    def is_over(self, now: int) -> bool:
        """Its time may have run out before its timer closes it."""
        return bool(self.outcome or (self.closes_at and now >= self.closes_at))

    def has_move_from(self, request: Request) -> bool:
        """Whether this interaction has arrived before."""
        return any(move.interaction_id == request.id for move in self.moves)
