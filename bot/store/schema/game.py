"""Games of every kind, their messages and their players."""

from sqlalchemy import BigInteger, Boolean, Column, Date, ForeignKey, Index, Integer, Table, Text, false, text

from bot.store.schema.base import metadata, sparse_index, word_list_columns

games = Table(
    "games",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),  # of the interaction that started it
    Column("kind", Text, nullable=False),
    Column("server_id", BigInteger, nullable=False),  # see `Request`
    Column("place", Text, nullable=False, server_default="server"),
    Column("channel_id", BigInteger),  # a daily has none
    Column("open_in_channel", BigInteger),  # until the game ends. It is unique, so a channel has one open game
    Column("starter_id", BigInteger),
    Column("starter_name", Text),
    Column("started_at", BigInteger, nullable=False),
    Column("difficulty", Text, nullable=False),
    Column("mode", Text, nullable=False),
    Column("secrets", Text, nullable=False),  # one for each board, with spaces between
    Column("outcome", Text),
    Column("day", Date),
    Column("number", Integer),
    Column("closes_at", BigInteger),  # set while a game with a deadline is open
    *word_list_columns(),
    Column("last_veto", BigInteger, nullable=False, server_default="0"),  # see `StoredGame`
    Column("opened_at", BigInteger),  # when its player last opened a private game
    Column("opened_by", BigInteger),  # that interaction
    Column("unseen_until", BigInteger),  # set on a private game that is over, while its player may not know that
    Column("locale", Text),  # of its public board, unless an admin has set a language
    Column("any_length", Boolean),  # see `StoredGame`
    Column("best_turn", Integer),  # see `StoredGame`
    sparse_index("games_open_in_channel", "open_in_channel", unique=True),
    sparse_index("games_closing", "server_id", "closes_at"),
    sparse_index("games_open_of_player", "starter_id", "closes_at"),
    sparse_index("games_unseen_by_player", "starter_id", "unseen_until"),
    Index("games_one_try", "starter_id", "server_id", "day", unique=True),
    Index("games_of_channel", "channel_id", "id"),
    Index("games_of_server", "server_id", "day"),
)

moves = Table(
    "moves",
    metadata,
    Column("game_id", BigInteger, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("sequence", Integer, primary_key=True),
    Column("interaction_id", BigInteger),
    Column("kind", Text, nullable=False),
    Column("word", Text),
    Column("player_id", BigInteger),
    Column("player_name", Text),
    Column("played_at", BigInteger, nullable=False),
    Column("hint_kind", Text),
    Index("moves_once", "interaction_id", unique=True),
    Index("moves_of_player", "player_id"),
    sqlite_with_rowid=False,
)

# One row for each player who guessed in a finished game, except practice. The key keeps a server's rows together.
results = Table(
    "results",
    metadata,
    Column("server_id", BigInteger, primary_key=True),
    Column("player_id", BigInteger, primary_key=True),
    Column("game_id", BigInteger, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("kind", Text, nullable=False),
    Column("day", Date),
    Column("won", Boolean, nullable=False),
    Column("guesses", Integer, nullable=False),
    Column("hints", Integer, nullable=False),
    Column("ended_at", BigInteger, nullable=False),
    Column("skill", Integer),  # this and the next two are set some time after a daily ends
    Column("luck", Integer),
    Column("mistake", Text),
    Column("hard", Boolean, nullable=False, server_default=false()),
    Column("voided", Boolean, nullable=False, server_default=false()),
    Index("results_of_game", "game_id"),
    Index("results_of_player", "player_id"),
    # It holds all that a leaderboard reads, since PostgreSQL scatters a server's rows over the whole table.
    Index(
        "results_of_day",
        *("server_id", "day", "player_id", "won", "guesses", "hints", "skill", "voided"),
        sqlite_where=text("day IS NOT NULL"),
        postgresql_where=text("day IS NOT NULL"),
    ),
    sqlite_with_rowid=False,
)


def _game_key() -> Column[int]:
    return Column(
        "game_id", BigInteger, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True, autoincrement=False
    )


# A typed word that waits for its player to press a button. The button's id must not hold it.
held_guesses = Table(
    "held_guesses",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("game_id", BigInteger, ForeignKey("games.id", ondelete="CASCADE"), nullable=False),
    Column("player_id", BigInteger, nullable=False),
    Column("typed", Text, nullable=False),
    Column("expires_at", BigInteger, nullable=False),
    Column("guesses_seen", Integer, nullable=False, server_default="0"),  # the rows that its player had been shown
    Index("held_guesses_of_game", "game_id"),
)

# The channels in which a daily's squares were shared.
posted_grids = Table("posted_grids", metadata, _game_key(), Column("channel_id", BigInteger, primary_key=True))

players = Table(
    "players",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("style", Text, nullable=False),
)

# See `bot.store.digests`.
digests = Table(
    "digests",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("expires_at", BigInteger),
    sparse_index("digests_expiring", "expires_at"),
)
