"""The meanings of a server's own words, and uploads that wait to be saved."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("games", sa.Column("any_length", sa.Boolean()))
    op.add_column("word_lists", sa.Column("meanings", sa.Text(), nullable=False, server_default="{}"))
    op.create_table(
        "list_drafts",
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("number", sa.BigInteger(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("word_column", sa.Text()),
        sa.Column("meaning_column", sa.Text()),
        sa.Column("has_heading", sa.Boolean()),
        sa.Column("preview_id", sa.BigInteger(), nullable=False),
        sa.Column("words", sa.Text(), nullable=False),
        sa.Column("meanings", sa.Text(), nullable=False),
        sa.Column("file_name", sa.Text(), nullable=False),
        sa.Column("file", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("server_id", "number", name=op.f("list_drafts_pk")),
        sa.ForeignKeyConstraint(
            ["server_id"], ["servers.id"], name=op.f("list_drafts_server_id_fk"), ondelete="CASCADE"
        ),
    )
