"""Gives the demo's server a past: scripted players play its dailies through the real rules, with the time set back."""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from itertools import count
from random import choice, random
from typing import NamedTuple

from discord.utils import time_snowflake

from bot.service import admin, daily
from bot.service.calendar import DAY
from bot.service.game import Board
from bot.service.wordlists import WordLists
from bot.store.database import Connection
from bot.store.records import Place, Request
from wordle.feedback import candidates

DAYS = 14  # before today. Early on a Monday, the champion is still that of the week before last


class Sample(NamedTuple):
    name: str
    opener: str  # one that the solver's book has, since any other is slow to rate
    care: float  # the chance that a guess heeds every row, and not only the last
    days_off: tuple[int, ...] = ()  # as days ago
    hard: bool = False


SAMPLES = (
    Sample("Sample expert", "slate", care=1, hard=True),
    Sample("Sample regular", "crane", care=0.7, days_off=(9,)),
    Sample("Sample casual", "audio", care=0.4, days_off=(0, 3, 4, 8, 11, 12)),
    Sample("Sample novice", "adieu", care=0.1, days_off=(6, 13, 14)),
)
# The visitor has a past too, for a chart and a record against the others.
VISITOR = Sample("Player 1", "house", care=0.6, days_off=(0, 2, 10))
MISSED_PUZZLE = DAYS + 1 - VISITOR.days_off[1]


class Cast(NamedTuple):
    """The ids of where it happens, and of who takes part."""

    server_id: int
    channel_id: int
    champion_role_id: int
    admin_id: int
    players: Mapping[Sample, int]


def play(connection: Connection, cast: Cast, now: int, word_lists: WordLists) -> None:
    """Only today's puzzle is from the host's word files, which have no book and so are slow to rate."""
    serials, shipped = count(), WordLists()

    def requests(player_id: int, name: str, days_ago: int) -> Iterator[Request]:
        moment = datetime.fromtimestamp(now, UTC) - DAY * days_ago
        while True:
            id_ = time_snowflake(moment) + next(serials)
            yield Request(id_, Place.SERVER, cast.server_id, cast.channel_id, player_id, name, int(moment.timestamp()))

    for days_ago in range(DAYS, -1, -1):
        for sample, player_id in cast.players.items():
            if days_ago not in sample.days_off:
                theirs = requests(player_id, sample.name, days_ago)
                _play_daily(connection, theirs, sample, shipped if days_ago else word_lists)


def set_up(connection: Connection, cast: Cast, now: int, live: bool) -> None:
    """The recap and the champion are then due, and so are the live results if they are on."""
    id_ = time_snowflake(datetime.fromtimestamp(now, UTC))
    admin.set_up_daily(
        connection,
        Request(id_, Place.SERVER, cast.server_id, cast.channel_id, cast.admin_id, "", now),
        cast.channel_id,
        zone=None,
        hour=0,  # which has passed, whatever the time
        hints=None,
        champion_role_id=cast.champion_role_id,
        live=live,
    )


def _play_daily(connection: Connection, requests: Iterator[Request], sample: Sample, word_lists: WordLists) -> None:
    board = daily.open_or_guess(connection, next(requests), None, word_lists, sample.hard).board
    while not board.stored.outcome:
        board = daily.guess(connection, next(requests), board.stored.id, _guess(board, sample), word_lists).board


def _guess(board: Board, sample: Sample) -> str:
    """From what a player sees, and never the secret."""
    position = board.stored.game.position
    (rows,) = position.boards
    if not rows and sample.opener in board.lexicon.guesses:
        return sample.opener
    heeded = rows if random() < sample.care else rows[-1:]
    return choice([word for word in candidates(board.lexicon.answers, heeded) if word not in position.guesses])
