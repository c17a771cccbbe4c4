"""A race's ranking and its end, and keeping its scoreboard up to date.

Each race has one timer, which waits for the deadline. The first change that the scoreboard lacks makes it due at once,
and later changes leave it alone. So only the process that leased the timer edits the message, and one edit shows all
the changes so far. Every change to a race is made with its row locked.
"""

from dataclasses import replace
from typing import NamedTuple

from bot.service import game
from bot.service.wordlists import WordLists
from bot.store import claims, games, messages, moderation, races, servers, timers
from bot.store.claims import Sending
from bot.store.database import Connection
from bot.store.messages import TOKEN_SECONDS, SentMessage
from bot.store.moderation import KeptOut
from bot.store.races import Race, Racer
from bot.store.records import Request
from bot.store.timers import LEASE_SECONDS, Timer
from wordle.feedback import GREEN, YELLOW

TIMER = "race"
TOKEN_MINUTES = TOKEN_SECONDS // 60  # the longest race that an interaction's token sees through
_CLOSED_AT_ONCE = 50  # so that a guess never waits long for the database


class Scoreboard(NamedTuple):
    race: Race
    racers: list[Racer]  # the best first
    words: list[str]  # as they are shown. Empty until the race has ended
    kept_out: dict[int, KeptOut]  # by player

    @property
    def still_playing(self) -> int:
        return sum(not racer.finished for racer in self.racers)


def scoreboard_of(connection: Connection, race: Race, word_lists: WordLists) -> Scoreboard:
    words = []
    if race.ended:
        lexicon = word_lists.find(connection, race.word_list).lexicon(race.rules.length)
        words = [race.rules.capitals(lexicon.spelling(word)) for word in race.words]
    return Scoreboard(race, _ranked(connection, race), words, moderation.of_race(connection, race.server_id, race.id))


def schedule_end(connection: Connection, race: Race) -> None:
    timers.set_to(connection, timer_of(race), race.ends_at)


def note_change(connection: Connection, race: Race, now: int) -> Race:
    if race.version == race.shown_version:
        timers.set_to(connection, timer_of(race), now)
    races.change(connection, race.id, version=race.version + 1)
    return replace(race, version=race.version + 1)


def end(connection: Connection, race: Race, now: int) -> Race:
    """A player who found a word gets a point for each one below them. Those who never guessed do not count."""
    race = replace(race, ended=True, ends_at=min(race.ends_at, now))
    played = [racer for racer in _ranked(connection, race) if racer.turn or racer.round > 1]
    points = {racer.player_id: len(played) - rank if racer.solved else 0 for rank, racer in enumerate(played, 1)}
    races.end(connection, race, points if race.earns_points else {})
    return note_change(connection, race, now)


def locked(connection: Connection, race_id: int, now: int) -> Race | None:
    """A race whose time has run out is ended first, since its timer may be late."""
    race = races.by_id(connection, race_id, lock=True)
    return end(connection, race, now) if race and not race.ended and now >= race.ends_at else race


def next_update(connection: Connection, timer: Timer, now: int, word_lists: WordLists) -> tuple[Scoreboard, str] | None:
    """The scoreboard and its locale. The process that leased the timer must then call `shown`."""
    race = locked(connection, timer.subject_id, now)
    if race is None or race.version == race.shown_version:
        timers.set_to(connection, timer, race.ends_at if race and not race.ended else None)
        return None
    timers.set_to(connection, timer, now + LEASE_SECONDS)  # ending the race made it due again
    settings = servers.settings(connection, race.server_id)
    return scoreboard_of(connection, race, word_lists), settings.language or race.locale or settings.discord_locale


def close_rounds(connection: Connection, race: Race) -> bool:
    """End some of the games that an ended race left open. True if there may be more."""
    races.by_id(connection, race.id, lock=True)
    still_open = races.open_rounds(connection, race.id, _CLOSED_AT_ONCE)
    for game_id in still_open:
        if stored := games.by_id(connection, game_id):
            game.close(connection, stored, race.ends_at)
    return len(still_open) == _CLOSED_AT_ONCE


def shown(connection: Connection, drawn: Race, now: int) -> None:
    """This version of the race needs no further try."""
    race = races.by_id(connection, drawn.id, lock=True)
    if race is None:
        return
    races.change(connection, race.id, shown_version=drawn.version)
    if drawn.ended:
        messages.forget(connection, timer_of(race))
    next_at = now if race.version > drawn.version else None if race.ended else race.ends_at
    timers.set_to(connection, timer_of(race), next_at)


def was_shown(connection: Connection, drawn: Race) -> bool:
    race = races.by_id(connection, drawn.id)
    return race is None or race.shown_version >= drawn.version


def results_posted(connection: Connection, timer: Timer, _: Sending, now: int, race: Race) -> None:
    """As a new message. Whatever became of it, it is not sent again."""
    shown(connection, race, now)
    claims.forget(connection, timer)


def keep_message(connection: Connection, request: Request, message: SentMessage) -> None:
    """For the reply to the request that started a race."""
    messages.keep(connection, Timer(TIMER, request.server_id, request.id), message)


def _ranked(connection: Connection, race: Race) -> list[Racer]:
    def order(racer: Racer) -> tuple[int, ...]:
        result = -racer.solved, racer.guesses, racer.seconds, racer.solved_by
        # These order only the players who have found no word, and so have no rank.
        progress = -racer.round, -racer.colours.count(GREEN), -racer.colours.count(YELLOW), -racer.turn, racer.game_id
        return *result, *progress

    return sorted(races.all_racers(connection, race.id), key=order)


def timer_of(race: Race) -> Timer:
    return Timer(TIMER, race.server_id, race.id)
