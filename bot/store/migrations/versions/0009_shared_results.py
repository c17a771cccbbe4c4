"""Results of the New York Times' Wordle, and the channels in which they are counted."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "nyt_results",
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("guesses", sa.Integer()),
        sa.Column("from_summary", sa.Boolean(), nullable=False),
        sa.Column("posted_at", sa.BigInteger(), nullable=False),
        *_keys("nyt_results", "day", "player_id"),
        sqlite_with_rowid=False,
    )
    op.create_index("nyt_results_of_player", "nyt_results", ["player_id", "server_id"])
    op.create_table(
        "nyt_names",
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        *_keys("nyt_names", "player_id"),
    )
    op.create_index("nyt_names_of_player", "nyt_names", ["player_id"])
    op.create_table(
        "nyt_opt_outs",
        sa.Column("digest", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("digest", name=op.f("nyt_opt_outs_pk")),
    )
    op.create_table(
        "tracked_channels",
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("history", sa.Text(), nullable=False),
        sa.Column("oldest_read", sa.BigInteger()),
        sa.Column("messages_read", sa.Integer(), nullable=False),
        sa.Column("results_added", sa.Integer(), nullable=False),
        sa.Column("names_unmatched", sa.Integer(), nullable=False),
        sa.Column("progress_token", sa.Text()),
        sa.Column("progress_message_id", sa.BigInteger()),
        sa.Column("progress_locale", sa.Text()),
        sa.Column("progress_until", sa.BigInteger()),
        *_keys("tracked_channels"),
    )


def _keys(table: str, *after_server: str) -> list[sa.Constraint]:
    return [
        sa.PrimaryKeyConstraint("server_id", *after_server, name=op.f(f"{table}_pk")),
        sa.ForeignKeyConstraint(["server_id"], ["servers.id"], name=op.f(f"{table}_server_id_fk"), ondelete="CASCADE"),
    ]
