"""Results of the New York Times' Wordle, and the channels in which they are counted."""

from sqlalchemy import BigInteger, Boolean, Column, Date, Index, Integer, Table, Text

from bot.store.schema.base import metadata, server_key

nyt_results = Table(
    "nyt_results",
    metadata,
    server_key(),
    Column("day", Date, primary_key=True),  # of the puzzle
    Column("player_id", BigInteger, primary_key=True),
    Column("guesses", Integer),  # none for a loss
    Column("from_summary", Boolean, nullable=False),
    Column("posted_at", BigInteger, nullable=False),
    Index("nyt_results_of_player", "player_id", "server_id"),
    sqlite_with_rowid=False,
)

nyt_names = Table(
    "nyt_names",
    metadata,
    server_key(),
    Column("player_id", BigInteger, primary_key=True),
    Column("name", Text, nullable=False),
    Index("nyt_names_of_player", "player_id"),
)

# Players who erased their data, and whose results nobody else may count.
nyt_opt_outs = Table("nyt_opt_outs", metadata, Column("digest", Text, primary_key=True))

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
    Column("progress_token", Text),
    Column("progress_message_id", BigInteger),
    Column("progress_locale", Text),
    Column("progress_until", BigInteger),
)
