"""Which interactions are played. It is decided before anything is spent on them, so that overload wastes little."""

import asyncio
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto

from discord.app_commands import Cooldown

from bot.runtime.metrics import Metrics

ANSWER_SECONDS = 3.0  # from when an interaction is sent until Discord takes no first response
LATE_SECONDS = 1.5  # after this, work is done only once Discord has taken a defer

MOST_UNANSWERED = 400  # each may hold a socket, and a process is commonly allowed 1,024
_MOST_WAITING = 200  # for the database
_LONG_QUEUE, _LONG_WAIT_SECONDS = 100, 0.5
_SHORT_QUEUE, _VERY_LONG_WAIT_SECONDS = 20, 1.0  # on a slow machine a hundred would not be served in time
_LONG_PASS_SECONDS = 0.1  # a pass of the event loop that takes longer shows that CPU is short
# These are rationed because they cost CPU just when it is short.
_REFUSALS, _LATECOMERS, _RATION_SECONDS = 50, 10, 5


class Verdict(Enum):
    PLAY = auto()
    REFUSE = auto()  # say "try again"
    DROP = auto()


class Backlog:
    def __init__(self) -> None:
        self._since: dict[object, float] = {}  # the oldest first

    def __len__(self) -> int:
        return len(self._since)

    def is_slow(self) -> bool:
        if len(self) < _SHORT_QUEUE:
            return False
        waited = time.monotonic() - next(iter(self._since.values()))
        return waited > (_LONG_WAIT_SECONDS if len(self) >= _LONG_QUEUE else _VERY_LONG_WAIT_SECONDS)

    @contextmanager
    def joined(self) -> Iterator[None]:
        ticket = object()
        self._since[ticket] = time.monotonic()
        try:
            yield
        finally:
            del self._since[ticket]


class Admission:
    def __init__(self, metrics: Metrics) -> None:
        self._metrics = metrics
        self.unanswered, self.waiting_for_database = Backlog(), Backlog()
        self._short_of_cpu_until = -math.inf
        self._refusals, self._latecomers = Cooldown(_REFUSALS, _RATION_SECONDS), Cooldown(_LATECOMERS, _RATION_SECONDS)

    def decide(self, sent_at: float) -> Verdict:
        now = time.monotonic()
        age = now - sent_at
        asyncio.get_running_loop().call_soon(self._time_pass, now)
        # A few that seem too late are let in, in case the clock is wrong. Discord's answer to their defer settles it.
        if not self.is_behind() and (age < LATE_SECONDS or _take_one(self._latecomers, now)):
            return Verdict.PLAY
        has_room = len(self.unanswered) < MOST_UNANSWERED + _REFUSALS
        if age < ANSWER_SECONDS and has_room and _take_one(self._refusals, now):
            self._metrics.turned_away.labels("told").inc()
            return Verdict.REFUSE
        self._metrics.turned_away.labels("dropped" if age < ANSWER_SECONDS else "late").inc()
        return Verdict.DROP

    def is_behind(self) -> bool:
        """A slow queue counts only if the CPU or the database is its cause, and not Discord or the solver."""
        if len(self.unanswered) >= MOST_UNANSWERED or len(self.waiting_for_database) >= _MOST_WAITING:
            return True
        short_of_cpu = time.monotonic() < self._short_of_cpu_until
        return self.waiting_for_database.is_slow() or (short_of_cpu and self.unanswered.is_slow())

    def _time_pass(self, began: float) -> None:
        if (now := time.monotonic()) - began > _LONG_PASS_SECONDS:
            self._short_of_cpu_until = now + 1


def _take_one(ration: Cooldown, now: float) -> bool:
    return ration.update_rate_limit(now) is None
