"""Where Discord is, and plain words for failing to reach it."""

import math
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import aiohttp
import discord

from bot.delivery import calls
from bot.errors import BadSetting, Failure
from bot.runtime import discord_internals
from bot.settings import TOKEN_STEPS, Settings

Value = TypeVar("Value")

NO_MESSAGE_CONTENT = (
    "WORDLE_READ_MESSAGES is on, but Discord does not allow this bot to read messages. Open your application at "
    "https://discord.com/developers/applications and turn on Message Content Intent on its Bot page, "
    "or set WORDLE_READ_MESSAGES=false."
)
_WRONG_TOKEN = f"Discord does not accept the token in DISCORD_TOKEN. To get a new one:\n{TOKEN_STEPS}"
_BAD_TOKEN_CODE, _BAD_SHARD_CODES = 4004, (4010, 4011)
_ASKING_SECONDS = 15


class WrongToken(BadSetting):
    pass


def point_at_discord(settings: Settings) -> None:
    discord_internals.set_addresses(settings.api_base, settings.gateway_url)


def invite_link(application_id: int) -> str:
    # Replies need no permission. These are for the recap, for pictures, and to find a board that a fault left behind.
    needed = discord.Permissions(view_channel=True, send_messages=True, attach_files=True, read_message_history=True)
    return discord.utils.oauth_url(application_id, permissions=needed)


async def ask(request: Callable[[], Awaitable[Value]]) -> Value:
    """Make a call that start-up depends on. A failure raises an error that `explained` can put into words."""
    outcome = await calls.as_bot(request, seconds=_ASKING_SECONDS)
    if isinstance(outcome, calls.Done):
        return outcome.value
    if isinstance(outcome, calls.NotSent) and outcome.retry_after:
        raise discord.RateLimited(outcome.retry_after)
    raise outcome.error or TimeoutError


@contextmanager
def explained() -> Iterator[None]:
    host = discord_internals.api_host()
    try:
        yield
    except discord.LoginFailure:
        raise WrongToken(_WRONG_TOKEN) from None
    except discord.PrivilegedIntentsRequired:
        raise BadSetting(NO_MESSAGE_CONTENT) from None
    except discord.ConnectionClosed as closed:
        if closed.code == _BAD_TOKEN_CODE:
            raise WrongToken(_WRONG_TOKEN) from None
        if closed.code in _BAD_SHARD_CODES:
            raise BadSetting("Discord refused the shards. Raise SHARD_COUNT, or leave it empty.") from None
        raise Failure(f"Discord closed the connection with code {closed.code}. Start the bot again.") from None
    except discord.RateLimited as limited:
        raise Failure(f"Discord is rate limiting this bot. Try again in {math.ceil(limited.retry_after)} s.") from None
    except discord.HTTPException as error:
        if error.status == 429:
            raise Failure("Discord is rate limiting this bot or this machine's address. Try again later.") from None
        raise Failure(f"Discord answered with HTTP {error.status} (code {error.code}). Try again later.") from None
    except aiohttp.ClientResponseError as error:
        raise Failure(f"Discord answered with HTTP {error.status}. Try again later.") from None
    except aiohttp.ClientConnectorCertificateError as error:
        reason = getattr(error.certificate_error, "verify_message", "it is not trusted").rstrip(".")
        raise Failure(
            f"The TLS certificate of {error.host} was refused: {reason}. Check this machine's clock and its CA "
            "certificates. Behind a proxy that inspects traffic, set SSL_CERT_FILE to the proxy's certificate."
        ) from None
    except aiohttp.ClientSSLError as error:
        raise Failure(f"No TLS connection could be made to {error.host}. Check any proxy on the way.") from None
    except TimeoutError:
        raise Failure(
            f"Discord at {host} did not answer in time. It may be down, or rate limiting this bot. Try again later."
        ) from None
    except (aiohttp.ClientError, OSError, discord.GatewayNotFound):
        raise Failure(f"Cannot reach Discord at {host}. Check this machine's network connection.") from None
