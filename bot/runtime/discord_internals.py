"""Every use of discord.py's private parts, each with its reason. Check them all before upgrading the library."""

from collections.abc import Awaitable
from typing import Any

import discord
import yarl
from discord.http import Route


def set_addresses(api_base: str | None, gateway_url: str | None) -> None:
    """The library has no option for a rate-limit proxy or a stand-in."""
    if api_base:
        Route.BASE = api_base
    if gateway_url:
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url)


def api_host() -> str | None:
    return yarl.URL(Route.BASE).host


async def get_shards_and_limit(client: discord.Client) -> tuple[int, Any]:
    """The public `fetch_session_start_limits` leaves out the recommended number of shards."""
    shards, _, limit = await client.http.get_bot_gateway()
    return shards, limit


def get_commands(client: discord.Client) -> Awaitable[list[dict[str, Any]]]:
    """The public `fetch_commands` does not ask for translations, and drops an entry-point command's handler."""
    route = Route("GET", "/applications/{application_id}/commands", application_id=client.application_id)
    return client.http.request(route, params={"with_localizations": "true"})


def put_commands(client: discord.Client, commands: list[dict[str, Any]]) -> Awaitable[list[dict[str, Any]]]:
    """The public `sync` cannot include an entry-point command, without which Discord refuses the whole list."""
    route = Route("PUT", "/applications/{application_id}/commands", application_id=client.application_id)
    return client.http.request(route, json=commands)


def forget_servers_at_each_session(client: discord.AutoShardedClient) -> None:
    """A sharded client keeps its servers from one gateway session to the next, even those that removed it meanwhile."""
    state = client._connection
    parse_ready = state.parsers["READY"]

    def on_ready(data: dict[str, Any]) -> None:
        for guild in [guild for guild in state.guilds if guild.shard_id == data["shard"][0]]:
            state._remove_guild(guild)
            # These refer back to the server, so they would stay until a full collection, which is rare.
            for parts in (guild._channels, guild._roles, guild._threads):
                parts.clear()
        parse_ready(data)

    state.parsers["READY"] = on_ready


def note_last_message_from_interactions(client: discord.Client) -> None:
    """An interaction names its channel's last message, but the library drops that for a channel that it has cached."""
    parsers = client._connection.parsers
    parse_interaction = parsers["INTERACTION_CREATE"]

    def on_interaction(data: dict[str, Any]) -> None:
        sent, guild = data.get("channel") or {}, client.get_guild(int(data.get("guild_id") or 0))
        cached: Any = guild and sent.get("last_message_id") and guild.get_channel_or_thread(int(sent["id"]))
        if cached and hasattr(cached, "last_message_id"):
            cached.last_message_id = int(sent["last_message_id"])
        parse_interaction(data)

    parsers["INTERACTION_CREATE"] = on_interaction
