"""The websocket side: sessions, shards and RESUME."""

import asyncio
import contextlib
import json
import time
import zlib
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from email.utils import formatdate

from aiohttp import WSMsgType, web

from .guilds import Guild
from .payloads import APP_ID, Json, snowflake, user_json

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
GUILDS_INTENT, GUILD_MESSAGES_INTENT, DM_INTENT, CONTENT_INTENT = 1, 1 << 9, 1 << 12, 1 << 15


class Link:
    """One websocket. Frames are queued so that they always leave in the order they were sent."""

    def __init__(self, request: web.Request, socket: web.WebSocketResponse) -> None:
        self.transport, self.socket = request.transport, socket
        self.packer = zlib.compressobj() if request.query.get("compress") == "zlib-stream" else None
        self.outbox: asyncio.Queue[Json] = asyncio.Queue()
        self.send = self.outbox.put_nowait

    async def pump(self) -> None:
        with contextlib.suppress(ConnectionError):
            while True:
                text = json.dumps(await self.outbox.get())
                if self.packer:
                    packed = self.packer.compress(text.encode()) + self.packer.flush(zlib.Z_SYNC_FLUSH)
                    await self.socket.send_bytes(packed)
                else:
                    await self.socket.send_str(text)


@dataclass
class Session:
    port: int  # each bot process is given its own port, which tells the processes apart
    shard: int
    shard_count: int
    intents: int
    link: Link | None = field(repr=False)
    identified_at: float = field(default_factory=time.monotonic)
    ready: bool = False
    resumes: int = 0
    sequence: int = 0
    backlog: deque[Json] = field(default_factory=lambda: deque(maxlen=1000), repr=False)

    def owns(self, guild: int | None) -> bool:
        return ((guild or 0) >> 22) % self.shard_count == self.shard  # DMs go to shard 0

    def dispatch(self, event: str, data: Json) -> None:
        self.sequence += 1
        self.backlog.append({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        if self.link:
            self.link.send(self.backlog[-1])


class Gateway:
    def __init__(self, token: str, guilds: dict[int, Guild], now: Callable[[], float]) -> None:
        self.token, self._guilds, self._now = token, guilds, now
        self.message_content = False  # the portal's switch for that privileged intent
        self.sessions: dict[str, Session] = {}  # connected or resumable
        self.identifies: list[Session] = []  # every session there has been

    def owners(self, guild: int | None) -> list[Session]:
        return [session for session in self.sessions.values() if session.owns(guild)]

    def tell(self, guild: int, event: str, data: Json) -> None:
        """Send an event of the guilds intent. A session that cannot resume never hears of it."""
        for session in self.owners(guild):
            if session.intents & GUILDS_INTENT:
                session.dispatch(event, data)

    def drop(self, *, shard: int | None = None, port: int | None = None, resumable: bool = True) -> None:
        for key, session in list(self.sessions.items()):
            if shard in (None, session.shard) and port in (None, session.port):
                if session.link and session.link.transport:
                    session.link.transport.close()  # no websocket close frame, as in a network failure
                session.link = None
                if not resumable:
                    del self.sessions[key]

    async def handle(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        socket.headers["Date"] = formatdate(self._now(), usegmt=True)
        await socket.prepare(request)
        link, key = Link(request, socket), ""
        pump = asyncio.create_task(link.pump())
        link.send({"op": HELLO, "d": {"heartbeat_interval": 41_250}})
        try:
            async for frame in socket:
                if frame.type is not WSMsgType.TEXT:
                    break
                packet = frame.json()
                op, data = packet["op"], packet.get("d")
                if op == HEARTBEAT:
                    link.send({"op": HEARTBEAT_ACK})
                    if key in self.sessions:
                        self.sessions[key].ready = True
                elif op in (IDENTIFY, RESUME) and data["token"] != self.token:
                    await socket.close(code=4004)
                elif op == IDENTIFY and data["intents"] & CONTENT_INTENT and not self.message_content:
                    await socket.close(code=4014)
                elif op == IDENTIFY:
                    key = self._identify(link, data, request.url.port or 0)
                elif op == RESUME:
                    key = self._resume(link, data)
        finally:
            pump.cancel()
            if key in self.sessions and self.sessions[key].link is link:
                self.sessions[key].link = None
        return socket

    def _identify(self, link: Link, data: Json, port: int) -> str:
        shard, count = data.get("shard") or (0, 1)
        key, session = str(snowflake()), Session(port, shard, count, data["intents"], link)
        self.sessions = {k: old for k, old in self.sessions.items() if (old.port, old.shard) != (port, shard)}
        self.sessions[key] = session
        self.identifies.append(session)
        guilds = [guild for guild in self._guilds if session.owns(guild)]
        ready = {
            **{"v": 10, "session_id": key, "resume_gateway_url": f"ws://127.0.0.1:{port}/gateway"},
            **{"user": user_json(APP_ID), "application": {"id": str(APP_ID), "flags": 0}, "shard": [shard, count]},
            "guilds": [{"id": str(guild), "unavailable": True} for guild in guilds],
        }
        session.dispatch("READY", ready)
        for guild in guilds if session.intents & GUILDS_INTENT else []:
            session.dispatch("GUILD_CREATE", self._guilds[guild].json() | {"unavailable": False})
        link.send({"op": HEARTBEAT, "d": None})  # the answer shows that the bot has read all of the above
        return key

    def _resume(self, link: Link, data: Json) -> str:
        session = self.sessions.get(data["session_id"])
        if session is None or session.backlog[0]["s"] > data["seq"] + 1:
            link.send({"op": INVALID_SESSION, "d": False})
            return ""
        session.link = link
        session.resumes += 1
        for packet in session.backlog:
            if packet["s"] > data["seq"]:
                link.send(packet)
        session.dispatch("RESUMED", {})
        return str(data["session_id"])
