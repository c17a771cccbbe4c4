"""The word lists that servers upload. A list's words never change: one that is replaced gets a new number."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Connection, delete, exists, func, select, update

from bot.store.engine import insert_new
from bot.store.records import ListOwner, WordListId
from bot.store.schema import games, puzzles, word_lists

_list = word_lists.c


class ServerList(NamedTuple):
    number: int  # the id of the interaction that previewed it
    name: str
    language: str
    size: int

    @property
    def id(self) -> WordListId:
        return WordListId(ListOwner.SERVER, self.language, self.number)


_SUMMARY = select(*_list[ServerList._fields])


def lookup_name(name: str) -> str:
    """Capitals and extra spaces make no difference to which list a name means."""
    return " ".join(name.casefold().split())


def in_use(connection: Connection, server_id: int) -> list[ServerList]:
    ours = _SUMMARY.where(_list.server_id == server_id, _list.lookup_name.is_not(None))
    return list(map(ServerList._make, connection.execute(ours.order_by(_list.lookup_name))))


def named(connection: Connection, server_id: int, name: str) -> ServerList | None:
    ours = _SUMMARY.where(_list.server_id == server_id, _list.lookup_name == lookup_name(name))
    row = connection.execute(ours).first()
    return ServerList(*row) if row else None


def contents(connection: Connection, number: int) -> tuple[str, str, str] | None:
    """Its name, its words, and its meanings as JSON."""
    row = connection.execute(select(_list.name, _list.words, _list.meanings).where(_list.number == number)).first()
    return (row.name, row.words, row.meanings) if row else None


def words_and_meanings(connection: Connection, number: int) -> tuple[list[str], dict[str, str]]:
    row = connection.execute(select(_list.words, _list.meanings).where(_list.number == number)).one()
    return row.words.split(), json.loads(row.meanings)


def add(connection: Connection, server_id: int, added: ServerList, words: str, meanings: Mapping[str, str]) -> None:
    values = {"server_id": server_id, "lookup_name": lookup_name(added.name), **added._asdict()}
    insert_new(connection, word_lists, values | {"words": words, "meanings": json.dumps(meanings, ensure_ascii=False)})


def remove(connection: Connection, number: int, now: int) -> None:
    """It loses its name, but keeps its words for the games that drew on it."""
    connection.execute(update(word_lists).where(_list.number == number).values(lookup_name=None, removed_at=now))


def count_recently_removed(connection: Connection, server_id: int) -> int:
    removed = select(func.count()).where(_list.server_id == server_id, _list.removed_at.is_not(None))
    return connection.execute(removed).scalar_one()


def forget_removed(connection: Connection, removed_before: int) -> None:
    """Delete those that no game or puzzle drew on. The others stay until their server's data goes."""
    overdue = _list.removed_at <= removed_before
    unused = (
        ~exists().where(table.c.server_id == _list.server_id, table.c.list_number == _list.number)
        for table in (games, puzzles)
    )
    connection.execute(delete(word_lists).where(overdue, *unused))
    connection.execute(update(word_lists).where(overdue).values(removed_at=None))
