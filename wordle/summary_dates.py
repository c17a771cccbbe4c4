"""Which puzzle each of the Activity's summaries is about, since its text does not say.

A summary is of the day before it was posted, in the time zone of whoever opened the game first. That leaves two or
three dates. The summaries of one streak are a puzzle apart, so each narrows the choice for all the others.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

_DAY = timedelta(days=1)
_WESTMOST, _EASTMOST = timedelta(hours=-12), timedelta(hours=14)


class Summary(NamedTuple):
    posted_at: int  # Unix seconds
    channel_id: int  # another channel may have another group, with a streak of its own
    streak: int | None
    likely_day: date  # the day before the post, in the server's time zone when it was first counted


def possible_days(posted_at: int) -> list[date]:
    """Yesterday at that moment, in every time zone."""
    moment = datetime.fromtimestamp(posted_at, UTC) - _DAY
    return sorted({(moment + offset).date() for offset in (_WESTMOST, timedelta(), _EASTMOST)})


def days_of(summaries: Iterable[Summary]) -> dict[int, date]:
    """Each puzzle's date, by when its summary was posted. The order in which they are given makes no difference."""
    days: dict[int, date] = {}
    for run, starts in _runs(summaries):
        # The start that suits the server's time zone most often. In a tie, the earlier summary decides.
        votes = Counter(_start(summary, summary.likely_day) for summary in run)
        start = next((start for start, _ in votes.most_common() if start in starts), min(starts))
        days |= {summary.posted_at: start + _DAY * (summary.streak or 0) for summary in run}
    return days


def _runs(summaries: Iterable[Summary]) -> Iterator[tuple[list[Summary], set[date]]]:
    """The summaries of each unbroken streak, with the dates on which it can have started."""
    run: list[Summary] = []
    starts: set[date] = set()
    for summary in sorted(summaries, key=lambda summary: (summary.channel_id, summary.posted_at)):
        own_starts = {_start(summary, day) for day in possible_days(summary.posted_at)}
        if run and not (_follows(summary, run[-1]) and starts & own_starts):
            yield run, starts
            run = []
        starts = starts & own_starts if run else own_starts
        run.append(summary)
    if run:
        yield run, starts


def _follows(summary: Summary, before: Summary) -> bool:
    return summary.channel_id == before.channel_id and 0 < (before.streak or 0) < (summary.streak or 0)


def _start(summary: Summary, day: date) -> date:
    """The date on which its streak was 0, if it is about this day."""
    return day - _DAY * (summary.streak or 0)
