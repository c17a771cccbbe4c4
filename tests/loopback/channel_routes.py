"""What the bot's own token can do: channel messages, history, DMs and members' roles."""

import time

from .guilds import BOT_POSITION, Guild
from .messages import Message
from .payloads import (
    APP_ID,
    ATTACH_FILES,
    MANAGE_ROLES,
    READ_HISTORY,
    SEND_MESSAGES,
    VIEW_CHANNEL,
    Json,
    channel_json,
    snowflake,
)
from .request import Request
from .rules import ApiError, limit, require
from .state import State

_OLD_MESSAGE_SECONDS = 3600


def _post(state: State, request: Request) -> Json:
    channel = _channel(state, request, SEND_MESSAGES | (ATTACH_FILES if request.uploads else 0))
    if state.channels[channel] is None and channel - 1 in state.closed_dms:
        raise ApiError(403, 50007, "Cannot send messages to this user")
    nonce = str(request.body.get("nonce"))
    limit("nonce", nonce, 25)
    if request.body.get("enforce_nonce") and nonce in state.nonces:
        if state.nonces[nonce].deleted:
            raise ApiError(404, 10008, "Unknown Message")
        return state.message_json(state.nonces[nonce])
    message = Message(channel, id=snowflake(state.now()))
    message.write(request.body, request.uploads)
    state.archived.discard(channel)
    state.nonces[nonce] = state.publish(message)
    state.posted.append(message)
    return state.message_json(message)


def _history(state: State, request: Request) -> list[Json]:
    channel, count = _channel(state, request), int(request.query.get("limit", 50))
    require(1 <= count <= 100, "limit must be 1 to 100")
    messages = state.messages(channel) if state.permissions(channel) & READ_HISTORY else []
    if "after" in request.query:
        page = [message for message in messages if message.id > int(request.query["after"])][:count]
    else:
        page = [message for message in messages if message.id < int(request.query.get("before", 1 << 64))][-count:]
    return [state.message_json(message, with_content=state.gateway.message_content) for message in reversed(page)]


def _fetch(state: State, request: Request) -> Json:
    _channel(state, request, READ_HISTORY)
    return state.message_json(_message(state, request), with_content=state.gateway.message_content)


def _edit(state: State, request: Request) -> Json:
    message = _message_to_change(state, request)
    if time.monotonic() - message.sent_at > _OLD_MESSAGE_SECONDS:
        state.limits.spend_old_edit(message.channel)
    message.write(request.body, request.uploads)
    message.edits += 1
    return state.message_json(message)


def _delete(state: State, request: Request) -> None:
    _message_to_change(state, request).deleted = True


def _open_dm(state: State, request: Request) -> Json:
    """This succeeds even for a user who takes no DMs. The send is what fails."""
    channel = int(request.body["recipient_id"]) + 1
    state.add_channel(channel, None)
    return channel_json(channel, None)


def _member(state: State, request: Request) -> Json:
    return state.member_json(_guild_of_member(state, request).id, request.id("user"))


def _give_role(state: State, request: Request) -> None:
    _roles_to_change(state, request).add(request.id("role"))


def _take_role(state: State, request: Request) -> None:
    _roles_to_change(state, request).discard(request.id("role"))


def _channel(state: State, request: Request, needed: int = 0) -> int:
    channel = request.id("channel")
    if channel not in state.channels and channel not in state.outside:
        raise ApiError(404, 10003, "Unknown Channel")
    if channel not in state.channels or not state.permissions(channel) & VIEW_CHANNEL:
        raise ApiError(403, 50001, "Missing Access")
    if needed & ~state.permissions(channel):
        raise ApiError(403, 50013, "Missing Permissions")
    return channel


def _message(state: State, request: Request) -> Message:
    message = state.history[_channel(state, request)].get(request.id("message"))
    if message is None or message.deleted or message.ephemeral:
        raise ApiError(404, 10008, "Unknown Message")
    return message


def _message_to_change(state: State, request: Request) -> Message:
    message = _message(state, request)
    if message.author != APP_ID:
        raise ApiError(403, 50013, "Missing Permissions")
    if message.channel in state.archived:
        raise ApiError(400, 50083, "Thread is archived")
    return message


def _guild_of_member(state: State, request: Request) -> Guild:
    if (guild := state.guilds.get(request.id("guild"))) is None:
        raise ApiError(404, 10004, "Unknown Guild")
    if request.id("user") in guild.departed:
        raise ApiError(404, 10007, "Unknown Member")
    return guild


def _roles_to_change(state: State, request: Request) -> set[int]:
    guild = _guild_of_member(state, request)
    if (role := guild.roles.get(request.id("role"))) is None:
        raise ApiError(404, 10011, "Unknown Role")
    if not int(guild.bot_role["permissions"]) & MANAGE_ROLES or role["position"] >= BOT_POSITION:
        raise ApiError(403, 50013, "Missing Permissions")
    return guild.member_roles[request.id("user")]


ROUTES = {
    "POST /channels/{channel}/messages": _post,
    "GET /channels/{channel}/messages": _history,
    "GET /channels/{channel}/messages/{message}": _fetch,
    "PATCH /channels/{channel}/messages/{message}": _edit,
    "DELETE /channels/{channel}/messages/{message}": _delete,
    "POST /users/@me/channels": _open_dm,
    "GET /guilds/{guild}/members/{user}": _member,
    "PUT /guilds/{guild}/members/{user}/roles/{role}": _give_role,
    "DELETE /guilds/{guild}/members/{user}/roles/{role}": _take_role,
}
