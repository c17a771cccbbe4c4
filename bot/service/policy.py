"""What differs between the kinds of game. Each has one policy."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.store.records import Kind, Place, StoredGame


class Players(Enum):
    STARTER = auto()
    ANYONE = auto()
    ALL_BUT_STARTER = auto()


class Scoring(Enum):
    NOTHING = auto()
    STREAK = auto()  # counts in /stats, with a streak of games won in a row
    POINTS = auto()  # counts in /stats with a streak of dates, and earns points, which hints use up


@dataclass(frozen=True)
class Policy:
    """The defaults give the least away."""

    public: bool = False  # everyone in the channel sees the board
    players: Players = Players.STARTER
    scoring: Scoring = Scoring.NOTHING
    hints: bool = False
    any_word: bool = False  # the secret may be any accepted word, not only one of the answers


_POLICIES = {
    Kind.CHANNEL: Policy(True, Players.ANYONE, Scoring.STREAK, hints=True),
    Kind.CHALLENGE: Policy(True, Players.ALL_BUT_STARTER, hints=True, any_word=True),
    Kind.DAILY: Policy(scoring=Scoring.POINTS, hints=True),
    Kind.RACE: Policy(),  # one player's round. The race as a whole is what scores
    Kind.PRACTICE: Policy(hints=True),
}

POINTS_FOR_NO_GUESS, LEAST_POINTS = 7, 1


def policy_of(kind: Kind) -> Policy:
    return _POLICIES.get(kind, Policy())


def is_shared(stored: StoredGame) -> bool:
    """Whether several people can play it, so that its board names them."""
    return policy_of(stored.kind).public and stored.place != Place.DM


def points(won: bool, guesses: int, hints: int) -> int:
    return max(POINTS_FOR_NO_GUESS - guesses - hints, LEAST_POINTS) if won else 0
