"""Discord's rate limits: a bucket for each route and channel, guild or token, and one for the whole bot."""

import math
import time
import zlib
from dataclasses import dataclass
from typing import NamedTuple

from .request import Request
from .rules import ApiError


class Limit(NamedTuple):
    requests: int
    seconds: float


GLOBAL, OLD_EDITS, NEW_EMOJI = "global", "edits to old messages", "POST /applications/{app}/emojis"
# Discord publishes only the global figure. The others are plausible, and a bot must read them from the headers.
_LIMITS = {
    GLOBAL: Limit(50, 1),
    NEW_EMOJI: Limit(1, 3600),  # uploads may take hours. So boards have squares, unless a test removes this
    OLD_EDITS: Limit(3, 5),
    "POST /channels/{channel}/messages": Limit(5, 5),
    "PATCH /channels/{channel}/messages/{message}": Limit(5, 5),
    "DELETE /channels/{channel}/messages/{message}": Limit(5, 1),
    "GET /channels/{channel}/messages": Limit(5, 1),
    "POST /users/@me/channels": Limit(10, 1),
    "PUT /guilds/{guild}/members/{user}/roles/{role}": Limit(10, 10),
    "DELETE /guilds/{guild}/members/{user}/roles/{role}": Limit(10, 10),
    "GET /gateway/bot": Limit(10, 1),
    "GET /applications/{app}/commands": Limit(10, 1),
    "PUT /applications/{app}/commands": Limit(5, 20),
    "POST /webhooks/{app}/{token}": Limit(5, 2),
    "PATCH /webhooks/{app}/{token}/messages/{message}": Limit(5, 2),
    "DELETE /webhooks/{app}/{token}/messages/{message}": Limit(5, 2),
}


class RateLimited(ApiError):
    def __init__(self, seconds: float, headers: dict[str, str], *, is_global: bool = False, code: int = 0) -> None:
        super().__init__(429, code, "You are being rate limited.")
        self.body = {"retry_after": seconds, "global": is_global}
        scope = {"X-RateLimit-Global": "true", "X-RateLimit-Scope": "global"} if is_global else {}
        self.headers = {"Retry-After": str(math.ceil(seconds)), "X-RateLimit-Scope": "user"} | scope | headers


@dataclass(slots=True)
class _Window:
    ends: float
    left: int  # below zero once a request has been refused

    @property
    def seconds(self) -> float:
        return max(math.ceil((self.ends - time.monotonic()) * 1000), 1) / 1000


class RateLimits(dict[str, Limit]):
    """The limits by route. A test may change or remove any: `discord.limits[GLOBAL] = Limit(2, 0.1)`."""

    def __init__(self) -> None:
        super().__init__(_LIMITS)
        self.windows: dict[tuple[str, str], _Window] = {}

    def spend(self, request: Request) -> dict[str, str]:
        """Count a request, and return the headers of its answer or raise `RateLimited`."""
        if not request.token and (window := self._count(GLOBAL, "")) and window.left < 0:
            raise RateLimited(window.seconds, {}, is_global=True)
        scope = request.token or request.parts.get("channel") or request.parts.get("guild", "")
        if not (window := self._count(request.route, scope)):
            return {}
        headers = {
            "X-RateLimit-Bucket": f"{zlib.crc32(request.route.encode()):x}",
            "X-RateLimit-Limit": str(self[request.route].requests),
            "X-RateLimit-Remaining": str(max(window.left, 0)),
            "X-RateLimit-Reset": f"{time.time() + window.seconds:.3f}",
            "X-RateLimit-Reset-After": str(window.seconds),
        }
        if window.left < 0:
            raise RateLimited(window.seconds, headers)
        return headers

    def spend_old_edit(self, channel: int) -> None:
        if (window := self._count(OLD_EDITS, str(channel))) and window.left < 0:
            raise RateLimited(window.seconds, {}, code=30046)

    def _count(self, name: str, scope: str) -> _Window | None:
        if name not in self:
            return None
        now, window = time.monotonic(), self.windows.get((name, scope))
        if window is None or window.ends <= now:
            window = self.windows[name, scope] = _Window(now + self[name].seconds, self[name].requests)
        window.left -= 1
        return window
