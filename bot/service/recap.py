"""What a server's daily recap holds, when it is due, and the claim that lets it go out once.

A process claims the recap, posts it with a nonce, and settles the claim. A claim that is never settled leaves the post
in doubt. It is sent again only while Discord remembers the nonce, so it is never doubled.
"""

from datetime import date
from typing import NamedTuple

from bot.service import daily, leaderboard, stats
from bot.service.calendar import DAY, FURTHEST_AHEAD, WEEK, Calendar, monday_of
from bot.service.leaderboard import Podium, Score
from bot.service.wordlists import WordLists
from bot.store import dailies, servers, timers
from bot.store.database import Connection
from bot.store.servers import ServerSettings
from bot.store.timers import Timer

TIMER = "recap"
MOST_REFUSALS = 3
UNCONFIRMED = "unconfirmed"  # the one problem that is not an error code of Discord's
NONCE_SECONDS = 120  # how long Discord surely drops a repeated message. It says "a few minutes"


class Yesterday(NamedTuple):
    day: date
    number: int
    word: str | None  # in capitals; None while someone can still play it
    scores: dict[Score, list[str | None]]  # the names of those who got each, the best score first
    streak: int


class RecapClaim(NamedTuple):
    server_id: int
    channel_id: int
    day: date
    in_doubt: bool  # an earlier try may have arrived
    yesterday: Yesterday | None  # None if nobody opened yesterday's puzzle
    podium: Podium | None  # last week's, on a Monday
    locale: str


def save_and_schedule(connection: Connection, server_id: int, settings: ServerSettings, now: int) -> None:
    """The next recap is at today's hour, even if that has passed, unless today has had its recap."""
    servers.save(connection, server_id, settings)
    calendar = Calendar.of(settings)
    today = calendar.today(now)
    last = _last_day(settings, today)
    due_at = calendar.moment(max(today, last + DAY) if last else today, settings.recap_hour)
    is_on = settings.recap_channel_id is not None and settings.recap_refusals < MOST_REFUSALS
    timers.set_to(connection, Timer(TIMER, server_id), due_at if is_on else None)


def claim(connection: Connection, server_id: int, now: int, word_lists: WordLists) -> RecapClaim | None:
    """What to post in a server whose timer has come due, if anything."""
    settings = servers.settings(connection, server_id, lock=True)
    calendar = Calendar.of(settings)
    today, claimed_at = calendar.today(now), settings.recap_claimed_at
    if claimed_at is not None and calendar.today(claimed_at) != today:
        claimed_at = None  # that was another day's post
    last = _last_day(settings, today)
    if settings.recap_channel_id is None or (last and last >= today):
        save_and_schedule(connection, server_id, settings, now)
        return None
    if settings.left_at is not None:
        timers.set_to(connection, Timer(TIMER, server_id), calendar.moment(today + DAY, settings.recap_hour))
        return None
    if claimed_at is not None and now - claimed_at > NONCE_SECONDS:
        save_and_schedule(connection, server_id, _settled(settings, today)._replace(recap_problem=UNCONFIRMED), now)
        return None
    # The post gives yesterday's word away, so no slow request or change of time zone may open that date again.
    servers.save(connection, server_id, settings._replace(recap_claimed_at=claimed_at or now, earliest_day=today))
    while daily.close_overdue(connection, server_id, now):  # their own timer may be due at the same moment
        pass
    yesterday = _yesterday(connection, server_id, today - DAY, now, word_lists)
    podium = leaderboard.podium(connection, server_id, today - WEEK) if today == monday_of(today) else None
    in_doubt = claimed_at is not None
    return RecapClaim(server_id, settings.recap_channel_id, today, in_doubt, yesterday, podium, settings.locale)


def posted(connection: Connection, claimed: RecapClaim, now: int) -> None:
    settings = _settled(servers.settings(connection, claimed.server_id, lock=True), claimed.day)
    save_and_schedule(connection, claimed.server_id, settings._replace(recap_refusals=0, recap_problem=None), now)


def refused(connection: Connection, claimed: RecapClaim, now: int, code: int) -> None:
    """The next try is tomorrow's, unless an admin asks for today's again."""
    before = servers.settings(connection, claimed.server_id, lock=True)
    after = _settled(before, claimed.day)._replace(recap_refusals=before.recap_refusals + 1, recap_problem=str(code))
    save_and_schedule(connection, claimed.server_id, after, now)
    if not claimed.in_doubt:
        servers.save(connection, claimed.server_id, after._replace(recap_day=before.recap_day))


def not_sent(connection: Connection, claimed: RecapClaim) -> None:
    """This try surely did not arrive. There is another when the timer's lease ends."""
    if not claimed.in_doubt:
        settings = servers.settings(connection, claimed.server_id, lock=True)
        servers.save(connection, claimed.server_id, settings._replace(recap_claimed_at=None))


def _yesterday(connection: Connection, server_id: int, day: date, now: int, word_lists: WordLists) -> Yesterday | None:
    puzzle = dailies.puzzle_of(connection, server_id, day)
    if puzzle is None:
        return None
    still_played = dailies.still_played(connection, server_id, day, now)
    lexicon = word_lists.find(connection, puzzle.word_list).lexicon(len(puzzle.word))
    word = None if still_played else lexicon.language.capitals(lexicon.spelling(puzzle.word))
    streak = stats.group_streak(connection, server_id, day, still_played=still_played)
    return Yesterday(day, puzzle.number, word, leaderboard.scores_on(connection, server_id, day), streak)


def _last_day(settings: ServerSettings, today: date) -> date | None:
    """The date of the last recap, unless a wrong clock put it in the future."""
    return settings.recap_day if settings.recap_day and settings.recap_day <= today + FURTHEST_AHEAD else None


def _settled(settings: ServerSettings, day: date) -> ServerSettings:
    return settings._replace(recap_day=max(day, _last_day(settings, day) or day), recap_claimed_at=None)
