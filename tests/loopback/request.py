"""One request from the bot, as the routes read it and as the capture keeps it."""

import json
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from aiohttp import web

from .messages import Attachment


@dataclass(slots=True)
class Request:
    route: str  # such as "PATCH /channels/{channel}/messages/{message}"
    parts: Mapping[str, str]  # what stood for each name in braces
    query: Mapping[str, str]
    body: Any  # None if there was none
    uploads: dict[str, Attachment]
    host: str = field(repr=False)
    authorization: str | None = field(repr=False)
    at: float = field(default_factory=time.monotonic)
    status: int | None = None  # None until it is answered

    @classmethod
    async def read(cls, route: str, raw: web.Request) -> Self:
        data = await raw.read()
        if raw.content_type == "multipart/form-data":
            body, uploads = _split(data, raw.headers["Content-Type"].partition("boundary=")[2].strip('"').encode())
        else:
            body, uploads = json.loads(data) if data else None, {}
        return cls(route, dict(raw.match_info), raw.query, body, uploads, raw.host, raw.headers.get("Authorization"))

    @property
    def call(self) -> str:
        """The method and the path, such as "GET /channels/123/messages"."""
        return self.route.format_map(self.parts)

    @property
    def token(self) -> str:
        """The interaction's token. Empty for a call that needs the bot's."""
        return self.parts.get("token", "")

    def id(self, name: str) -> int:
        return int(self.parts[name])

    def flag(self, name: str) -> bool:
        return self.query.get(name, "").lower() in ("1", "true")


def _split(form: bytes, boundary: bytes) -> tuple[Any, dict[str, Attachment]]:
    # This takes less CPU than aiohttp's streaming parser, which matters in load tests.
    body, uploads = {}, {}
    for part in (b"\r\n" + form).split(b"\r\n--" + boundary)[1:-1]:
        head, _, data = part.partition(b"\r\n\r\n")
        names = dict(re.findall(r'(\w+)="([^"]*)"', head.decode()))
        if names["name"] == "payload_json":
            body = json.loads(data)
        else:
            uploads[names["name"].removeprefix("files[").removesuffix("]")] = Attachment(names["filename"], data)
    return body, uploads
