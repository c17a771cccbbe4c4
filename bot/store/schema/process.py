"""How the bot's processes share work."""

from sqlalchemy import BigInteger, Column, Double, Index, Table, Text

from bot.store.schema.base import metadata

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
