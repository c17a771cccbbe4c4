"""Registering the commands, only when Discord's differ from ours."""

import logging
from typing import Any, TypeVar

import discord
from discord import app_commands

from bot.errors import Failure
from bot.runtime import discord_internals
from bot.runtime.connecting import ask
from bot.store import gates
from bot.store.database import Database

_log = logging.getLogger(__name__)

Command = TypeVar("Command")
_Commands = list[dict[str, Any]]

_COMPARED = (
    "name", "type", "description", "required", "autocomplete", "channel_types", "contexts", "integration_types",
    "min_value", "max_value", "min_length", "max_length", "default_member_permissions", "value",
)  # fmt: skip
_ENTRY_POINT = 4  # the type of the command that Discord adds to an application with Activities
_LEASE_SECONDS = 15


def server_only(command: Command) -> Command:
    """For a command that needs the bot to be in the server, because it keeps the server's data or posts there."""
    app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)(command)
    return app_commands.allowed_installs(guilds=True, users=False)(command)


def offer_where_allowed(tree: app_commands.CommandTree[Any]) -> None:
    """Discord refuses commands for user installs unless the application has those turned on."""
    by_users = tree.client.application.user_integration_config is not None
    tree.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=by_users)
    tree.allowed_installs = app_commands.AppInstallationType(guild=True, user=by_users)


async def register(tree: app_commands.CommandTree[Any], database: Database) -> _Commands:
    """Returns the commands as Discord then has them."""
    ours = await _ours(tree)
    if _same(ours, theirs := await _theirs(tree)):
        return theirs
    await gates.pass_gate(database, "commands", _LEASE_SECONDS)
    try:
        theirs = await _theirs(tree)
        if not _same(ours, theirs):  # another process may have registered them meanwhile
            theirs = await _replace(tree, ours, [command for command in theirs if command["type"] == _ENTRY_POINT])
            _log.info("Registered %d commands.", len(ours))
        return theirs
    finally:
        await database.write(gates.reopen, "commands")


async def is_registered(tree: app_commands.CommandTree[Any]) -> bool:
    return _same(await _ours(tree), await _theirs(tree))


async def _replace(tree: app_commands.CommandTree[Any], ours: _Commands, kept: _Commands) -> _Commands:
    try:
        return await ask(lambda: discord_internals.put_commands(tree.client, ours + kept))
    except TimeoutError:
        if not _same(ours, theirs := await _theirs(tree)):  # only the answer may have been held up
            raise
        return theirs
    except discord.HTTPException as error:
        if error.status == 400:
            raise Failure(f"Discord refused the bot's commands (code {error.code}): {error.text}") from None
        raise


async def _ours(tree: app_commands.CommandTree[Any]) -> _Commands:
    if tree.translator:
        return [await command.get_translated_payload(tree, tree.translator) for command in tree.get_commands()]
    return [command.to_dict(tree) for command in tree.get_commands()]


async def _theirs(tree: app_commands.CommandTree[Any]) -> _Commands:
    return await ask(lambda: discord_internals.get_commands(tree.client))


def _same(ours: _Commands, theirs: _Commands) -> bool:
    compared = [command for command in theirs if command["type"] != _ENTRY_POINT]
    return sorted(map(_outline, ours)) == sorted(map(_outline, compared))


def _outline(node: dict[str, Any]) -> str:
    """Discord adds fields, leaves out false ones and turns permissions into strings, so compare only what matters."""
    fields = [str(node[name]) if node.get(name) not in (None, False, []) else "" for name in _COMPARED]
    translations = [
        (key, locale, text)
        for key in ("name", "description")
        for locale, text in (node.get(f"{key}_localizations") or {}).items()
        if text != node[key]  # Discord drops these
    ]
    children = [_outline(child) for child in (*(node.get("options") or ()), *(node.get("choices") or ()))]
    return repr((fields, sorted(translations), children))
