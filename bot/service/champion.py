"""The champion role, which moves to each week's winners.

A server's timer chooses the winners, and notes who is to gain the role and who is to lose it. Each of them then has a
timer of their own, which asks Discord. Asking twice does no harm, so whatever is in doubt is asked again.
"""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from bot.service import podium
from bot.service.calendar import WEEK, Calendar, monday_of, sunday_of
from bot.service.refusals import Refusal
from bot.store import champion, players, servers, stats, timers
from bot.store.champion import ChampionRole, Holder, Holding
from bot.store.database import Connection
from bot.store.records import Request
from bot.store.timers import Timer

WEEK_TIMER, RECHECK_TIMER, HOLDER_TIMER = "champions", "champions_again", "champion_role"
MOST_CHAMPIONS = 50
_RETRY_SECONDS = 86400
_WANTED = (Holding.TO_GIVE, Holding.HELD)


class RoleFault(StrEnum):
    """Why a role cannot be the champion's."""

    DELETED = "deleted"
    EVERYONE = "everyone"
    MANAGED = "managed"
    MODERATES = "moderates"
    BOT_LACKS_PERMISSION = "bot_lacks_permission"
    ABOVE_BOT = "above_bot"
    ADMIN_CANNOT_GIVE = "admin_cannot_give"


@dataclass(eq=False)
class UnfitRole(Refusal):
    fault: RoleFault


class ChampionStatus(NamedTuple):
    role_id: int | None
    problems: list[str]  # each a `RoleFault`, or an error code of Discord's


def set_role(connection: Connection, request: Request, role_id: int | None) -> None:
    """Last week's winners get the role at once, and its holders lose the one before. None turns it off."""
    server_id = request.server_id
    servers.enrol(connection, request)
    servers.settings(connection, server_id, lock=True)
    before = champion.role_of(connection, server_id)
    if role_id != (before.role_id if before else None):
        champion.set_role(connection, server_id, ChampionRole(role_id) if role_id else None)
        champion.mark_all_to_take(connection, server_id)
    wake(connection, server_id, request.at)


def wake(connection: Connection, server_id: int, now: int) -> None:
    """After a change of settings: work out again when the week ends, and try again what was refused."""
    timers.set_to(connection, Timer(WEEK_TIMER, server_id), now if champion.role_of(connection, server_id) else None)
    _start_changes(connection, server_id, now)


def status(connection: Connection, server_id: int) -> ChampionStatus:
    role = champion.role_of(connection, server_id)
    problems = {holder.problem for holder in champion.holders_in(connection, server_id) if holder.problem}
    return ChampionStatus(role.role_id if role else None, sorted(problems))


def choose_winners(connection: Connection, server_id: int, now: int) -> None:
    """The work of a server's timer. A week ends when its Sunday's puzzle closes."""
    settings, timer = servers.settings(connection, server_id), Timer(WEEK_TIMER, server_id)
    calendar = Calendar.of(settings)
    week = monday_of(calendar.today(now)) - WEEK
    if now < calendar.closing_of(sunday_of(week)):
        week -= WEEK
    if closes_at := stats.last_closing(connection, server_id, sunday_of(week)):
        timers.set_to(connection, timer, max(closes_at, now) + 1)  # a change of time zone can leave a game open
        return
    locked = _lock_winners(connection, server_id, week)
    if Calendar.of(servers.settings(connection, server_id, lock=True)) != calendar:
        return  # the timer comes due again
    role = champion.role_of(connection, server_id)
    timers.set_to(connection, timer, calendar.closing_of(sunday_of(week + WEEK)) if role else None)
    # A move to the west can put the calendar back in the week before, whose winners have had their turn.
    if role is None or role.week in (week, week + WEEK) or settings.left_at is not None:
        return
    champion.set_role(connection, server_id, role._replace(week=week))
    champion.mark_all_to_take(connection, server_id)
    for player_id in set(locked).intersection(podium.winners(connection, server_id, week)):  # unless just erased
        champion.save(connection, Holder(server_id, player_id, role.role_id, Holding.TO_GIVE))
    _start_changes(connection, server_id, now)


def recheck(connection: Connection, server_id: int, now: int) -> None:
    """After a change to which results count. A timer does the work, since it needs the locks of other players."""
    servers.settings(connection, server_id, lock=True)
    if champion.role_of(connection, server_id):
        timers.set_to(connection, Timer(RECHECK_TIMER, server_id), now)


def choose_again(connection: Connection, server_id: int, now: int) -> None:
    """The work of that timer: move the role to those who now win the week for which it was given."""
    role, timer = champion.role_of(connection, server_id), Timer(RECHECK_TIMER, server_id)
    locked = _lock_winners(connection, server_id, role.week) if role and role.week else []
    servers.settings(connection, server_id, lock=True)
    winners = _winners(connection, server_id, role.week) if role and role.week else []
    if winners != locked or champion.role_of(connection, server_id) != role:
        timers.set_to(connection, timer, now)
        return
    timers.set_to(connection, timer, None)
    if role and role.week:
        champion.mark_all_to_take(connection, server_id, besides=winners)
        keep = {holder.player_id for holder in champion.holders_in(connection, server_id) if holder.state in _WANTED}
        for player_id in set(winners) - keep:
            champion.save(connection, Holder(server_id, player_id, role.role_id, Holding.TO_GIVE))
        _start_changes(connection, server_id, now)


def changes_due(connection: Connection, timer: Timer) -> list[Holder]:
    """The roles to give to a player or take from them. Settle each, then call `set_next_try`."""
    holdings = champion.holdings_of(connection, timer.subject_id)
    return [holder for holder in holdings if holder.server_id == timer.server_id and holder.state != Holding.HELD]


def settle(connection: Connection, change: Holder, problem: str | None) -> None:
    """Note that a change was made or, with a problem, that it was refused."""
    _lock(connection, change.server_id, change.player_id)
    holdings = champion.holdings_of(connection, change.player_id)
    current = next((holder for holder in holdings if holder.role_id == change.role_id), None)
    current = current or change._replace(state=Holding.TO_ERASE)
    is_wanted = current.state in _WANTED
    if is_wanted != (change.state in _WANTED):  # the wish changed while Discord was being asked
        champion.save(connection, current._replace(state=Holding.TO_GIVE if is_wanted else current.state, problem=None))
    elif problem and current.state != Holding.TO_ERASE:
        champion.save(connection, current._replace(problem=problem))
    elif is_wanted:
        champion.save(connection, current._replace(state=Holding.HELD, problem=None))
    else:
        champion.forget(connection, current)


def set_next_try(connection: Connection, timer: Timer, now: int) -> None:
    _lock(connection, timer.server_id, timer.subject_id)
    waits = [_RETRY_SECONDS if change.problem else 0 for change in changes_due(connection, timer)]
    timers.set_to(connection, timer, now + min(waits) if waits else None)


def export(connection: Connection, request: Request) -> list[dict[str, object]]:
    return [
        {"server_id": str(holder.server_id), "role_id": str(holder.role_id), "state": holder.state}
        for holder in champion.holdings_of(connection, request.player_id)
    ]


def erase(connection: Connection, request: Request) -> None:
    """The role is taken back first, since nothing else would remember to."""
    for holder in champion.holdings_of(connection, request.player_id):
        champion.save(connection, holder._replace(state=Holding.TO_ERASE, problem=None))
        timers.set_to(connection, Timer(HOLDER_TIMER, holder.server_id, holder.player_id), request.at)


def _winners(connection: Connection, server_id: int, week: date) -> list[int]:
    return podium.winners(connection, server_id, week)[:MOST_CHAMPIONS]


def _lock_winners(connection: Connection, server_id: int, week: date) -> list[int]:
    """Players are locked before their server, as everywhere else, so that no two transactions wait for each other."""
    winners = _winners(connection, server_id, week)
    for player_id in sorted(winners):
        players.lock(connection, player_id)
    return winners


def _start_changes(connection: Connection, server_id: int, now: int) -> None:
    for holder in champion.holders_in(connection, server_id):
        if holder.state != Holding.HELD:
            timers.set_to(connection, Timer(HOLDER_TIMER, server_id, holder.player_id), now)


def _lock(connection: Connection, server_id: int, player_id: int) -> None:
    players.lock(connection, player_id)
    servers.settings(connection, server_id, lock=True)
