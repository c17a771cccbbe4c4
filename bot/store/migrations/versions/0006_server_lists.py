"""The word lists that servers upload."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("servers", sa.Column("daily_list", sa.Text()))
    op.create_table(
        "word_lists",
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("number", sa.BigInteger(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("lookup_name", sa.Text()),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("removed_at", sa.BigInteger()),
        sa.Column("words", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("server_id", "number", name=op.f("word_lists_pk")),
        sa.ForeignKeyConstraint(
            ["server_id"], ["servers.id"], name=op.f("word_lists_server_id_fk"), ondelete="CASCADE"
        ),
    )
    op.create_index("word_lists_by_number", "word_lists", ["number"], unique=True)
    op.create_index("word_lists_by_name", "word_lists", ["server_id", "lookup_name"], unique=True)
