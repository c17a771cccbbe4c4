"""Registering the slash commands, only when Discord's differ from ours."""

import logging
from typing import Any

from discord import app_commands

from bot.store import gates
from bot.store.database import Database

_log = logging.getLogger(__name__)

_COMPARED = (
    "name", "type", "description", "required", "autocomplete", "channel_types", "contexts", "integration_types",
    "min_value", "max_value", "min_length", "max_length", "default_member_permissions", "value",
)  # fmt: skip
_LEASE_SECONDS = 15


async def register(tree: app_commands.CommandTree[Any], database: Database) -> None:
    if await is_registered(tree):
        return
    await gates.pass_gate(database, "commands", _LEASE_SECONDS)
    try:
        if not await is_registered(tree):  # another process may have done it meanwhile
            await tree.sync()
            _log.info("Registered %d commands.", len(tree.get_commands()))
    finally:
        await database.write(gates.reopen, "commands")


async def is_registered(tree: app_commands.CommandTree[Any]) -> bool:
    theirs = await tree.client.http.get_global_commands(tree.client.application_id)
    ours = [command.to_dict(tree) for command in tree.get_commands()]
    return sorted(map(_outline, theirs)) == sorted(map(_outline, ours))


def _outline(node: Any) -> str:
    """Discord adds fields, leaves out false ones and turns permissions into strings, so compare only what matters."""
    fields = [str(node[name]) if node.get(name) not in (None, False, []) else "" for name in _COMPARED]
    children = [_outline(child) for child in (*(node.get("options") or ()), *(node.get("choices") or ()))]
    return repr((fields, children))
