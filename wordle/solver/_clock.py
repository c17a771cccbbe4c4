"""The effort that a search may spend. It is counted in work done, so every machine stops at the same point.

A unit of work took about a microsecond on the machine of docs/performance.md. Each loop has its own price, fitted to
its times there. Changing a price changes the results that are not proven.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from math import inf
from time import monotonic

_WORK_FOR_A_SECOND = 500_000  # of budget, so that a machine half as fast still finishes in time
_SECONDS_BETWEEN_ASKING = 0.005  # `stop` may be as slow as a system call


class OutOfReach(Exception):
    """The work does not fit the effort, the time or the memory allowed."""


class Clock:
    """A budget in seconds sets the work allowed. The deadline, which is the same unless given, is a safety net.

    It runs from the first work, or else loading a list would cut short the first search on it and not the second.
    """

    def __init__(
        self, budget: float | None = None, deadline: float | None = None, stop: Callable[[], bool] | None = None
    ) -> None:
        seconds = budget if deadline is None else deadline
        self._seconds = inf if seconds is None else seconds
        self._deadline: float | None = None
        self._stop, self._next_ask = stop, -inf
        self._spent = 0
        self.allow(budget)

    def allow(self, budget: float | None) -> None:
        """Begin a new piece of work, under the same deadline."""
        self._limit = inf if budget is None else self._spent + int(budget * _WORK_FOR_A_SECOND)
        self.cut_short = False

    @property
    def left(self) -> float:
        return max(self._limit - self._spent, 0)

    def spend(self, work: int) -> None:
        """Call it before the work."""
        if self._spent >= self._limit:
            raise OutOfReach
        now = monotonic()
        if self._deadline is None:
            self._deadline = now + self._seconds
        if self._stop and now >= self._next_ask:
            self._next_ask = now + _SECONDS_BETWEEN_ASKING
            if self._stop():
                self._stop, self._deadline = None, now
        if now >= self._deadline:
            self.cut_short = True
            raise OutOfReach
        self._spent += work

    @contextmanager
    def share(self, part: float) -> Iterator[None]:
        """Give a block this part of the work left."""
        limit = self._limit
        self._limit = self._spent + self.left * part
        try:
            yield
        finally:
            self._limit = limit

    @contextmanager
    def attempt(self, part: float = 1.0) -> Iterator[None]:
        """Like `share`, but running out ends the block without an error."""
        with self.share(part), suppress(OutOfReach):
            yield
