"""When an interaction was sent, on this process's monotonic clock.

An id holds the time by Discord's clock, and the host's may be minutes off or may jump. So the difference between
Discord's clock and the monotonic one is worked out from what Discord sends, and the host's time of day is never used.
"""

import math
import time
from email.utils import parsedate_to_datetime
from http import HTTPStatus

import aiohttp
from discord.utils import DISCORD_EPOCH


class DiscordClock:
    def __init__(self) -> None:
        self._offset = math.inf  # added to a time of Discord's, it gives a time on `time.monotonic`

    def sent_at(self, interaction_id: int) -> float:
        """The interaction that arrived quickest counts as having taken no time, and the others are judged by it."""
        sent = _time_of(interaction_id)
        self._has_passed(sent)
        return sent + self._offset

    def note_new_message(self, message_id: int, asked_at: float) -> None:
        """No message is made before it is asked for. This corrects drift that would make interactions seem late."""
        self._offset = max(self._offset, asked_at - _time_of(message_id))

    async def on_response(self, _session: object, _context: object, end: aiohttp.TraceRequestEndParams) -> None:
        """The gateway's handshake gives the time to a second, for the first interaction after a start or a sleep."""
        if end.response.status == HTTPStatus.SWITCHING_PROTOCOLS and (date := end.response.headers.get("Date")):
            self._has_passed(parsedate_to_datetime(date).timestamp())

    def _has_passed(self, discord_time: float) -> None:
        self._offset = min(self._offset, time.monotonic() - discord_time)


def _time_of(snowflake: int) -> float:
    return ((snowflake >> 22) + DISCORD_EPOCH) / 1000
