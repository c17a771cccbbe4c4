"""Logging in, and registering commands."""

from collections import Counter

from .payloads import APP_ID, OWNER_ID, CommandType, Json, snowflake, user_json
from .request import Request
from .rules import ApiError, check_command, require
from .state import State

_MESSAGE_CONTENT_FLAG = 1 << 19
_MOST_COMMANDS = {CommandType.SLASH: 100, CommandType.ENTRY_POINT: 1}


def install_settings(*scopes: str) -> Json:
    """The portal's Default Install Settings for one kind of install. A new application's lack "bot"."""
    return {"oauth2_install_params": {"scopes": ["applications.commands", *scopes], "permissions": "0"}}


def _me(state: State, request: Request) -> Json:
    return state.user_json(APP_ID)


def _application(state: State, request: Request) -> Json:
    by_users = {"1": install_settings()} if state.user_installs else {}
    return {
        **{"id": str(APP_ID), "name": "bot", "description": "", "icon": None, "verify_key": ""},
        **{"owner": user_json(OWNER_ID), "bot_public": True, "bot_require_code_grant": False},
        "flags": _MESSAGE_CONTENT_FLAG if state.gateway.message_content else 0,
        "integration_types_config": {"0": install_settings("bot"), **by_users},
        **state.application,
    }


def _gateway(state: State, request: Request) -> Json:
    starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
    return {"url": f"ws://{request.host}/gateway", "shards": state.shard_count, "session_start_limit": starts}


def _list_commands(state: State, request: Request) -> list[Json]:
    return [_stored(command, request.flag("with_localizations")) for command in state.commands.get(None, [])]


def _replace_commands(state: State, request: Request) -> list[Json]:
    commands = [{"type": CommandType.SLASH, "description": ""} | command for command in request.body]
    ids = {(old["type"], old["name"]): old["id"] for old in state.commands.get(None, [])}
    counts = Counter(command["type"] for command in commands)
    if any(kind == CommandType.ENTRY_POINT for kind, _ in ids) and not counts[CommandType.ENTRY_POINT]:
        raise ApiError(400, 50240, "You cannot remove this app's Entry Point command in a bulk update operation.")
    require(all(count <= _MOST_COMMANDS.get(kind, 15) for kind, count in counts.items()), "too many commands")
    for command in commands:
        check_command(command)
        require(state.user_installs or 1 not in (command.get("integration_types") or ()), "user installs are off")
        command["id"] = ids.get((command["type"], command["name"])) or str(snowflake())
        command |= {"application_id": str(APP_ID), "version": "1"}
    state.commands[None] = [_stored(command, with_translations=True) for command in commands]
    state.syncs.append(None)
    return state.commands[None]


def _stored(node: Json, with_translations: bool) -> Json:
    """Discord drops a translation that equals the default, and shows the others only when asked."""
    kept = {key: value for key, value in node.items() if not key.endswith("_localizations")}
    for key in ("name", "description") if with_translations else ():
        given = node.get(f"{key}_localizations") or {}
        kept[f"{key}_localizations"] = {locale: text for locale, text in given.items() if text != node[key]} or None
    for key in kept.keys() & {"options", "choices"}:
        kept[key] = [_stored(child, with_translations) for child in node[key] or ()]
    return kept


ROUTES = {
    "GET /users/@me": _me,
    "GET /oauth2/applications/@me": _application,
    "GET /gateway/bot": _gateway,
    "GET /applications/{app}/commands": _list_commands,
    "PUT /applications/{app}/commands": _replace_commands,
}
