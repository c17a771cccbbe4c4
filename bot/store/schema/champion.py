"""The role for the week's winners, and who holds it."""

from sqlalchemy import BigInteger, Column, Date, Index, Table, Text

from bot.store.schema.base import metadata, server_key

# The role that a server gives to each week's winners.
champion_roles = Table(
    "champion_roles",
    metadata,
    server_key(),
    Column("role_id", BigInteger, nullable=False),
    Column("week", Date),  # the Monday of the last week whose winners were chosen
)

# Those who hold such a role, or are about to gain or lose it. Discord lists a role's members only with an intent.
champions = Table(
    "champions",
    metadata,
    server_key(),
    Column("player_id", BigInteger, primary_key=True),
    Column("role_id", BigInteger, primary_key=True),
    Column("state", Text, nullable=False),
    Column("problem", Text),  # why the last try to give or take the role failed
    Index("champions_of_player", "player_id"),
)
