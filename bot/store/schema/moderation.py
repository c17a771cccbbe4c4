"""What admins have kept out of the rankings. A daily's or a race's result is voided in its own row."""

from sqlalchemy import BigInteger, Column, Date, Index, Table

from bot.store.schema.base import metadata, server_key

excluded_players = Table(
    "excluded_players",
    metadata,
    server_key(),
    Column("player_id", BigInteger, primary_key=True),
    Index("excluded_players_of_player", "player_id"),
)

# Apart from the results, so that sharing that puzzle again does not undo it.
nyt_voided = Table(
    "nyt_voided",
    metadata,
    server_key(),
    Column("player_id", BigInteger, primary_key=True),
    Column("day", Date, primary_key=True),
    Index("nyt_voided_of_player", "player_id"),
)
