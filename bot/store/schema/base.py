"""What the tables share."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Column,
    ForeignKey,
    Index,
    MetaData,
    Text,
    text,
)

metadata = MetaData(naming_convention={"pk": "%(table_name)s_pk", "fk": "%(table_name)s_%(column_0_name)s_fk"})


def sparse_index(name: str, *columns: str, unique: bool = False) -> Index:
    """An index of only the few rows where the last column is set."""
    where = text(f"{columns[-1]} IS NOT NULL")
    return Index(name, *columns, unique=unique, sqlite_where=where, postgresql_where=where)


def word_list_columns() -> list[Column[Any]]:
    """A `WordListId`. The defaults describe what release 1.0.0 stored."""
    return [
        Column("list_owner", Text, nullable=False, server_default="host"),
        Column("language", Text, nullable=False, server_default="en"),
        Column("list_number", BigInteger),
    ]


def server_key() -> Column[int]:
    return Column("server_id", BigInteger, ForeignKey("servers.id", ondelete="CASCADE"), primary_key=True)
