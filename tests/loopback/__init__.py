"""A wire-level stand-in for Discord that drives a real bot process over 127.0.0.1.

    async with LoopbackDiscord() as d:
        bot = await d.start_bot([sys.executable, "-m", "bot", "run"], cwd=folder)
        reply = await d.slash("guess", word="crane")
        assert "CRANE" in reply.text

| To                                    | Read                                                                  |
|---------------------------------------|-----------------------------------------------------------------------|
| Act as a user                         | driver.py: `slash`, `click`, `choose`, `submit`, `message_command`... |
| Arrange Discord, and see what remains | state.py: `messages`, `dms`, `say`, `age`, `skew`, `add_guild`...     |
| Inject faults, and see each request   | server.py: `fail`, `requests`, `calls`, `refused`                     |
| Change a rate limit                   | ratelimits.py                                                         |
| Check the requests' form              | openapi.py: `problems(d.requests)`                                    |
| Use discord.py without a process      | library.py                                                            |

The bot must honour DISCORD_API_BASE, DISCORD_GATEWAY_URL and DISCORD_TOKEN.
Nothing here can stop a bot that ignores them from dialling the real Discord with the fake token.

The rules follow Discord's documented behaviour; they have not been checked against the live service.
"""

from .driver import LoopbackDiscord, NoReply
from .guilds import BOT_POSITION
from .messages import Attachment, Message, Reply
from .options import UsageError
from .payloads import APP_ID, ATTACH_FILES, GUILD, MANAGE_ROLES, READ_HISTORY, SEND_MESSAGES, USER, VIEW_CHANNEL
from .process import BotProcess
from .ratelimits import GLOBAL, NEW_EMOJI, Limit

__all__ = [
    "APP_ID",
    "ATTACH_FILES",
    "BOT_POSITION",
    "GLOBAL",
    "GUILD",
    "MANAGE_ROLES",
    "NEW_EMOJI",
    "READ_HISTORY",
    "SEND_MESSAGES",
    "USER",
    "VIEW_CHANNEL",
    "Attachment",
    "BotProcess",
    "Limit",
    "LoopbackDiscord",
    "Message",
    "NoReply",
    "Reply",
    "UsageError",
]  # fmt: skip
