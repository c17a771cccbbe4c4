"""Fetching a guild and its channels, as a process does that has no shard for it."""

from .guilds import OBFUSCATED
from .payloads import Json
from .request import Request
from .rules import ApiError
from .state import State


def _guild(state: State, request: Request) -> Json:
    """Only the gateway sends a guild's members and channels with it."""
    return {field: value for field, value in _whole(state, request).items() if field not in ("members", "channels")}


def _channels(state: State, request: Request) -> list[Json]:
    """Only the gateway tells of the channels that the bot cannot view."""
    return [channel for channel in _whole(state, request)["channels"] if not channel.get("flags", 0) & OBFUSCATED]


def _whole(state: State, request: Request) -> Json:
    if (guild := state.guilds.get(request.id("guild"))) is None:
        raise ApiError(404, 10004, "Unknown Guild")
    return guild.json()


ROUTES = {"GET /guilds/{guild}": _guild, "GET /guilds/{guild}/channels": _channels}
