"""The deadline that every long loop watches."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from math import inf
from time import monotonic

_SECONDS_BETWEEN_ASKING = 0.005  # `stop` may be as slow as a system call


class OutOfReach(Exception):
    """The work does not fit the time or the memory allowed."""


class Clock:
    def __init__(self, seconds: float | None = None, stop: Callable[[], bool] | None = None) -> None:
        self._stop, self._stopped, self._next_ask = stop, False, -inf
        self.restart(seconds)

    def restart(self, seconds: float | None) -> None:
        self._end = inf if seconds is None else monotonic() + seconds

    @property
    def left(self) -> float:
        return max(self._end - monotonic(), 0.0)

    def check(self) -> None:
        now = monotonic()
        if self._stop and not self._stopped and now >= self._next_ask:
            self._stopped, self._next_ask = self._stop(), now + _SECONDS_BETWEEN_ASKING
        if self._stopped or now >= self._end:
            raise OutOfReach

    @contextmanager
    def share(self, part: float) -> Iterator[None]:
        """Give a block this part of the time left."""
        end = self._end
        self._end = monotonic() + self.left * part
        try:
            yield
        finally:
            self._end = end

    @contextmanager
    def attempt(self, part: float = 1.0) -> Iterator[None]:
        """Like `share`, but running out of time ends the block without an error."""
        with self.share(part), suppress(OutOfReach):
            yield
