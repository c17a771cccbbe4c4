"""How often one player may ask for something costly. Each process counts for itself."""

import math
from collections import deque

from bot.errors import Refusal
from wordle.render._phrases import count


class RateLimit:
    def __init__(self, per_minute: int, what: str) -> None:
        self._per_minute, self._what = per_minute, what
        self._uses: deque[tuple[float, int]] = deque()  # only the last minute's, so memory stays flat

    def use(self, player: int, now: float) -> None:
        while self._uses and self._uses[0][0] <= now - 60:
            self._uses.popleft()
        own = [moment for moment, who in self._uses if who == player]
        if len(own) >= self._per_minute:
            wait = count(math.ceil(own[0] + 60 - now), "second")
            raise Refusal(f"The limit is {self._per_minute} {self._what} a minute. Try again in {wait}.")
        self._uses.append((now, player))
