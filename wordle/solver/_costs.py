"""Costs, which the searches of all variants make as small as they can."""

from dataclasses import dataclass
from typing import Generic, NamedTuple, Protocol, TypeVar

from wordle.solver._vocabulary import Ids

# A cost is the guesses summed over all cases, plus this for each case that is lost. So no saving outweighs a loss.
LOSS = 1 << 20
UNLIMITED = 1 << 60

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class CostSearch(Protocol):
    """Finds what a first move costs, when the best play that it can find follows."""

    cases: int

    def cost(self, guess: str, limit: int) -> int:
        """The exact cost if it is under the limit, and otherwise any number from the limit up."""

    def floors(self, guesses: Ids) -> Ids:
        """A lower bound on the cost of each guess."""

    def contenders(self) -> Ids:
        """The guesses worth trying. At least one of them is a best move."""


@dataclass
class Choice:
    """The best guess so far, and a cost that it is known to reach."""

    guess: int
    cost: int = UNLIMITED
    proven: bool = False


class Outlook(NamedTuple):
    total: int | None
    expected: float | None
    win_chance: float | None

    @classmethod
    def of(cls, cost: int, cases: int, turns: int) -> "Outlook":
        lost, guesses = divmod(cost, LOSS)
        won = cases - lost
        expected = (guesses - lost * turns) / won if won else None  # a lost case uses every turn
        return cls(None if lost else guesses, expected, won / cases)


class Memo(dict[_Key, _Value], Generic[_Key, _Value]):
    """A cache that empties itself when full, which costs time but never changes a result."""

    _MOST_BYTES = 40 << 20
    _bytes = 0

    def keep(self, key: _Key, value: _Value, words: int) -> None:
        self._bytes += 300 + 8 * words
        if self._bytes > self._MOST_BYTES:
            self.clear()
            self._bytes = 0
        self[key] = value
