"""One table for all timed work. It takes over the recaps' times and the dailies' deadlines."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "timers",
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("subject_id", sa.BigInteger(), nullable=False),
        sa.Column("due_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("kind", "server_id", "subject_id", name=op.f("timers_pk")),
    )
    op.create_index("timers_due", "timers", ["due_at"])
    op.execute("INSERT INTO timers SELECT 'recap', id, 0, recap_due FROM servers WHERE recap_due IS NOT NULL")
    op.execute(
        "INSERT INTO timers SELECT 'close_dailies', server_id, 0, MIN(closes_at) FROM games "
        "WHERE closes_at IS NOT NULL GROUP BY server_id"
    )
    is_open = sa.text("closes_at IS NOT NULL")
    op.drop_index("games_closing", "games")
    op.create_index(
        "games_closing", "games", ["server_id", "closes_at"], sqlite_where=is_open, postgresql_where=is_open
    )
    op.drop_index("servers_due", "servers")
    op.execute("ALTER TABLE servers DROP COLUMN recap_due")
