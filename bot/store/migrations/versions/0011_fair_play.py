"""What it takes to send a /guess to the right game, to keep a game's vetoes and language, and to end a race fairly."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

_DISCORD_EPOCH_SECONDS = 1_420_070_400


def upgrade() -> None:
    op.add_column("games", sa.Column("opened_by", sa.BigInteger()))
    # An interaction's id starts with its millisecond, so this is later than any id from that second.
    op.execute(
        f"UPDATE games SET opened_by = (opened_at + 1 - {_DISCORD_EPOCH_SECONDS}) * 1000 * {1 << 22} "
        f"WHERE closes_at IS NOT NULL AND opened_at > {_DISCORD_EPOCH_SECONDS}"
    )
    op.add_column("games", sa.Column("unseen_until", sa.BigInteger()))
    _sparse_index("games_unseen_by_player", "games", "starter_id", "unseen_until")
    op.add_column("games", sa.Column("locale", sa.Text()))
    _sparse_index("games_open_of_player", "games", "starter_id", "closes_at")
    op.add_column("held_guesses", sa.Column("guesses_seen", sa.Integer(), nullable=False, server_default="0"))

    op.add_column("races", sa.Column("locale", sa.Text()))
    op.add_column("races", sa.Column("ender_id", sa.BigInteger()))
    op.add_column("races", sa.Column("ender_name", sa.Text()))
    op.add_column("races", sa.Column("earns_points", sa.Boolean(), nullable=False, server_default=sa.true()))
    _sparse_index("races_of_ender", "races", "ender_id")

    op.add_column("servers", sa.Column("bot_is_member", sa.Boolean(), nullable=False, server_default=sa.false()))
    # Some that were marked as left only lack the bot's user. They get the whole time again to show that by playing.
    op.execute(f"UPDATE servers SET left_at = {int(time.time())} WHERE left_at IS NOT NULL")
    # The new default, for servers that show no sign of having set their rules.
    op.execute(
        "UPDATE servers SET refuse_offensive = true WHERE NOT alternate_turns AND style IS NULL AND language IS NULL"
    )
    op.drop_column("puzzles", "lap")  # it follows from the words

    op.add_column("vetoes", sa.Column("shown", sa.Text()))
    op.create_table(
        "lifted_vetoes",
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("lifted_by", sa.BigInteger(), nullable=False),
        sa.Column("vetoed_by", sa.BigInteger(), nullable=False),
        sa.Column("word", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("server_id", "lifted_by", name=op.f("lifted_vetoes_pk")),
        sa.ForeignKeyConstraint(
            ["server_id"], ["servers.id"], name=op.f("lifted_vetoes_server_id_fk"), ondelete="CASCADE"
        ),
    )


def _sparse_index(name: str, table: str, *columns: str) -> None:
    where = sa.text(f"{columns[-1]} IS NOT NULL")
    op.create_index(name, table, list(columns), sqlite_where=where, postgresql_where=where)
