"""Results of the New York Times' Wordle, and the channels in which they are counted."""

from typing import Any

from sqlalchemy import BigInteger, Boolean, Column, Date, ForeignKey, Index, Integer, Table, Text, false

from bot.store.schema.base import metadata, server_key


def _score_columns() -> list[Column[Any]]:
    return [
        Column("guesses", Integer),  # none for a loss
        Column("from_summary", Boolean, nullable=False),
        Column("posted_at", BigInteger, nullable=False),
        Column("typed", Boolean, nullable=False, server_default=false()),
    ]


# See `NytResult`.
nyt_results = Table(
    "nyt_results",
    metadata,
    server_key(),
    Column("day", Date, primary_key=True),  # of the puzzle
    Column("player_id", BigInteger, primary_key=True),
    *_score_columns(),
    Index("nyt_results_of_player", "player_id", "server_id"),
    sqlite_with_rowid=False,
)

# Results that do not count: a share that its player removed, so that it stays out, and a summary's score that is
# outranked, which counts after all if the summary moves to another date or the share is removed.
nyt_set_aside = Table(
    "nyt_set_aside",
    metadata,
    Column("server_id", BigInteger, ForeignKey("servers.id", ondelete="CASCADE"), nullable=False),
    Column("day", Date, nullable=False),
    Column("player_id", BigInteger, nullable=False),
    *_score_columns(),
    Index("nyt_set_aside_of_day", "server_id", "day"),
    Index("nyt_set_aside_of_player", "player_id"),
)

# See `Summary`. One is known by the second of its posting, which its results hold too.
nyt_summaries = Table(
    "nyt_summaries",
    metadata,
    server_key(),
    Column("posted_at", BigInteger, primary_key=True),
    Column("channel_id", BigInteger, nullable=False),
    Column("streak", Integer),
    Column("likely_day", Date, nullable=False),
)

nyt_names = Table(
    "nyt_names",
    metadata,
    server_key(),
    Column("player_id", BigInteger, primary_key=True),
    Column("name", Text, nullable=False),
    Index("nyt_names_of_player", "player_id"),
)

# See `TrackedChannel`.
tracked_channels = Table(
    "tracked_channels",
    metadata,
    server_key(),
    Column("channel_id", BigInteger, nullable=False),
    Column("history", Text, nullable=False),
    Column("oldest_read", BigInteger),
    Column("messages_read", Integer, nullable=False),
    Column("results_added", Integer, nullable=False),
    Column("names_unmatched", Integer, nullable=False),
)
