"""A server's settings, and whether the bot is still in it."""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, select, update

from bot.store import messages
from bot.store.engine import insert_new
from bot.store.records import Place, Request
from bot.store.schema import excused_days, games, servers, timers

_PURGED_AT_ONCE = 200  # games, so that a guess never waits long for the lock


class ServerSettings(NamedTuple):
    timezone: str = "UTC"
    earliest_day: date | None = None
    daily_hints: bool = True
    recap_channel_id: int | None = None
    recap_hour: int = 9
    recap_day: date | None = None
    recap_refusals: int = 0
    recap_problem: str | None = None
    left_at: int | None = None
    alternate_turns: bool = False
    refuse_offensive: bool = True
    style: str | None = None
    language: str | None = None
    discord_locale: str = "en-US"  # a Community server's own, or else that of the admin who set up the recap
    daily_list: str | None = None
    zone_is_set: bool = False
    live_results: bool | None = None
    recap_since: date | None = None

    @property
    def locale(self) -> str:
        """Of the server's public messages."""
        return self.language or self.discord_locale


_this = servers.c.id == bindparam("server")
_SETTINGS = select(*servers.c[ServerSettings._fields]).where(_this)
_LOCKED_SETTINGS = _SETTINGS.with_for_update(key_share=True)
_UPDATE = update(servers).where(_this)
_PRESENCE = select(*servers.c["left_at", "discord_locale", "bot_is_member"]).where(_this)


def settings(connection: Connection, server_id: int, *, lock: bool = False) -> ServerSettings:
    """The defaults, for a server that has no row. A lock makes other transactions that ask for one wait."""
    row = connection.execute(_LOCKED_SETTINGS if lock else _SETTINGS, {"server": server_id}).first()
    return ServerSettings(*row or ())


def save(connection: Connection, server_id: int, changed: ServerSettings) -> None:
    connection.execute(_UPDATE, {"server": server_id, **changed._asdict()})


def add(connection: Connection, server_id: int, locale: str, *, bot_is_member: bool) -> None:
    """Unless it has a row already."""
    first = ServerSettings(discord_locale=locale)._asdict()
    insert_new(connection, servers, {"id": server_id, "bot_is_member": bot_is_member, **first})


def take_welcome(connection: Connection, server_id: int) -> bool:
    """True only the first time, and never for a server that has removed the bot before."""
    first_time = _UPDATE.where(~servers.c.past_welcome).values(past_welcome=True)
    return bool(connection.execute(first_time, {"server": server_id}).rowcount)


def enrol(connection: Connection, request: Request) -> None:
    """Give a server its row before it stores anything, so that all its data can be found when the bot leaves."""
    if request.place != Place.SERVER:
        return
    row = connection.execute(_PRESENCE, {"server": request.server_id}).first()
    if row is None:
        add(connection, request.server_id, request.locale, bot_is_member=bool(request.bot_is_member))
        return
    now = {
        "left_at": None,
        "discord_locale": request.locale if request.is_community else row.discord_locale,
        "bot_is_member": row.bot_is_member if request.bot_is_member is None else request.bot_is_member,
    }
    if now != row._asdict():
        connection.execute(_UPDATE, {"server": request.server_id, **now})


def excuse(connection: Connection, server_id: int, day: date) -> None:
    insert_new(connection, excused_days, {"server_id": server_id, "day": day})


def excused(connection: Connection, server_id: int) -> set[date]:
    return set(connection.scalars(select(excused_days.c.day).where(excused_days.c.server_id == server_id)))


def set_left_at(connection: Connection, server_id: int, left_at: int | None) -> None:
    """Note that the bot was removed from a server or, with None, that it is back."""
    connection.execute(_UPDATE, {"server": server_id, "left_at": left_at, "bot_is_member": left_at is None})
    if left_at is not None:
        take_welcome(connection, server_id)


def out_of_date(connection: Connection, shard: int, shard_count: int, present: Collection[int]) -> list[int]:
    """The servers of one shard that the bot left or joined unnoticed, as happens while it is disconnected.

    A server that added only the commands is never present, and has not removed anything.
    """
    of_shard = select(servers.c.id, servers.c.bot_is_member).where(_shard(shard_count) == shard)
    return [server for server, is_member in connection.execute(of_shard) if (server in present) != is_member]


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
        messages.forget_all_in(connection, server_id)
        connection.execute(delete(servers).where(servers.c.id == server_id))
    return True


def _shard(shard_count: int) -> ColumnElement[int]:
    return servers.c.id // (1 << 22) % shard_count
