"""One table each for the messages that the bot edits, the messages on their way, and the digests of erased players."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    _gather_messages()
    _gather_claims()
    _gather_digests()
    for table in ("games", "races"):
        op.drop_index(f"{table}_seat", table)
        op.execute(f"ALTER TABLE {table} RENAME COLUMN seat TO open_in_channel")
        _sparse_index(f"{table}_open_in_channel", table, "open_in_channel", unique=True)


def _gather_messages() -> None:
    op.create_table(
        "messages",
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("subject_id", sa.BigInteger(), nullable=False),
        sa.Column("message_id", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger()),
        sa.Column("token", sa.Text()),
        sa.Column("token_expires_at", sa.BigInteger()),
        sa.Column("moves_shown", sa.Integer(), nullable=False),
        sa.Column("locale", sa.Text()),
        sa.PrimaryKeyConstraint("server_id", "kind", "subject_id", name=op.f("messages_pk")),
        sqlite_with_rowid=False,
    )
    op.execute(
        "INSERT INTO messages SELECT server_id, 'board', game_id, message_id, "
        "CASE WHEN place <> 'user_install' THEN channel_id END, token, token_expires_at, moves_shown, NULL "
        "FROM live_boards JOIN games ON games.id = game_id"
    )
    op.execute(
        "INSERT INTO messages SELECT server_id, 'race', id, message_id, channel_id, token, started_at + 890, 0, NULL "
        "FROM races WHERE message_id IS NOT NULL AND (seat IS NOT NULL OR version <> shown_version)"
    )
    op.execute(
        "INSERT INTO messages SELECT server_id, 'read_history', 0, progress_message_id, NULL, progress_token, "
        "progress_until, 0, progress_locale FROM tracked_channels WHERE progress_token IS NOT NULL"
    )
    op.drop_table("live_boards")
    for column in ("message_id", "token"):
        op.drop_column("races", column)
    for column in ("token", "message_id", "locale", "until"):
        op.drop_column("tracked_channels", f"progress_{column}")


def _gather_claims() -> None:
    op.create_table(
        "claims",
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("subject_id", sa.BigInteger(), nullable=False),
        sa.Column("occasion", sa.Text(), nullable=False),
        sa.Column("claimed_at", sa.BigInteger(), nullable=False),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("server_id", "kind", "subject_id", name=op.f("claims_pk")),
        sa.ForeignKeyConstraint(["server_id"], ["servers.id"], name=op.f("claims_server_id_fk"), ondelete="CASCADE"),
    )
    # The nonces differ from now on, so a message in doubt is not sent again. A reminder has its date noted already.
    op.execute(
        "UPDATE servers SET recap_day = earliest_day, recap_problem = 'unconfirmed' "
        "WHERE recap_claimed_at IS NOT NULL AND earliest_day IS NOT NULL"
    )
    op.drop_column("servers", "recap_claimed_at")
    op.drop_column("reminders", "claimed_at")


def _gather_digests() -> None:
    op.create_table(
        "digests",
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("expires_at", sa.BigInteger()),
        sa.PrimaryKeyConstraint("digest", name=op.f("digests_pk")),
    )
    _sparse_index("digests_expiring", "digests", "expires_at")
    op.execute("INSERT INTO digests SELECT digest, expires_at FROM spent_tries")
    op.execute("INSERT INTO digests (digest) SELECT digest FROM nyt_opt_outs")
    op.drop_table("spent_tries")
    op.drop_table("nyt_opt_outs")


def _sparse_index(name: str, table: str, column: str, *, unique: bool = False) -> None:
    where = sa.text(f"{column} IS NOT NULL")
    op.create_index(name, table, [column], unique=unique, sqlite_where=where, postgresql_where=where)
