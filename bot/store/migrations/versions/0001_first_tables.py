"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=True),
        sa.Column("seat", sa.BigInteger(), nullable=True),
        sa.Column("starter_id", sa.BigInteger(), nullable=True),
        sa.Column("starter_name", sa.Text(), nullable=True),
        sa.Column("started_at", sa.BigInteger(), nullable=False),
        sa.Column("difficulty", sa.Text(), nullable=False),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.Column("secrets", sa.Text(), nullable=False),
        sa.Column("outcome", sa.Text(), nullable=True),
        sa.Column("day", sa.Date(), nullable=True),
        sa.Column("number", sa.Integer(), nullable=True),
        sa.Column("closes_at", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("games_pk")),
    )
    op.create_index(
        "games_closing",
        "games",
        ["closes_at"],
        unique=False,
        sqlite_where=sa.text("closes_at IS NOT NULL"),
        postgresql_where=sa.text("closes_at IS NOT NULL"),
    )
    op.create_index("games_of_channel", "games", ["channel_id", "id"], unique=False)
    op.create_index("games_of_server", "games", ["server_id", "day"], unique=False)
    op.create_index("games_one_try", "games", ["starter_id", "server_id", "day"], unique=True)
    op.create_index(
        "games_seat",
        "games",
        ["seat"],
        unique=True,
        sqlite_where=sa.text("seat IS NOT NULL"),
        postgresql_where=sa.text("seat IS NOT NULL"),
    )
    op.create_table(
        "gates",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("opens_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("name", name=op.f("gates_pk")),
    )
    op.create_table(
        "players",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("style", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("players_pk")),
    )
    op.create_table(
        "servers",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("timezone", sa.Text(), nullable=False),
        sa.Column("earliest_day", sa.Date(), nullable=True),
        sa.Column("daily_hints", sa.Boolean(), nullable=False),
        sa.Column("recap_channel_id", sa.BigInteger(), nullable=True),
        sa.Column("recap_hour", sa.Integer(), nullable=False),
        sa.Column("recap_day", sa.Date(), nullable=True),
        sa.Column("recap_due", sa.BigInteger(), nullable=True),
        sa.Column("recap_claimed_at", sa.BigInteger(), nullable=True),
        sa.Column("recap_refusals", sa.Integer(), nullable=False),
        sa.Column("recap_problem", sa.Text(), nullable=True),
        sa.Column("left_at", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("servers_pk")),
    )
    op.create_index(
        "servers_due",
        "servers",
        ["recap_due"],
        unique=False,
        sqlite_where=sa.text("recap_due IS NOT NULL"),
        postgresql_where=sa.text("recap_due IS NOT NULL"),
    )
    op.create_index(
        "servers_left",
        "servers",
        ["left_at"],
        unique=False,
        sqlite_where=sa.text("left_at IS NOT NULL"),
        postgresql_where=sa.text("left_at IS NOT NULL"),
    )
    op.create_table(
        "spent_tries",
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("digest", name=op.f("spent_tries_pk")),
    )
    op.create_table(
        "excused_days",
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.ForeignKeyConstraint(
            ["server_id"], ["servers.id"], name=op.f("excused_days_server_id_fk"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("server_id", "day", name=op.f("excused_days_pk")),
    )
    op.create_table(
        "moves",
        sa.Column("game_id", sa.BigInteger(), nullable=False),
        sa.Column("sequence", sa.Integer(), nullable=False),
        sa.Column("interaction_id", sa.BigInteger(), nullable=True),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("word", sa.Text(), nullable=True),
        sa.Column("player_id", sa.BigInteger(), nullable=True),
        sa.Column("player_name", sa.Text(), nullable=True),
        sa.Column("played_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name=op.f("moves_game_id_fk"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("game_id", "sequence", name=op.f("moves_pk")),
        sqlite_with_rowid=False,
    )
    op.create_index("moves_of_player", "moves", ["player_id"], unique=False)
    op.create_index("moves_once", "moves", ["interaction_id"], unique=True)
    op.create_table(
        "puzzles",
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("word", sa.Text(), nullable=False),
        sa.Column("lap", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["server_id"], ["servers.id"], name=op.f("puzzles_server_id_fk"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("server_id", "day", name=op.f("puzzles_pk")),
    )
    op.create_table(
        "results",
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("game_id", sa.BigInteger(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("day", sa.Date(), nullable=True),
        sa.Column("won", sa.Boolean(), nullable=False),
        sa.Column("guesses", sa.Integer(), nullable=False),
        sa.Column("hints", sa.Integer(), nullable=False),
        sa.Column("ended_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name=op.f("results_game_id_fk"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("server_id", "player_id", "game_id", name=op.f("results_pk")),
        sqlite_with_rowid=False,
    )
    op.create_index("results_of_game", "results", ["game_id"], unique=False)
    op.create_index("results_of_player", "results", ["player_id"], unique=False)
    op.create_table(
        "vetoes",
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("word", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["server_id"], ["servers.id"], name=op.f("vetoes_server_id_fk"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("server_id", "word", name=op.f("vetoes_pk")),
    )
