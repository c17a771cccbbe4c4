"""The dates whose daily someone can still play.

A game's skill, luck and mistake say something of its word, such as that it has many near twins. So on these dates
nobody but its player is shown them.
"""

from dataclasses import dataclass
from datetime import date

from bot.service.calendar import FURTHEST_AHEAD, Calendar
from bot.store import dailies
from bot.store.database import Connection

_FURTHEST_WEST = "Etc/GMT+12"


@dataclass(frozen=True)
class OpenDays:
    first: date  # the earliest whose daily can still be started
    still_played: set[date]

    def __contains__(self, day: object) -> bool:
        return isinstance(day, date) and (day >= self.first or day in self.still_played)


def open_days(connection: Connection, server_id: int, calendar: Calendar, now: int) -> OpenDays:
    """Until today has a player or a recap, an admin can bring yesterday back by moving the time zone west."""
    today = calendar.today(now)
    latest = dailies.latest_puzzle(connection, server_id, today + FURTHEST_AHEAD)
    reached = max(filter(None, [latest and latest.day, calendar.earliest]), default=None)
    first = min(today, Calendar(_FURTHEST_WEST, reached).today(now))
    return OpenDays(first, dailies.days_still_played(connection, server_id, now))
