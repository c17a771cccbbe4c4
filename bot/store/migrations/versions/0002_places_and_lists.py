"""A game names its kind of place and its word list, and a recap's problem is a code."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_PROBLEM_CODES = {
    "the channel no longer exists": "10003",
    "I lack the View Channel permission there": "50001",
    "I lack the Send Messages permission there": "50013",
}


def upgrade() -> None:
    op.add_column("games", sa.Column("place", sa.Text(), nullable=False, server_default="server"))
    op.execute("UPDATE games SET place = 'dm' WHERE server_id = starter_id")
    for table in ("games", "puzzles"):
        op.add_column(table, sa.Column("list_owner", sa.Text(), nullable=False, server_default="host"))
        op.add_column(table, sa.Column("language", sa.Text(), nullable=False, server_default="en"))
        op.add_column(table, sa.Column("list_number", sa.BigInteger()))

    connection = op.get_bind()
    recode = sa.text("UPDATE servers SET recap_problem = :code WHERE recap_problem = :sentence")
    stored = sa.text("SELECT DISTINCT recap_problem FROM servers WHERE recap_problem IS NOT NULL")
    for sentence in connection.scalars(stored).all():
        connection.execute(recode, {"sentence": sentence, "code": _code(sentence)})


def _code(sentence: str) -> str:
    if sentence.startswith("Discord refused it"):  # "... (HTTP 400, code 50035)"
        return sentence.rstrip(")").rpartition(" ")[2]
    return _PROBLEM_CODES.get(sentence, "unconfirmed")
