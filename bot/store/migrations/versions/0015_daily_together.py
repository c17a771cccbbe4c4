"""Each daily's skill and luck, the solver's game, today's live results, and what admins void or exclude."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    for name, kind in (("skill", sa.Integer()), ("luck", sa.Integer()), ("mistake", sa.Text())):
        op.add_column("results", sa.Column(name, kind))
    for table, name in (("results", "hard"), ("results", "voided"), ("racers", "voided")):
        op.add_column(table, sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("puzzles", sa.Column("solver_words", sa.Text()))
    _add_live_results()
    op.create_table("excluded_players", *_player_key("excluded_players"))
    op.create_index("excluded_players_of_player", "excluded_players", ["player_id"])
    op.create_table("nyt_voided", *_player_key("nyt_voided", sa.Column("day", sa.Date(), nullable=False)))
    op.create_index("nyt_voided_of_player", "nyt_voided", ["player_id"])
    _index_dailies()
    _add_background_work()


def _index_dailies() -> None:
    columns = ["server_id", "day", "player_id", "won", "guesses", "hints", "skill", "voided"]
    dailies = sa.text("day IS NOT NULL")
    op.create_index("results_of_day", "results", columns, sqlite_where=dailies, postgresql_where=dailies)


def _add_live_results() -> None:
    op.add_column("servers", sa.Column("live_results", sa.Boolean()))
    op.add_column("servers", sa.Column("recap_since", sa.Date()))
    op.add_column("reminders", sa.Column("since", sa.Date()))
    op.create_table(
        "live_days",
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("shown_version", sa.Integer(), nullable=False),
        sa.Column("quiet_until", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger()),
        sa.Column("posted", sa.Boolean(), nullable=False),
        sa.Column("message_id", sa.BigInteger()),
        sa.PrimaryKeyConstraint("server_id", "day", name="live_days_pk"),
        sa.ForeignKeyConstraint(["server_id"], ["servers.id"], name="live_days_server_id_fk", ondelete="CASCADE"),
    )


def _add_background_work() -> None:
    op.add_column("games", sa.Column("best_turn", sa.Integer()))
    op.add_column("timers", sa.Column("failures", sa.Integer(), nullable=False, server_default="0"))


def _player_key(table: str, *more: sa.Column[Any]) -> list[sa.schema.SchemaItem]:
    return [
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        *more,
        sa.PrimaryKeyConstraint("server_id", "player_id", *(column.name for column in more), name=f"{table}_pk"),
        sa.ForeignKeyConstraint(["server_id"], ["servers.id"], name=f"{table}_server_id_fk", ondelete="CASCADE"),
    ]
