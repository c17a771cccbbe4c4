"""A server's rules of play, each game's live board, guesses that await a choice, and the grids that were shared."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("servers", sa.Column("alternate_turns", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("servers", sa.Column("refuse_offensive", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("servers", sa.Column("style", sa.Text()))
    op.add_column("servers", sa.Column("language", sa.Text()))
    op.add_column("servers", sa.Column("discord_locale", sa.Text(), nullable=False, server_default="en-US"))
    op.add_column("games", sa.Column("opened_at", sa.BigInteger()))
    op.create_table(
        "live_boards",
        sa.Column("game_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("message_id", sa.BigInteger(), nullable=False),
        sa.Column("moves_shown", sa.Integer(), nullable=False),
        sa.Column("token", sa.Text()),
        sa.Column("is_original", sa.Boolean(), nullable=False),
        sa.Column("token_expires_at", sa.BigInteger()),
        sa.PrimaryKeyConstraint("game_id", name=op.f("live_boards_pk")),
        _of_game("live_boards"),
    )
    op.create_table(
        "held_guesses",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("game_id", sa.BigInteger(), nullable=False),
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("typed", sa.Text(), nullable=False),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("held_guesses_pk")),
        _of_game("held_guesses"),
    )
    op.create_index("held_guesses_of_game", "held_guesses", ["game_id"])
    op.create_table(
        "posted_grids",
        sa.Column("game_id", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("game_id", "channel_id", name=op.f("posted_grids_pk")),
        _of_game("posted_grids"),
    )


def _of_game(table: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(["game_id"], ["games.id"], name=op.f(f"{table}_game_id_fk"), ondelete="CASCADE")
