"""The one message that greets a server. Its timer's subject is the channel, so that any process can post it."""

from bot.store import servers, timers
from bot.store.claims import Sending
from bot.store.database import Connection
from bot.store.timers import Timer

TIMER = "welcome"


def schedule(connection: Connection, server_id: int, channel_id: int, locale: str, now: int) -> None:
    """For a server that the bot has just joined."""
    servers.add(connection, server_id, locale, bot_is_member=True)
    if servers.take_welcome(connection, server_id):
        timers.set_to(connection, Timer(TIMER, server_id, channel_id), now)


def settle(connection: Connection, timer: Timer, _sending: Sending, _now: int) -> None:
    """A welcome that Discord refused is not tried again."""
    timers.set_to(connection, timer, None)
