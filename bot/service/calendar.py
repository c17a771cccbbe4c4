"""A server's dates, and streaks over them. Moments are Unix seconds."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import NamedTuple, Self
from zoneinfo import ZoneInfo

from bot.store.servers import ServerSettings

DAY, WEEK = timedelta(days=1), timedelta(weeks=1)
GRACE_HOURS = 2  # how long after midnight an unfinished daily stays open
# A change of time zone puts a server's date at most this far ahead. A date further ahead came from a wrong clock.
FURTHEST_AHEAD = 2 * DAY


@dataclass(frozen=True)
class Calendar:
    zone: str = "UTC"
    earliest: date | None = None  # after a move to the west, the date waits here for the new zone to catch up

    @classmethod
    def of(cls, settings: ServerSettings) -> Self:
        return cls(settings.timezone, settings.earliest_day)

    def local_time(self, now: int) -> datetime:
        return datetime.fromtimestamp(now, ZoneInfo(self.zone))

    def today(self, now: int) -> date:
        local = self.local_time(now).date()
        return self.earliest if self.earliest and local < self.earliest <= local + FURTHEST_AHEAD else local

    def moment(self, day: date, hour: int) -> int:
        return int(datetime.combine(day, time(hour), ZoneInfo(self.zone)).timestamp())

    def end_of(self, day: date) -> int:
        return self.moment(day + DAY, 0)

    def closing_of(self, day: date) -> int:
        return self.end_of(day) + GRACE_HOURS * 3600


def monday_of(day: date) -> date:
    return day - DAY * day.weekday()


def sunday_of(day: date) -> date:
    return monday_of(day) + WEEK - DAY


def month_before(day: date) -> date:
    """Its first day."""
    return (day.replace(day=1) - DAY).replace(day=1)


def end_of_month(day: date) -> date:
    return (day.replace(day=1) + 31 * DAY).replace(day=1) - DAY


class Streak(NamedTuple):
    current: int
    best: int


def streak_of(wins: Iterable[bool]) -> Streak:
    current = best = 0
    for won in wins:
        current = current + 1 if won else 0
        best = max(best, current)
    return Streak(current, best)


def daily_streak(won_on: dict[date, bool], today: date, excused: Container[date]) -> Streak:
    """A date without a result breaks the streak, unless it is today or is excused."""
    first = min(won_on, default=today)
    dates = (first + DAY * offset for offset in range((today - first).days + 1))
    return streak_of(won_on.get(day, False) for day in dates if day in won_on or not (day == today or day in excused))
