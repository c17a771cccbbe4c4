"""A server's settings, daily puzzles, vetoes and word lists."""

from sqlalchemy import BigInteger, Boolean, Column, Date, Index, Integer, LargeBinary, Table, Text, false

from bot.store.schema.base import metadata, server_key, sparse_index, word_list_columns

servers = Table(
    "servers",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("timezone", Text, nullable=False),
    Column("earliest_day", Date),
    Column("daily_hints", Boolean, nullable=False),
    Column("recap_channel_id", BigInteger),
    Column("recap_hour", Integer, nullable=False),
    Column("recap_day", Date),  # the date on which the last recap was dealt with
    Column("recap_refusals", Integer, nullable=False),
    Column("recap_problem", Text),  # Discord's error code, or "unconfirmed"
    Column("left_at", BigInteger),
    Column("alternate_turns", Boolean, nullable=False, server_default=false()),
    Column("refuse_offensive", Boolean, nullable=False, server_default=false()),
    Column("style", Text),
    Column("language", Text),
    Column("discord_locale", Text, nullable=False, server_default="en-US"),
    Column("daily_list", Text),  # by name, so that replacing the list carries over
    Column("bot_is_member", Boolean, nullable=False, server_default=false()),  # a server may have only the commands
    Column("zone_is_set", Boolean, nullable=False, server_default=false()),  # UTC may be a choice, or the default
    Column("past_welcome", Boolean, nullable=False, server_default=false()),  # it has had one, or had the bot before
    Column("live_results", Boolean),  # null until it is chosen, or the recap is turned on
    Column("recap_since", Date),  # when an admin last started it
    sparse_index("servers_left", "left_at"),
)


puzzles = Table(
    "puzzles",
    metadata,
    server_key(),
    Column("day", Date, primary_key=True),
    Column("number", Integer, nullable=False),
    Column("word", Text, nullable=False),
    *word_list_columns(),
    Column("last_veto", BigInteger, nullable=False, server_default="0"),
    Column("solver_words", Text),  # its guesses with spaces between, once it has played
)

vetoes = Table(
    "vetoes",
    metadata,
    server_key(),
    Column("word", Text, primary_key=True),
    Column("interaction_id", BigInteger, nullable=False, server_default="1"),
    Column("shown", Text),  # in capitals, as it is spelt
)

# Games that began while a veto was in force keep it.
lifted_vetoes = Table(
    "lifted_vetoes",
    metadata,
    server_key(),
    Column("lifted_by", BigInteger, primary_key=True),  # this and the next are interactions
    Column("vetoed_by", BigInteger, nullable=False),
    Column("word", Text, nullable=False),
)

word_lists = Table(
    "word_lists",
    metadata,
    server_key(),
    Column("number", BigInteger, primary_key=True),
    Column("name", Text, nullable=False),
    Column("lookup_name", Text),  # cleared when the list is removed or replaced
    Column("language", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("removed_at", BigInteger),  # set until it is known whether any game needs the removed list
    Column("words", Text, nullable=False),  # with spaces between
    Column("meanings", Text, nullable=False, server_default="{}"),  # JSON: by word, as `words` spells it
    Index("word_lists_by_number", "number", unique=True),
    Index("word_lists_by_name", "server_id", "lookup_name", unique=True),
)

# Uploads that wait to be saved. The file comes last, so that SQLite need not read it to reach the other columns.
list_drafts = Table(
    "list_drafts",
    metadata,
    server_key(),
    Column("number", BigInteger, primary_key=True),
    Column("name", Text, nullable=False),
    Column("expires_at", BigInteger, nullable=False),
    Column("language", Text, nullable=False),
    Column("word_column", Text),
    Column("meaning_column", Text),
    Column("has_heading", Boolean),
    Column("preview_id", BigInteger, nullable=False),
    Column("words", Text, nullable=False),  # this and the next are what that preview showed, as in `word_lists`
    Column("meanings", Text, nullable=False),
    Column("file_name", Text, nullable=False),
    Column("file", LargeBinary, nullable=False),
)

# Dates that a change of time zone cut short. Missing one breaks no streak.
excused_days = Table("excused_days", metadata, server_key(), Column("day", Date, primary_key=True))
