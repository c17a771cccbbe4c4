"""What an admin changes about the daily, without replaying a date or costing anyone a streak."""

from sqlalchemy import Connection, func, select, update

from bot.service.calendar import DAY
from bot.store import servers
from bot.store.engine import insert_new
from bot.store.records import Act
from bot.store.schema import excused_days, games, puzzles
from bot.store.servers import ServerSettings


def configure(
    connection: Connection, act: Act, channel: int | None, zone: str | None, hour: int | None, hints: bool | None
) -> ServerSettings:
    """Change what is given. A recap that was stopped by refusals gets another chance."""
    servers.enrol(connection, act)
    settings = servers.settings(connection, act.server, to_change=True)
    if zone and zone != settings.timezone:
        settings = _move_zone(connection, act, settings, zone)
    settings = settings._replace(
        recap_channel_id=channel or settings.recap_channel_id,
        recap_hour=settings.recap_hour if hour is None else hour,
        daily_hints=settings.daily_hints if hints is None else hints,
        recap_refusals=0,
        recap_problem=None,
    )
    if settings.recap_claimed_at is None or settings.recap_due is None:  # a post in flight sets the next time itself
        settings = settings._replace(recap_due=settings.next_recap(act.at))
    return servers.save(connection, act.server, settings)


def stop_recap(connection: Connection, act: Act) -> None:
    settings = servers.settings(connection, act.server, to_change=True)
    off = settings._replace(recap_channel_id=None, recap_due=None, recap_refusals=0, recap_problem=None)
    servers.save(connection, act.server, off)


def overview(connection: Connection, act: Act) -> tuple[ServerSettings, frozenset[str]]:
    return servers.settings(connection, act.server), servers.vetoed(connection, act)


def _move_zone(connection: Connection, act: Act, before: ServerSettings, zone: str) -> ServerSettings:
    latest_puzzle = connection.scalar(select(func.max(puzzles.c.day)).where(puzzles.c.server_id == act.server))
    after = before._replace(
        timezone=zone, earliest_day=max(filter(None, (latest_puzzle, before.earliest_day)), default=None)
    )
    old, new = before.calendar, after.calendar
    old_today, new_today = old.today(act.at), new.today(act.at)
    if new.end_of(old_today) < old.end_of(old_today):
        for offset in range((new_today - old_today).days + 1):
            insert_new(connection, excused_days, {"server_id": act.server, "day": old_today + DAY * offset})
    # Games in progress keep whichever closing time is later.
    in_progress = (games.c.server_id == act.server, games.c.day == new_today, games.c.closes_at > act.at)
    closing = new.closing_of(new_today)
    connection.execute(update(games).where(*in_progress, games.c.closes_at < closing).values(closes_at=closing))
    return after
