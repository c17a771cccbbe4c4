"""The values that go into and come out of the store."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from wordle.game import Game


class Kind(StrEnum):
    CHANNEL = "channel"
    CHALLENGE = "challenge"
    DAILY = "daily"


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


class Act(NamedTuple):
    """One interaction: who, where and when."""

    id: int
    server: int  # in a DM, the player's own id
    channel: int
    player: int
    name: str
    at: int

    @property
    def in_dm(self) -> bool:
        return self.server == self.player


class Move(NamedTuple):
    interaction_id: int | None
    kind: str  # guess, hint or end
    word: str | None
    player_id: int | None  # None once the player has been erased
    player_name: str | None
    played_at: int


@dataclass(frozen=True)
class Record:
    """A stored game."""

    id: int
    kind: Kind
    server_id: int
    starter_id: int | None
    starter_name: str | None
    started_at: int
    game: Game
    moves: tuple[Move, ...] = ()
    outcome: Outcome | None = None
    day: date | None = None  # the rest is for dailies
    number: int | None = None
    closes_at: int | None = None

    @property
    def guesses(self) -> list[Move]:
        return [move for move in self.moves if move.kind == "guess"]

    @property
    def hints(self) -> int:
        return sum(move.kind == "hint" for move in self.moves)

    @property
    def active_at(self) -> int:
        return self.moves[-1].played_at if self.moves else self.started_at


class GameEnded(Exception):
    """A move for a game that is over."""

    def __init__(self, record: Record) -> None:
        self.record = record


class NoGame(Exception):
    """A move in a channel that has no game running."""

    def __init__(self, just_ended: Record | None, *, daily_open: bool) -> None:
        self.just_ended, self.daily_open = just_ended, daily_open
