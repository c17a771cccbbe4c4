"""How the bot's processes share work."""

from sqlalchemy import BigInteger, Column, Double, Index, Integer, Table, Text

from bot.store.schema.base import metadata, server_key

# Work to do at a set time.
timers = Table(
    "timers",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("server_id", BigInteger, primary_key=True),
    Column("subject_id", BigInteger, primary_key=True),  # a race, a player or a date, or 0 for the server itself
    Column("due_at", BigInteger, nullable=False),
    Column("failures", Integer, nullable=False, server_default="0"),  # see `timers.back_off`
    Index("timers_due", "due_at"),
)

# See `SentMessage`. The key is a timer's.
messages = Table(
    "messages",
    metadata,
    Column("server_id", BigInteger, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("subject_id", BigInteger, primary_key=True),
    Column("message_id", BigInteger, nullable=False),
    Column("channel_id", BigInteger),
    Column("token", Text),
    Column("token_expires_at", BigInteger),
    Column("moves_shown", Integer, nullable=False),
    Column("locale", Text),
    sqlite_with_rowid=False,
)

# See `bot.store.claims`. The key is a timer's.
claims = Table(
    "claims",
    metadata,
    server_key(),
    Column("kind", Text, primary_key=True),
    Column("subject_id", BigInteger, primary_key=True),
    Column("occasion", Text, nullable=False),
    Column("claimed_at", BigInteger, nullable=False),
    Column("attempts", Integer, nullable=False),  # that may have arrived
)

# Turns that processes take at Discord's limits.
gates = Table(
    "gates",
    metadata,
    Column("name", Text, primary_key=True),
    Column("opens_at", Double, nullable=False),
)
