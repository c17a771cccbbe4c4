"""Where Discord is, and plain words for failing to reach it."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord
import yarl

from bot.errors import BadSetting, Failure
from bot.settings import TOKEN_STEPS, Settings

_WRONG_TOKEN = f"Discord does not accept the token in DISCORD_TOKEN. To get a new one:\n{TOKEN_STEPS}"
_BAD_TOKEN_CODE, _BAD_SHARD_CODES = 4004, (4010, 4011)


class WrongToken(BadSetting):
    pass


def point_at_discord(settings: Settings) -> None:
    if settings.api_base:
        discord.http.Route.BASE = settings.api_base
    if settings.gateway_url:
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.gateway_url)


def invite_link(application_id: int) -> str:
    # Replies need no permission. These three are for the recap and for pictures.
    needed = discord.Permissions(view_channel=True, send_messages=True, attach_files=True)
    return discord.utils.oauth_url(application_id, permissions=needed)


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise WrongToken(_WRONG_TOKEN) from None
    except discord.ConnectionClosed as closed:
        if closed.code == _BAD_TOKEN_CODE:
            raise WrongToken(_WRONG_TOKEN) from None
        if closed.code in _BAD_SHARD_CODES:
            raise BadSetting("Discord refused the shards. Raise SHARD_COUNT, or leave it empty.") from None
        raise Failure(f"Discord closed the connection with code {closed.code}. Start the bot again.") from None
    except discord.HTTPException as error:
        raise Failure(f"Discord answered with HTTP {error.status} (code {error.code}). Try again later.") from None
    except (aiohttp.ClientError, OSError, discord.GatewayNotFound):
        host = yarl.URL(discord.http.Route.BASE).host
        raise Failure(f"Cannot reach Discord at {host}. Check this machine's network connection.") from None
