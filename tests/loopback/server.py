"""The HTTP side: routing, the bot's token, rate limits, injected faults, and a capture of every request."""

import asyncio
import json
import math
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any, Literal

from aiohttp import web

from . import application_routes, channel_routes, emoji_routes, guild_routes, interaction_routes
from .payloads import UPLOAD_LIMIT
from .ratelimits import RateLimited
from .request import Request
from .rules import ApiError
from .state import State

API = "/api/v10"
ROUTES: dict[str, Callable[[State, Request], Any]] = {
    **application_routes.ROUTES,
    **interaction_routes.ROUTES,
    **channel_routes.ROUTES,
    **guild_routes.ROUTES,
    **emoji_routes.ROUTES,
}
_FROM_DISCORD = {"Via": "1.1 loopback"}  # without it, a 429 reads as a Cloudflare ban


@dataclass
class Fault:
    pattern: str
    outcome: int | Literal["timeout"]
    remaining: int
    seconds: float
    code: int
    lands: bool


def respond(data: Any, status: int = 200, **headers: str) -> web.Response:
    # discord.py only parses a body whose Content-Type is exactly this, with no charset.
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers, content_type="application/json")


class Server(State):
    def __init__(self, token: str, shard_count: int) -> None:
        super().__init__(token, shard_count)
        self.requests: list[Request] = []  # every one, in order of arrival
        self.calls: Counter[str] = Counter()  # by method and route template
        self.unknown_routes: list[str] = []
        self.refused: list[ApiError] = []  # every request turned down, injected faults aside
        self._faults: list[Fault] = []

    def fail(
        self,
        pattern: str,
        outcome: int | Literal["timeout"],
        *,
        times: int = 1,
        seconds: float = 0.2,
        code: int = 0,
        lands: bool = False,
    ) -> Fault:
        """Spoil the next `times` calls that match a glob such as "POST /interactions/*/callback".

        `outcome` is an HTTP status, or "timeout": say nothing for `seconds`, then hang up. For a 429,
        `seconds` is its retry_after. A spoiled call has no effect, unless it `lands`: then only its answer is lost.
        """
        self._faults.append(Fault(pattern, outcome, times, seconds, code, lands))
        return self._faults[-1]

    async def until(self, condition: Callable[[], object], timeout: float = 60) -> None:
        """Poll until `condition()` is true, or raise TimeoutError."""
        async with asyncio.timeout(timeout):
            while not condition():
                await asyncio.sleep(0.01)

    def forget(self) -> None:
        super().forget()
        self.requests.clear()

    def _app(self) -> web.Application:
        app = web.Application(client_max_size=10 * UPLOAD_LIMIT)
        for route in ROUTES:
            method, path = route.split()
            app.router.add_route(method, API + path, self._handler(route))
        app.router.add_get("/gateway", self.gateway.handle)
        app.router.add_get("/attachments/{file}", self._download)
        app.router.add_route("*", "/{rest:.*}", self._unknown)
        return app

    def _handler(self, route: str) -> Callable[[web.Request], Awaitable[web.Response]]:
        async def handle(raw: web.Request) -> web.Response:
            self.calls[route] += 1
            request = await Request.read(route, raw)
            self.requests.append(request)
            if fault := self._fault_for(request):
                if fault.lands:
                    self._answer(request)
                response = await self._spoil(raw, request, fault)
            else:
                response = self._answer(request)
            request.status = response.status
            return response

        return handle

    def _answer(self, request: Request) -> web.Response:
        headers: dict[str, str] = {}
        try:
            if not request.token and request.authorization != f"Bot {self.token}":
                raise ApiError(401, 0, "401: Unauthorized")
            headers = self.limits.spend(request)
            if any(len(file.data) > UPLOAD_LIMIT for file in request.uploads.values()):
                raise ApiError(413, 40005, "Request entity too large")
            result = ROUTES[request.route](self, request)
        except ApiError as error:
            error.route = request.route
            self.refused.append(error)
            if request.token in self.replies:
                self.replies[request.token].errors.append(error)
            body = {"code": error.code, "message": error.message}
            if isinstance(error, RateLimited):
                return respond(body | error.body, 429, **error.headers, **_FROM_DISCORD)
            return respond(body, error.status, **headers)
        return web.Response(status=204, headers=headers) if result is None else respond(result, 200, **headers)

    def _fault_for(self, request: Request) -> Fault | None:
        for fault in self._faults:
            if fault.remaining and fnmatchcase(request.call, fault.pattern):
                fault.remaining -= 1
                return fault
        return None

    async def _spoil(self, raw: web.Request, request: Request, fault: Fault) -> web.Response:
        if fault.outcome == "timeout":
            await asyncio.sleep(fault.seconds)
            if raw.transport:
                raw.transport.close()
            return web.Response(status=504)  # never arrives
        is_global = not request.token  # only replies to interactions are exempt from that limit
        body = {"code": fault.code, "message": "Injected fault", "retry_after": fault.seconds, "global": is_global}
        wait = {"Retry-After": str(math.ceil(fault.seconds))} if fault.outcome == 429 else {}
        return respond(body, fault.outcome, **wait, **_FROM_DISCORD)

    async def _download(self, raw: web.Request) -> web.Response:
        file = self.files.get(int(raw.match_info["file"]))
        return web.Response(body=file.data) if file else web.Response(status=404)

    async def _unknown(self, request: web.Request) -> web.Response:
        self.unknown_routes.append(f"{request.method} {request.path.removeprefix(API)}")
        return respond({"code": 0, "message": "404: Not Found"}, 404)
