"""The HTTP side: the routes a slash-command bot needs, and injected faults."""

import asyncio
import json
import re
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any, Literal

from aiohttp import web

from . import model
from .gateway import Gateway
from .model import APP_ID, EPHEMERAL, LOADING, Ack, ApiError, Attachment, Json, Kind, Message, Reply, require

API = "/api/v10"
Handler = Callable[[web.Request], Awaitable[Any]]
ALLOWED_ACKS = {
    Kind.COMMAND: {Ack.MESSAGE, Ack.DEFER, Ack.MODAL},
    Kind.COMPONENT: set(Ack) - {Ack.CHOICES},
    Kind.AUTOCOMPLETE: {Ack.CHOICES},
    Kind.MODAL_SUBMIT: set(Ack) - {Ack.CHOICES, Ack.MODAL},
}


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


def origin(request: web.Request) -> str:
    return f"http://{request.host}"


async def read_body(request: web.Request) -> tuple[Json, dict[str, Attachment]]:
    if request.content_type != "multipart/form-data":
        return await request.json(), {}
    # Split by hand: it takes less CPU than aiohttp's streaming parser, which matters in load tests.
    boundary = request.headers["Content-Type"].partition("boundary=")[2].strip('"').encode()
    body, uploads = {}, {}
    for part in (b"\r\n" + await request.read()).split(b"\r\n--" + boundary)[1:-1]:
        head, _, data = part.partition(b"\r\n\r\n")
        names = dict(re.findall(r'(\w+)="([^"]*)"', head.decode()))
        if names["name"] == "payload_json":
            body = json.loads(data)
        elif len(data) > model.UPLOAD_LIMIT:
            raise ApiError(413, 40005, "Request entity too large")
        else:
            uploads[names["name"].removeprefix("files[").removesuffix("]")] = Attachment(names["filename"], data)
    return body, uploads


class Rest:
    def __init__(self, token: str, shard_count: int) -> None:
        self.token, self.shard_count = token, shard_count
        self.gateway = Gateway(token)
        self.commands: dict[int | None, list[Json]] = {}  # by guild; None holds the global ones
        self.syncs: list[int | None] = []  # the scope of each bulk overwrite
        self.posted: list[Message] = []  # channel messages the bot sent by itself
        self.calls: Counter[str] = Counter()  # by method and route template
        self.unknown_routes: list[str] = []
        self.refused: list[ApiError] = []  # every request turned down, injected faults aside
        self._faults: list[Fault] = []
        self._replies: dict[str, Reply] = {}  # by interaction token
        self._messages: dict[int, Message] = {}
        self._nonces: dict[str, Message] = {}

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
        """Drop every interaction and message so far, so that a long load does not slow the stand-in."""
        self._replies.clear()
        self._messages.clear()

    def _app(self) -> web.Application:
        routes: list[tuple[str, str, Handler]] = [
            ("GET", "/users/@me", self._me),
            ("GET", "/oauth2/applications/@me", self._application),
            ("GET", "/gateway/bot", self._gateway_bot),
            ("GET PUT", "/applications/{app}/commands", self._commands),
            ("POST", "/interactions/{id}/{token}/callback", self._callback),
            ("POST", "/webhooks/{app}/{token}", self._follow_up),
            ("GET PATCH DELETE", "/webhooks/{app}/{token}/messages/{message}", self._message),
            ("POST", "/channels/{channel}/messages", self._post),
        ]
        app = web.Application(client_max_size=10 * model.UPLOAD_LIMIT)
        for methods, path, handler in routes:
            for method in methods.split():
                app.router.add_route(method, API + path, self._guarded(f"{method} {path}", handler))
        app.router.add_get("/gateway", self.gateway.handle)
        app.router.add_route("*", "/{rest:.*}", self._unknown)
        return app

    def _guarded(self, route: str, handler: Handler) -> Handler:
        async def guarded(request: web.Request) -> web.Response:
            self.calls[route] += 1
            call, token = f"{request.method} {request.path.removeprefix(API)}", request.match_info.get("token")
            if fault := next((f for f in self._faults if f.remaining and fnmatchcase(call, f.pattern)), None):
                fault.remaining -= 1
                if fault.lands:
                    await handler(request)
                return await self._spoil(request, fault)
            try:
                if token is None and request.headers.get("Authorization") != f"Bot {self.token}":
                    raise ApiError(401, 0, "401: Unauthorized")
                result = await handler(request)
            except ApiError as error:
                self.refused.append(error)
                if token in self._replies:
                    self._replies[token].errors.append(error)
                return respond({"code": error.code, "message": error.message}, error.status)
            return web.Response(status=204) if result is None else respond(result)

        return guarded

    async def _spoil(self, request: web.Request, fault: Fault) -> web.Response:
        if fault.outcome == "timeout":
            await asyncio.sleep(fault.seconds)
            if request.transport:
                request.transport.close()
            return web.Response(status=504)  # never arrives
        is_global = "token" not in request.match_info  # only replies to interactions are exempt from that limit
        body = {"code": fault.code, "message": "Injected fault", "retry_after": fault.seconds, "global": is_global}
        return respond(body, fault.outcome, Via="1.1 loopback")  # without Via, a 429 reads as a Cloudflare ban

    async def _unknown(self, request: web.Request) -> web.Response:
        self.unknown_routes.append(f"{request.method} {request.path.removeprefix(API)}")
        return respond({"code": 0, "message": "404: Not Found"}, 404)

    async def _me(self, request: web.Request) -> Json:
        return model.user_json(APP_ID)

    async def _application(self, request: web.Request) -> Json:
        about = {"id": str(APP_ID), "name": "bot", "description": "", "icon": None, "verify_key": ""}
        return about | {"owner": model.user_json(model.OWNER_ID), "bot_public": True, "bot_require_code_grant": False}

    async def _gateway_bot(self, request: web.Request) -> Json:
        starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {"url": f"ws://{request.host}/gateway", "shards": self.shard_count, "session_start_limit": starts}

    async def _commands(self, request: web.Request) -> list[Json]:
        guild = int(request.match_info["guild"]) if "guild" in request.match_info else None
        if request.method == "PUT":
            commands = [{"type": 1, "description": ""} | command for command in await request.json()]
            ids = {(old["type"], old["name"]): old["id"] for old in self.commands.get(guild, [])}
            for command in commands:
                if command["type"] == 1:
                    model.check_command(command)
                command["id"] = ids.get((command["type"], command["name"])) or str(model.snowflake())
                command |= {"application_id": str(APP_ID), "version": "1"} | ({"guild_id": str(guild)} if guild else {})
            self.commands[guild] = commands
            self.syncs.append(guild)
        return self.commands.get(guild, [])

    def _create(self, channel: int, flags: int, body: Json | None, uploads: dict[str, Attachment]) -> Message:
        message = Message(channel, flags=flags)
        if body is not None:
            message.write(body, uploads)
        self._messages[message.id] = message
        return message

    async def _callback(self, request: web.Request) -> Json | None:
        body, uploads = await read_body(request)
        reply = self._replies.get(request.match_info["token"])
        if reply and reply.ack:
            raise ApiError(400, 40060, "Interaction has already been acknowledged.")
        if reply is None or (latency := time.monotonic() - reply.sent_at) > model.ACK_DEADLINE:
            raise ApiError(404, 10062, "Unknown interaction")
        require(body["type"] in ALLOWED_ACKS[reply.payload["type"]], "wrong response type for this interaction")
        ack, data = Ack(body["type"]), body.get("data") or {}
        private = (data.get("flags") or 0) & EPHEMERAL
        if ack == Ack.MESSAGE:
            reply.original = self._create(reply.channel, private, data, uploads)
        elif ack == Ack.DEFER:
            reply.original = self._create(reply.channel, private | LOADING, None, {})
        elif ack == Ack.CHOICES:
            model.check_choices(data["choices"])
            reply.choices = data["choices"]
        elif ack == Ack.MODAL:
            model.check_modal(data)
            reply.modal = data
        else:
            if reply.source is None:
                raise ApiError(404, 10008, "Unknown Message")
            if ack == Ack.UPDATE:
                reply.source.write(data, uploads)
            reply.original = reply.source
        reply.ack, reply.ack_latency = ack, latency
        if ack not in (Ack.DEFER, Ack.DEFER_UPDATE):
            reply.finish(reply.original)
        if request.query.get("with_response", "").lower() not in ("1", "true"):
            return None
        about: Json = {"id": reply.payload["id"], "type": reply.payload["type"]}
        resource: Json = {"type": ack}
        if message := reply.original:
            about["response_message_id"], resource["message"] = str(message.id), message.json(origin(request))
            about |= {"response_message_loading": ack == Ack.DEFER, "response_message_ephemeral": message.ephemeral}
        return {"interaction": about, "resource": resource}

    def _acknowledged(self, request: web.Request) -> Reply:
        reply = self._replies.get(request.match_info["token"])
        if reply is None or reply.ack is None:
            raise ApiError(404, 10015, "Unknown Webhook")
        return reply

    async def _follow_up(self, request: web.Request) -> Json:
        body, uploads = await read_body(request)
        reply = self._acknowledged(request)
        if (message := reply.original) and message.flags & LOADING and not message.deleted:
            message.write(body, uploads)  # it replaces "thinking...", and keeps the defer's visibility
        else:
            message = self._create(reply.channel, (body.get("flags") or 0) & EPHEMERAL, body, uploads)
        reply.finish(message)
        return message.json(origin(request))

    async def _post(self, request: web.Request) -> Json:
        if (channel := int(request.match_info["channel"])) not in self.gateway.channels:
            raise ApiError(404, 10003, "Unknown Channel")
        body, uploads = await read_body(request)
        nonce = str(body.get("nonce"))
        model.limit("nonce", nonce, 25)
        if body.get("enforce_nonce") and nonce in self._nonces:
            return self._nonces[nonce].json(origin(request))
        message = self._nonces[nonce] = self._create(channel, 0, body, uploads)
        self.posted.append(message)
        return message.json(origin(request))

    async def _message(self, request: web.Request) -> Json | None:
        reply = self._acknowledged(request)
        name = request.match_info["message"]
        message = reply.original if name == "@original" else self._messages.get(int(name))
        if message is None or message.deleted or message.channel != reply.channel:
            raise ApiError(404, 10008, "Unknown Message")
        if request.method == "PATCH":
            message.write(*await read_body(request))
            reply.finish(message)
        message.deleted = request.method == "DELETE"
        return None if message.deleted else message.json(origin(request))
