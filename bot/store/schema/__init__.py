"""The tables. Moments are Unix seconds. A change here needs a new file in `migrations/versions`."""

import pkgutil
from importlib import import_module
from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
    text,
)

metadata = MetaData(naming_convention={"pk": "%(table_name)s_pk", "fk": "%(table_name)s_%(column_0_name)s_fk"})


def sparse_index(name: str, *columns: str, unique: bool = False) -> Index:
    """An index of only the few rows where the last column is set."""
    where = text(f"{columns[-1]} IS NOT NULL")
    return Index(name, *columns, unique=unique, sqlite_where=where, postgresql_where=where)


def word_list_columns() -> list[Column[Any]]:
    """A `WordListId`. The defaults describe what release 1.0.0 stored."""
    return [
        Column("list_owner", Text, nullable=False, server_default="host"),
        Column("language", Text, nullable=False, server_default="en"),
        Column("list_number", BigInteger),
    ]


games = Table(
    "games",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),  # of the interaction that started it
    Column("kind", Text, nullable=False),
    Column("server_id", BigInteger, nullable=False),  # see `Request`
    Column("place", Text, nullable=False, server_default="server"),
    Column("channel_id", BigInteger),  # a daily has none
    Column("seat", BigInteger),  # the channel while the game is open: unique, so a channel has one
    Column("starter_id", BigInteger),
    Column("starter_name", Text),
    Column("started_at", BigInteger, nullable=False),
    Column("difficulty", Text, nullable=False),
    Column("mode", Text, nullable=False),
    Column("secrets", Text, nullable=False),  # one for each board, with spaces between
    Column("outcome", Text),
    Column("day", Date),
    Column("number", Integer),
    Column("closes_at", BigInteger),  # set while a game with a deadline is open
    *word_list_columns(),
    Column("last_veto", BigInteger, nullable=False, server_default="0"),  # see `StoredGame`
    Column("opened_at", BigInteger),  # when its player last opened a daily
    sparse_index("games_seat", "seat", unique=True),
    sparse_index("games_closing", "server_id", "closes_at"),
    Index("games_one_try", "starter_id", "server_id", "day", unique=True),
    Index("games_of_channel", "channel_id", "id"),
    Index("games_of_server", "server_id", "day"),
)

moves = Table(
    "moves",
    metadata,
    Column("game_id", BigInteger, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("sequence", Integer, primary_key=True),
    Column("interaction_id", BigInteger),
    Column("kind", Text, nullable=False),
    Column("word", Text),
    Column("player_id", BigInteger),
    Column("player_name", Text),
    Column("played_at", BigInteger, nullable=False),
    Column("hint_kind", Text),
    Index("moves_once", "interaction_id", unique=True),
    Index("moves_of_player", "player_id"),
    sqlite_with_rowid=False,
)

# One row for each player who guessed in a finished game. The key keeps a server's rows together on disk.
results = Table(
    "results",
    metadata,
    Column("server_id", BigInteger, primary_key=True),
    Column("player_id", BigInteger, primary_key=True),
    Column("game_id", BigInteger, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("kind", Text, nullable=False),
    Column("day", Date),
    Column("won", Boolean, nullable=False),
    Column("guesses", Integer, nullable=False),
    Column("hints", Integer, nullable=False),
    Column("ended_at", BigInteger, nullable=False),
    Index("results_of_game", "game_id"),
    Index("results_of_player", "player_id"),
    sqlite_with_rowid=False,
)


def _game_key() -> Column[int]:
    return Column(
        "game_id", BigInteger, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True, autoincrement=False
    )


# The one message that shows a game in its channel.
live_boards = Table(
    "live_boards",
    metadata,
    _game_key(),
    Column("message_id", BigInteger, nullable=False),
    Column("moves_shown", Integer, nullable=False),
    Column("token", Text),
    Column("is_original", Boolean, nullable=False),
    Column("token_expires_at", BigInteger),
)

# A typed word that waits for its player to press a button. The button's id must not hold it.
held_guesses = Table(
    "held_guesses",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("game_id", BigInteger, ForeignKey("games.id", ondelete="CASCADE"), nullable=False),
    Column("player_id", BigInteger, nullable=False),
    Column("typed", Text, nullable=False),
    Column("expires_at", BigInteger, nullable=False),
    Index("held_guesses_of_game", "game_id"),
)

# The channels in which a daily's squares were shared.
posted_grids = Table("posted_grids", metadata, _game_key(), Column("channel_id", BigInteger, primary_key=True))

players = Table(
    "players",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("style", Text, nullable=False),
)

servers = Table(
    "servers",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("timezone", Text, nullable=False),
    Column("earliest_day", Date),
    Column("daily_hints", Boolean, nullable=False),
    Column("recap_channel_id", BigInteger),
    Column("recap_hour", Integer, nullable=False),
    Column("recap_day", Date),  # the date on which the last recap was dealt with
    Column("recap_claimed_at", BigInteger),  # set while it is unknown whether a post arrived
    Column("recap_refusals", Integer, nullable=False),
    Column("recap_problem", Text),  # Discord's error code, or "unconfirmed"
    Column("left_at", BigInteger),
    Column("alternate_turns", Boolean, nullable=False, server_default=false()),
    Column("refuse_offensive", Boolean, nullable=False, server_default=false()),
    Column("style", Text),
    Column("language", Text),
    Column("discord_locale", Text, nullable=False, server_default="en-US"),
    Column("daily_list", Text),  # by name, so that replacing the list carries over
    sparse_index("servers_left", "left_at"),
)


def server_key() -> Column[int]:
    return Column("server_id", BigInteger, ForeignKey("servers.id", ondelete="CASCADE"), primary_key=True)


puzzles = Table(
    "puzzles",
    metadata,
    server_key(),
    Column("day", Date, primary_key=True),
    Column("number", Integer, nullable=False),
    Column("word", Text, nullable=False),
    Column("lap", Integer, nullable=False),  # how many times the list had been used up
    *word_list_columns(),
    Column("last_veto", BigInteger, nullable=False, server_default="0"),
)

vetoes = Table(
    "vetoes",
    metadata,
    server_key(),
    Column("word", Text, primary_key=True),
    Column("interaction_id", BigInteger, nullable=False, server_default="1"),
)

word_lists = Table(
    "word_lists",
    metadata,
    server_key(),
    Column("number", BigInteger, primary_key=True),
    Column("name", Text, nullable=False),
    Column("lookup_name", Text),  # cleared when the list is removed or replaced
    Column("language", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("removed_at", BigInteger),  # set until it is known whether any game needs the removed list
    Column("words", Text, nullable=False),  # with spaces between
    Index("word_lists_by_number", "number", unique=True),
    Index("word_lists_by_name", "server_id", "lookup_name", unique=True),
)

# Dates that a change of time zone cut short. Missing one breaks no streak.
excused_days = Table("excused_days", metadata, server_key(), Column("day", Date, primary_key=True))

# Dailies that were erased while they could still be played again.
spent_tries = Table(
    "spent_tries",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("expires_at", BigInteger, nullable=False),
)

# Work to do at a set time.
timers = Table(
    "timers",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("server_id", BigInteger, primary_key=True),
    Column("subject_id", BigInteger, primary_key=True),  # a race or a player, or 0 for the server itself
    Column("due_at", BigInteger, nullable=False),
    Index("timers_due", "due_at"),
)

# Turns that processes take at Discord's limits.
gates = Table(
    "gates",
    metadata,
    Column("name", Text, primary_key=True),
    Column("opens_at", Double, nullable=False),
)

for _module in pkgutil.iter_modules(__path__):  # each adds one feature's tables
    import_module(f"{__name__}.{_module.name}")
