"""Tables for races."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "races",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("seat", sa.BigInteger()),
        sa.Column("starter_id", sa.BigInteger()),
        sa.Column("started_at", sa.BigInteger(), nullable=False),
        sa.Column("ends_at", sa.BigInteger(), nullable=False),
        sa.Column("minutes", sa.Integer(), nullable=False),
        sa.Column("difficulty", sa.Text(), nullable=False),
        sa.Column("words", sa.Text(), nullable=False),
        sa.Column("list_owner", sa.Text(), nullable=False, server_default="host"),
        sa.Column("language", sa.Text(), nullable=False, server_default="en"),
        sa.Column("list_number", sa.BigInteger()),
        sa.Column("list_name", sa.Text(), nullable=False),
        sa.Column("last_veto", sa.BigInteger(), nullable=False),
        sa.Column("style", sa.Text(), nullable=False),
        sa.Column("message_id", sa.BigInteger()),
        sa.Column("token", sa.Text()),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("shown_version", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("races_pk")),
        sa.ForeignKeyConstraint(["server_id"], ["servers.id"], name=op.f("races_server_id_fk"), ondelete="CASCADE"),
    )
    for name, column, unique in (("races_seat", "seat", True), ("races_of_starter", "starter_id", False)):
        is_set = sa.text(f"{column} IS NOT NULL")
        op.create_index(name, "races", [column], unique=unique, sqlite_where=is_set, postgresql_where=is_set)
    op.create_index("races_of_channel", "races", ["channel_id", "id"])
    op.create_index("races_of_server", "races", ["server_id", "ends_at"])
    op.create_table(
        "racers",
        sa.Column("race_id", sa.BigInteger(), nullable=False),
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("game_id", sa.BigInteger(), nullable=False),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("turn", sa.Integer(), nullable=False),
        sa.Column("colours", sa.Text(), nullable=False),
        sa.Column("finished", sa.Boolean(), nullable=False),
        sa.Column("solved", sa.Integer(), nullable=False),
        sa.Column("guesses", sa.Integer(), nullable=False),
        sa.Column("seconds", sa.Integer(), nullable=False),
        sa.Column("solved_by", sa.BigInteger(), nullable=False),
        sa.Column("points", sa.Integer()),
        sa.PrimaryKeyConstraint("race_id", "player_id", name=op.f("racers_pk")),
        sa.ForeignKeyConstraint(["race_id"], ["races.id"], name=op.f("racers_race_id_fk"), ondelete="CASCADE"),
        sqlite_with_rowid=False,
    )
    op.create_index("racers_of_player", "racers", ["player_id", "game_id"])
