"""The daily reminders that players have asked for."""

from sqlalchemy import BigInteger, Column, Date, Index, Integer, Table, Text

from bot.store.schema.base import metadata, server_key

# See `Reminder`.
reminders = Table(
    "reminders",
    metadata,
    server_key(),
    Column("player_id", BigInteger, primary_key=True),
    Column("hour", Integer),
    Column("locale", Text, nullable=False),
    Column("server_name", Text, nullable=False),
    Column("channel_id", BigInteger, nullable=False),
    Column("dm_channel_id", BigInteger),
    Column("last_day", Date),
    Column("refused_at", BigInteger),
    Column("since", Date),
    Index("reminders_of_player", "player_id"),
)
