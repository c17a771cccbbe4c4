"""The tables of races. A player's rounds are ordinary games."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Index, Integer, Table, Text, false, true

from bot.store.schema.base import metadata, sparse_index, word_list_columns

races = Table(
    "races",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),  # of the interaction that started it
    Column("server_id", BigInteger, ForeignKey("servers.id", ondelete="CASCADE"), nullable=False),
    Column("channel_id", BigInteger, nullable=False),
    Column("open_in_channel", BigInteger),  # until the race ends. It is unique, so a channel has one race
    Column("starter_id", BigInteger),
    Column("started_at", BigInteger, nullable=False),
    Column("ends_at", BigInteger, nullable=False),  # brought forward if it is ended early
    Column("minutes", Integer, nullable=False),
    Column("difficulty", Text, nullable=False),
    Column("words", Text, nullable=False),  # one for each round, with spaces between
    *word_list_columns(),
    Column("list_name", Text, nullable=False),  # empty unless the list is a server's
    Column("last_veto", BigInteger, nullable=False),
    Column("style", Text, nullable=False),  # of the scoreboard
    Column("version", Integer, nullable=False),  # counts the changes that the scoreboard should show
    Column("shown_version", Integer, nullable=False),
    Column("locale", Text),  # of the scoreboard, unless an admin has set a language
    Column("ender_id", BigInteger),  # who ended it early
    Column("ender_name", Text),  # empty once they have erased their data
    Column("earns_points", Boolean, nullable=False, server_default=true()),
    sparse_index("races_of_ender", "ender_id"),
    sparse_index("races_open_in_channel", "open_in_channel", unique=True),
    sparse_index("races_of_starter", "starter_id"),
    Index("races_of_channel", "channel_id", "id"),
    Index("races_of_server", "server_id", "ends_at"),
)

# All that a scoreboard shows of a player, so that drawing it loads no game.
racers = Table(
    "racers",
    metadata,
    Column("race_id", BigInteger, ForeignKey("races.id", ondelete="CASCADE"), primary_key=True),
    Column("player_id", BigInteger, primary_key=True),  # below zero for a place whose player erased their data
    Column("name", Text, nullable=False),
    Column("game_id", BigInteger, nullable=False),  # of their latest round
    Column("round", Integer, nullable=False),
    Column("turn", Integer, nullable=False),  # guesses in that round
    Column("colours", Text, nullable=False),  # of the last of those
    Column("finished", Boolean, nullable=False),
    Column("solved", Integer, nullable=False),
    Column("guesses", Integer, nullable=False),  # in the rounds that they solved
    Column("seconds", Integer, nullable=False),  # from the start of the race to their last solution
    Column("solved_by", BigInteger, nullable=False),  # that guess's interaction, which orders those of one second
    Column("points", Integer),  # set at the end, for those who made a guess
    Column("voided", Boolean, nullable=False, server_default=false()),
    Index("racers_of_player", "player_id", "game_id"),
    sqlite_with_rowid=False,
)
