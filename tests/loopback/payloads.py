"""Discord's constants and ids, and the JSON of users and channels."""

import itertools
import time
from collections.abc import Iterator
from enum import IntEnum
from typing import Any

Json = dict[str, Any]

APP_ID = 900_000_000_000_000_001  # also the bot's user id
OWNER_ID = 900_000_000_000_000_002  # owns the application and every guild
USER = 700_000_000_000_000_000
GUILD = 200_000_000_000 << 22  # on shard 0 of 2; GUILD + (1 << 22) is on the next shard
ACK_DEADLINE = 3.0
TOKEN_LIFE = 15 * 60
UPLOAD_LIMIT = 10 * 1024 * 1024
EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15
VIEW_CHANNEL, SEND_MESSAGES, ATTACH_FILES, READ_HISTORY, MANAGE_ROLES = (1 << bit for bit in (10, 11, 15, 16, 28))
# With embed links, external emojis and application commands.
MEMBER_PERMISSIONS = VIEW_CHANNEL | SEND_MESSAGES | ATTACH_FILES | READ_HISTORY | 1 << 14 | 1 << 18 | 1 << 31
ALL_PERMISSIONS = (1 << 53) - 1
TIMESTAMP = "2025-01-01T00:00:00+00:00"

Kind = IntEnum("Kind", {"COMMAND": 2, "COMPONENT": 3, "AUTOCOMPLETE": 4, "MODAL_SUBMIT": 5})
Ack = IntEnum("Ack", {"MESSAGE": 4, "DEFER": 5, "DEFER_UPDATE": 6, "UPDATE": 7, "CHOICES": 8, "MODAL": 9})
Part = IntEnum("Part", {"ROW": 1, "BUTTON": 2, "SELECT": 3, "TEXT_INPUT": 4, "TEXT": 10, "LABEL": 18})
CommandType = IntEnum("CommandType", {"SLASH": 1, "MESSAGE": 3, "ENTRY_POINT": 4})
Context = IntEnum("Context", {"GUILD": 0, "BOT_DM": 1, "GROUP_DM": 2})

_EPOCH_MS = 1_420_070_400_000
_counter = itertools.count()


def snowflake(at: float | None = None) -> int:
    """An id that holds the time `at`, which by default is now."""
    return (int((time.time() if at is None else at) * 1000) - _EPOCH_MS) << 22 | next(_counter) % (1 << 22)


def time_of(snowflake: int) -> float:
    return ((snowflake >> 22) + _EPOCH_MS) / 1000


def user_json(user: int, name: str | None = None, *, bot: bool = False) -> Json:
    about = {"id": str(user), "username": name or f"user{user}", "discriminator": "0", "avatar": None}
    return about | {"bot": bot or user == APP_ID}


def channel_json(channel: int, guild: int | None) -> Json:
    if guild is None:
        return {"id": str(channel), "type": 1, "recipients": [user_json(channel - 1)]}  # a DM's id is its user's + 1
    return {"id": str(channel), "type": 0, "guild_id": str(guild), "name": f"channel{channel}", "position": 0}


def group_dm_json(channel: int) -> Json:
    return {"id": str(channel), "type": 3, "name": None, "icon": None, "owner_id": str(USER), "recipients": []}


def walk(components: list[Json] | None) -> Iterator[Json]:
    """Yield every component of a tree in display order."""
    for part in components or []:
        yield part
        yield from walk(part.get("components"))
        yield from walk([part[key] for key in ("accessory", "component") if part.get(key)])
