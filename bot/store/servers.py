"""A server's settings and vetoes, and whether the bot is still in it."""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, select, update

from bot.store.engine import insert_new
from bot.store.records import Place, Request, StoredGame
from bot.store.schema import excused_days, games, servers, timers, vetoes

_PURGED_AT_ONCE = 200  # games, so that a guess never waits long for the lock


class ServerSettings(NamedTuple):
    timezone: str = "UTC"
    earliest_day: date | None = None
    daily_hints: bool = True
    recap_channel_id: int | None = None
    recap_hour: int = 9
    recap_day: date | None = None
    recap_claimed_at: int | None = None
    recap_refusals: int = 0
    recap_problem: str | None = None
    left_at: int | None = None
    alternate_turns: bool = False
    refuse_offensive: bool = False
    style: str | None = None
    language: str | None = None
    discord_locale: str = "en-US"
    daily_list: str | None = None

    @property
    def locale(self) -> str:
        """Of the server's public messages."""
        return self.language or self.discord_locale


_this = servers.c.id == bindparam("server")
_SETTINGS = select(*servers.c[ServerSettings._fields]).where(_this)
_LOCKED_SETTINGS = _SETTINGS.with_for_update(key_share=True)
_UPDATE = update(servers).where(_this)
_PRESENCE = select(servers.c.left_at, servers.c.discord_locale).where(_this)
_VETOED = select(vetoes.c.word, vetoes.c.interaction_id).where(vetoes.c.server_id == bindparam("server"))


def settings(connection: Connection, server_id: int, *, lock: bool = False) -> ServerSettings:
    """The defaults, for a server that has no row. A lock makes other transactions that ask for one wait."""
    row = connection.execute(_LOCKED_SETTINGS if lock else _SETTINGS, {"server": server_id}).first()
    return ServerSettings(*row or ())


def save(connection: Connection, server_id: int, changed: ServerSettings) -> None:
    connection.execute(_UPDATE, {"server": server_id, **changed._asdict()})


def enrol(connection: Connection, request: Request) -> None:
    """Give a server its row before it stores anything, so that all its data can be found when the bot leaves."""
    if request.place != Place.SERVER:
        return
    row = connection.execute(_PRESENCE, {"server": request.server_id}).first()
    if row is None:
        first = ServerSettings(discord_locale=request.server_locale)
        insert_new(connection, servers, {"id": request.server_id, **first._asdict()})
    elif tuple(row) != (None, request.server_locale):
        connection.execute(
            _UPDATE, {"server": request.server_id, "left_at": None, "discord_locale": request.server_locale}
        )


def vetoed(connection: Connection, server_id: int) -> dict[str, int]:
    """Each word, with the id of the interaction that vetoed it."""
    return dict(connection.execute(_VETOED, {"server": server_id}).all())


def vetoed_for(connection: Connection, stored: StoredGame) -> frozenset[str]:
    """The vetoes that were in force when a game's word was drawn."""
    return frozenset(word for word, id_ in vetoed(connection, stored.server_id).items() if id_ <= stored.last_veto)


def add_veto(connection: Connection, request: Request, word: str) -> None:
    insert_new(connection, vetoes, {"server_id": request.server_id, "word": word, "interaction_id": request.id})


def remove_veto(connection: Connection, server_id: int, word: str) -> bool:
    return bool(
        connection.execute(delete(vetoes).where(vetoes.c.server_id == server_id, vetoes.c.word == word)).rowcount
    )


def excuse(connection: Connection, server_id: int, day: date) -> None:
    insert_new(connection, excused_days, {"server_id": server_id, "day": day})


def excused(connection: Connection, server_id: int) -> set[date]:
    return set(connection.scalars(select(excused_days.c.day).where(excused_days.c.server_id == server_id)))


def set_left_at(connection: Connection, server_id: int, left_at: int | None) -> None:
    """Note that the bot was removed from a server or, with None, that it is back."""
    connection.execute(_UPDATE, {"server": server_id, "left_at": left_at})


def out_of_date(connection: Connection, shard: int, shard_count: int, present: Collection[int]) -> list[int]:
    """The servers of one shard that the bot left or rejoined unnoticed, as happens while it is disconnected."""
    of_shard = select(servers.c.id, servers.c.left_at).where(_shard(shard_count) == shard)
    return [server for server, left_at in connection.execute(of_shard) if (server in present) != (left_at is None)]


def purge(connection: Connection, left_before: int, shards: Collection[int], shard_count: int) -> bool:
    """Delete some data of a server on these shards that the bot left by then. True if there may be more."""
    overdue = (servers.c.left_at <= left_before, _shard(shard_count).in_(shards))
    server_id = connection.scalar(select(servers.c.id).where(*overdue).limit(1).with_for_update())
    if server_id is None:
        return False
    # Games played there through a user install do not depend on the server's having the bot.
    its_games = select(games.c.id).where(games.c.server_id == server_id, games.c.place == Place.SERVER)
    if not connection.execute(delete(games).where(games.c.id.in_(its_games.limit(_PURGED_AT_ONCE)))).rowcount:
        connection.execute(delete(timers).where(timers.c.server_id == server_id))
        connection.execute(delete(servers).where(servers.c.id == server_id))
    return True


def _shard(shard_count: int) -> ColumnElement[int]:
    return servers.c.id // (1 << 22) % shard_count
