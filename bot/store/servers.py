"""A server's settings and vetoes, and whether the bot is still in it."""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, select, update

from bot.errors import Refusal
from bot.service.calendar import DAY, Calendar
from bot.store.engine import insert_new
from bot.store.records import Act
from bot.store.schema import games, servers, vetoes
from wordle.lexicon import letters_of

MOST_VETOES = 250
KEPT_DAYS = 30  # after the bot is removed from a server
_PURGED_AT_ONCE = 200  # games, so that a guess never waits long for the lock


class ServerSettings(NamedTuple):
    timezone: str = "UTC"
    earliest_day: date | None = None
    daily_hints: bool = True
    recap_channel_id: int | None = None
    recap_hour: int = 9
    recap_day: date | None = None
    recap_due: int | None = None
    recap_claimed_at: int | None = None
    recap_refusals: int = 0
    recap_problem: str | None = None
    left_at: int | None = None

    @property
    def calendar(self) -> Calendar:
        return Calendar(self.timezone, self.earliest_day)

    def next_recap(self, now: int) -> int | None:
        """Today's hour, even if it has passed, unless today has had its recap."""
        if self.recap_channel_id is None:
            return None
        day = max(self.calendar.today(now), self.recap_day + DAY if self.recap_day else date.min)
        return self.calendar.moment(day, self.recap_hour)


_this = servers.c.id == bindparam("server")
_SETTINGS = select(*servers.c[ServerSettings._fields]).where(_this)
_LOCKED_SETTINGS = _SETTINGS.with_for_update(key_share=True)
_UPDATE = update(servers).where(_this)
_PRESENCE = select(servers.c.left_at).where(_this)
_VETOED = select(vetoes.c.word).where(vetoes.c.server_id == bindparam("server"))


def settings(connection: Connection, server_id: int, *, to_change: bool = False) -> ServerSettings:
    row = connection.execute(_LOCKED_SETTINGS if to_change else _SETTINGS, {"server": server_id}).first()
    return ServerSettings(*row or ())


def save(connection: Connection, server_id: int, changed: ServerSettings) -> ServerSettings:
    connection.execute(_UPDATE, {"server": server_id, **changed._asdict()})
    return changed


def enrol(connection: Connection, act: Act) -> None:
    """Give a server its row before it stores anything, so that all its data can be found when the bot leaves."""
    if act.in_dm:
        return
    row = connection.execute(_PRESENCE, {"server": act.server}).first()
    if row is None:
        insert_new(connection, servers, {"id": act.server, **ServerSettings()._asdict()})
    elif row.left_at is not None:
        mark(connection, act.server, None)


def vetoed(connection: Connection, act: Act) -> frozenset[str]:
    return frozenset(connection.scalars(_VETOED, {"server": act.server}))


def veto(connection: Connection, act: Act, word: str) -> None:
    if len(vetoed(connection, act) - {word}) >= MOST_VETOES:
        raise Refusal(f"A server can veto {MOST_VETOES} words. Free a place with `/wordle-admin unveto`.")
    enrol(connection, act)
    insert_new(connection, vetoes, {"server_id": act.server, "word": word})


def unveto(connection: Connection, act: Act, typed: str) -> str:
    """The word lists are not asked, since they may have dropped the word."""
    word = letters_of(typed, keep="".join(vetoed(connection, act)))
    if not connection.execute(delete(vetoes).where(vetoes.c.server_id == act.server, vetoes.c.word == word)).rowcount:
        raise Refusal(f"{word.upper()} is not vetoed. `/wordle-admin show` lists the words that are.")
    return word


def mark(connection: Connection, server_id: int, left_at: int | None) -> None:
    """Note that the bot was removed from a server or, with None, that it is back."""
    connection.execute(_UPDATE, {"server": server_id, "left_at": left_at})


def out_of_date(connection: Connection, shard: int, shard_count: int, present: Collection[int]) -> list[int]:
    """The servers of one shard that the bot left or rejoined unnoticed, as it does while it is down."""
    of_shard = select(servers.c.id, servers.c.left_at).where(_shard(shard_count) == shard)
    return [server for server, left_at in connection.execute(of_shard) if (server in present) != (left_at is None)]


def purge(connection: Connection, now: int, shards: Collection[int], shard_count: int) -> bool:
    """Delete some data of a server on these shards that the bot left long enough ago. True if there may be more."""
    overdue = (servers.c.left_at <= now - KEPT_DAYS * 86400, _shard(shard_count).in_(shards))
    server_id = connection.scalar(select(servers.c.id).where(*overdue).limit(1).with_for_update())
    if server_id is None:
        return False
    some_games = select(games.c.id).where(games.c.server_id == server_id).limit(_PURGED_AT_ONCE)
    if not connection.execute(delete(games).where(games.c.id.in_(some_games))).rowcount:
        connection.execute(delete(servers).where(servers.c.id == server_id))
    return True


def _shard(shard_count: int) -> ColumnElement[int]:
    return servers.c.id // (1 << 22) % shard_count
