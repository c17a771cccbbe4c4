"""A wire-level stand-in for Discord that drives a real bot process over 127.0.0.1.

    async with LoopbackDiscord() as d:
        bot = await d.start_bot([sys.executable, "-m", "bot", "run"], cwd=folder)
        reply = await d.slash("guess", word="crane")
        assert "CRANE" in reply.text

The bot must honour DISCORD_API_BASE, DISCORD_GATEWAY_URL and DISCORD_TOKEN.
Nothing here can stop a bot that ignores them from dialling the real Discord with the fake token.

The rules follow Discord's documented behaviour; they have not been checked against the live service.
Rate-limit buckets, token expiry, threads and channel permissions are not modelled: inject a fault instead.
"""

from .driver import GUILD, USER, LoopbackDiscord, NoReply, UsageError
from .model import Attachment, Message, Reply
from .process import BotProcess

__all__ = ["GUILD", "USER", "Attachment", "BotProcess", "LoopbackDiscord", "Message", "NoReply", "Reply", "UsageError"]
