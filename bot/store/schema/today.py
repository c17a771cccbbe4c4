"""The message that shows a date's results as they come in."""

from sqlalchemy import BigInteger, Boolean, Column, Date, Integer, Table

from bot.store.schema.base import metadata, server_key

# See `LiveDay`. It is kept, so that a player who is erased can be taken off the message at any time.
live_days = Table(
    "live_days",
    metadata,
    server_key(),
    Column("day", Date, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("shown_version", Integer, nullable=False),
    Column("quiet_until", BigInteger, nullable=False),
    Column("channel_id", BigInteger),
    Column("posted", Boolean, nullable=False),
    Column("message_id", BigInteger),
)
