"""The meanings of a server's own words, and uploads that wait to be saved."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("games", sa.Column("any_length", sa.Boolean()))
    op.add_column("word_lists", sa.Column("meanings", sa.Text(), nullable=False, server_default="{}"))
