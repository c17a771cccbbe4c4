"""Which interactions are played. It is decided before anything is spent on them, so that overload wastes little."""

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
_LONG_QUEUE, _LONG_WAIT_SECONDS = 64, 0.5  # both together mean that the bot is behind
# These are rationed because they cost CPU just when it is short.
_REFUSALS, _LATECOMERS, _RATION_SECONDS = 50, 10, 5


class Verdict(Enum):
    PLAY = auto()
    REFUSE = auto()  # say "try again"
    DROP = auto()


class Admission:
    def __init__(self, metrics: Metrics) -> None:
        self._metrics = metrics
        self._unanswered = 0
        self._waiting_since: dict[object, float] = {}  # the oldest first
        self._refusals, self._latecomers = Cooldown(_REFUSALS, _RATION_SECONDS), Cooldown(_LATECOMERS, _RATION_SECONDS)

    def decide(self, sent_at: float) -> Verdict:
        now = time.monotonic()
        age = now - sent_at
        # A few that seem too late are let in, in case the clock is wrong. Discord's answer to their defer settles it.
        if not self.is_behind() and (age < LATE_SECONDS or _take_one(self._latecomers, now)):
            return Verdict.PLAY
        if age < ANSWER_SECONDS and self._unanswered < MOST_UNANSWERED + _REFUSALS and _take_one(self._refusals, now):
            self._metrics.turned_away.labels("told").inc()
            return Verdict.REFUSE
        self._metrics.turned_away.labels("dropped" if age < ANSWER_SECONDS else "late").inc()
        return Verdict.DROP

    def is_behind(self) -> bool:
        if self._unanswered >= MOST_UNANSWERED or len(self._waiting_since) >= _MOST_WAITING:
            return True
        waits = self._waiting_since.values()
        return len(waits) >= _LONG_QUEUE and time.monotonic() - next(iter(waits)) > _LONG_WAIT_SECONDS

    @contextmanager
    def unanswered(self) -> Iterator[None]:
        self._unanswered += 1
        try:
            yield
        finally:
            self._unanswered -= 1

    @contextmanager
    def waiting_for_database(self) -> Iterator[None]:
        """Only this wait shows that the bot is behind. One for Discord or for the solver holds up nobody else."""
        ticket = object()
        self._waiting_since[ticket] = time.monotonic()
        try:
            yield
        finally:
            del self._waiting_since[ticket]


def _take_one(ration: Cooldown, now: float) -> bool:
    return ration.update_rate_limit(now) is None
