"""Whether a server has chosen its time zone, and whether it is past its welcome."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    for name in ("zone_is_set", "past_welcome"):
        op.add_column("servers", sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false()))
    # Nothing tells a chosen UTC from the default. Asking again costs an admin one form, and not asking costs streaks.
    op.execute("UPDATE servers SET zone_is_set = (timezone <> 'UTC'), past_welcome = true")
