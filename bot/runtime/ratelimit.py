"""How often one player may ask for something costly. Each process counts for itself."""

import math

from discord.app_commands import Cooldown

from bot.service.refusals import TooOften

_MINUTE = 60


class RateLimit:
    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._cooldowns: dict[int, Cooldown] = {}  # by player, the least recent first

    def use(self, player_id: int, now: float) -> None:
        cooldown = self._cooldowns.pop(player_id, None)
        if cooldown is None or cooldown.get_retry_after(now) > _MINUTE:  # the latter if the clock was set back
            cooldown = Cooldown(self._per_minute, _MINUTE)
        self._forget_rested(now)
        self._cooldowns[player_id] = cooldown
        if wait := cooldown.update_rate_limit(now):
            raise TooOften(self._per_minute, math.ceil(wait))

    def _forget_rested(self, now: float) -> None:
        while (oldest := next(iter(self._cooldowns), None)) is not None:
            if self._cooldowns[oldest].get_tokens(now) < self._per_minute:
                return
            del self._cooldowns[oldest]
