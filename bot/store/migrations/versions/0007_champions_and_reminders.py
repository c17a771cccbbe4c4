"""Tables for champions and reminders."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    _create_for_servers(
        "champion_roles", sa.Column("role_id", sa.BigInteger(), nullable=False), sa.Column("week", sa.Date())
    )
    _create_for_servers(
        "champions",
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("role_id", sa.BigInteger(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("problem", sa.Text()),
        key=("player_id", "role_id"),
    )
    op.create_index("champions_of_player", "champions", ["player_id"])
    _create_for_servers(
        "reminders",
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("hour", sa.Integer()),
        sa.Column("locale", sa.Text(), nullable=False),
        sa.Column("server_name", sa.Text(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("dm_channel_id", sa.BigInteger()),
        sa.Column("last_day", sa.Date()),
        sa.Column("claimed_at", sa.BigInteger()),
        sa.Column("refused_at", sa.BigInteger()),
        key=("player_id",),
    )
    op.create_index("reminders_of_player", "reminders", ["player_id"])


def _create_for_servers(table: str, *columns: sa.Column[Any], key: tuple[str, ...] = ()) -> None:
    op.create_table(
        table,
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        *columns,
        sa.PrimaryKeyConstraint("server_id", *key, name=op.f(f"{table}_pk")),
        sa.ForeignKeyConstraint(["server_id"], ["servers.id"], name=op.f(f"{table}_server_id_fk"), ondelete="CASCADE"),
    )
