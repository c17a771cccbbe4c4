"""Which of a player's results for one puzzle counts: the same one, in whatever order they arrive."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import Enum, auto
from math import inf

from bot.store import nyt
from bot.store.database import Connection
from bot.store.nyt import NytResult


class Verdict(Enum):
    ADDED = auto()
    CORRECTED = auto()  # it took the place of a different score
    ALREADY_THERE = auto()
    REMOVED = auto()  # by its player, who alone can count it again
    BETTER_THAN_REMOVED = auto()
    VOIDED = auto()  # by an admin. It is stored like any other, in case that is undone


@dataclass
class _Entry:
    """What is known of one player and one puzzle."""

    share: NytResult | None = None
    summaries: dict[int, NytResult] = field(default_factory=dict)  # by when they were posted
    removed: set[NytResult] = field(default_factory=set)

    @property
    def counted(self) -> NytResult | None:
        return self.share or (self.summaries[min(self.summaries)] if self.summaries else None)

    def rows(self) -> tuple[NytResult | None, set[NytResult]]:
        """The result that counts, and those that are set aside."""
        return self.counted, self.removed | (set(self.summaries.values()) - {self.counted})


class Ranking:
    """Some players' results on some dates. Hold `nyt.lock` and those players' locks from loading it to `save`."""

    def __init__(
        self, connection: Connection, server_id: int, player_ids: Collection[int], days: Collection[date]
    ) -> None:
        self._connection, self._server_id = connection, server_id
        self._entries: defaultdict[tuple[int, date], _Entry] = defaultdict(_Entry)
        for result, counts in nyt.results_on(connection, server_id, days):
            if result.player_id not in player_ids:
                continue
            entry = self._entries[result.player_id, result.day]
            if result.from_summary:
                entry.summaries[result.posted_at] = result
            elif counts:
                entry.share = result
            else:
                entry.removed.add(result)
        self._stored = {key: entry.rows() for key, entry in self._entries.items()}

    def counted(self, player_id: int, day: date) -> NytResult | None:
        return self._entries[player_id, day].counted

    def move_summaries(self, days: Mapping[int, date]) -> None:
        """`days` gives their dates, by when they were posted."""
        for entry in list(self._entries.values()):
            for posted_at in entry.summaries.keys() & days.keys():
                result = entry.summaries.pop(posted_at)._replace(day=days[posted_at])
                self._entries[result.player_id, result.day].summaries[posted_at] = result

    def offer(self, result: NytResult, *, player_asks: bool) -> Verdict:
        entry = self._entries[result.player_id, result.day]
        before, share = entry.counted, entry.share
        if result.from_summary:
            entry.summaries.setdefault(result.posted_at, result)
        elif share and share.guesses == result.guesses:
            first = min(share.posted_at, result.posted_at)
            entry.share = share._replace(posted_at=first, typed=share.typed and result.typed)
        elif not player_asks and any(removed.guesses == result.guesses for removed in entry.removed):
            return Verdict.REMOVED
        elif any(_cost(result) < _cost(removed) for removed in entry.removed if not removed.typed):
            return Verdict.BETTER_THAN_REMOVED
        elif share is None or result.posted_at < share.posted_at:
            entry.share = result
        if before is None:
            return Verdict.ADDED
        return Verdict.CORRECTED if (entry.counted or before).guesses != before.guesses else Verdict.ALREADY_THERE

    def remove(self, player_id: int, day: date, guesses: int | None) -> NytResult | None:
        """Set aside the player's own share, if it is the one with this score."""
        entry = self._entries[player_id, day]
        if entry.share is None or entry.share.guesses != guesses:
            return None
        removed, entry.share = entry.share, None
        entry.removed.add(removed)
        return removed

    def save(self) -> None:
        now = {key: entry.rows() for key, entry in self._entries.items()}
        changed = {key: rows for key, rows in now.items() if rows != self._stored.get(key)}
        nyt.clear(self._connection, self._server_id, changed.keys() & self._stored.keys())
        counted = [result for result, _ in changed.values() if result]
        set_aside = [result for _, others in changed.values() for result in others]
        nyt.add(self._connection, self._server_id, counted, set_aside)


def _cost(result: NytResult) -> float:
    return result.guesses or inf
