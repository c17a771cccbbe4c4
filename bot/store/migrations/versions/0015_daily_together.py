"""Each daily's skill and luck, the solver's game, today's live results, and what admins void or exclude."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    for name, kind in (("skill", sa.Integer()), ("luck", sa.Integer()), ("mistake", sa.Text())):
        op.add_column("results", sa.Column(name, kind))
    for table, name in (("results", "hard"), ("results", "voided"), ("racers", "voided"), ("servers", "live_results")):
        op.add_column(table, sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("puzzles", sa.Column("solver_words", sa.Text()))
    op.create_table("excluded_players", *_player_key("excluded_players"))
    op.create_index("excluded_players_of_player", "excluded_players", ["player_id"])
    op.create_table("nyt_voided", *_player_key("nyt_voided", sa.Column("day", sa.Date(), nullable=False)))
    op.create_index("nyt_voided_of_player", "nyt_voided", ["player_id"])
    _index_dailies()


def _index_dailies() -> None:
    columns = ["server_id", "day", "player_id", "won", "guesses", "hints", "skill", "voided"]
    dailies = sa.text("day IS NOT NULL")
    op.create_index("results_of_day", "results", columns, sqlite_where=dailies, postgresql_where=dailies)


def _player_key(table: str, *more: sa.Column[Any]) -> list[sa.schema.SchemaItem]:
    return [
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        *more,
        sa.PrimaryKeyConstraint("server_id", "player_id", *(column.name for column in more), name=f"{table}_pk"),
        sa.ForeignKeyConstraint(["server_id"], ["servers.id"], name=f"{table}_server_id_fk", ondelete="CASCADE"),
    ]
