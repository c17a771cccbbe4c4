"""The summaries that were counted, the shared results that are set aside, and whether a share had squares."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("nyt_results", sa.Column("typed", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.create_table(
        "nyt_set_aside",
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("guesses", sa.Integer()),
        sa.Column("from_summary", sa.Boolean(), nullable=False),
        sa.Column("posted_at", sa.BigInteger(), nullable=False),
        sa.Column("typed", sa.Boolean(), nullable=False, server_default=sa.false()),
        _server_key("nyt_set_aside"),
    )
    op.create_index("nyt_set_aside_of_day", "nyt_set_aside", ["server_id", "day"])
    op.create_index("nyt_set_aside_of_player", "nyt_set_aside", ["player_id"])
    op.create_table(
        "nyt_summaries",
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("posted_at", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("streak", sa.Integer()),
        sa.Column("likely_day", sa.Date(), nullable=False),
        sa.PrimaryKeyConstraint("server_id", "posted_at", name=op.f("nyt_summaries_pk")),
        _server_key("nyt_summaries"),
    )


def _server_key(table: str) -> sa.Constraint:
    name = op.f(f"{table}_server_id_fk")
    return sa.ForeignKeyConstraint(["server_id"], ["servers.id"], name=name, ondelete="CASCADE")
