"""A hint remembers its kind, and a game the vetoes that were in force when its word was drawn."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("moves", sa.Column("hint_kind", sa.Text()))
    # With these defaults, no earlier veto hides the word of a game that is open now from its hints.
    op.add_column("vetoes", sa.Column("interaction_id", sa.BigInteger(), nullable=False, server_default="1"))
    for table in ("games", "puzzles"):
        op.add_column(table, sa.Column("last_veto", sa.BigInteger(), nullable=False, server_default="0"))
