"""Which results count. A voided one counts nowhere, and an excluded player's only in their own statistics."""

from sqlalchemy import ColumnElement, and_, exists, select

from bot.store.schema import excluded_players, nyt_results, nyt_voided, results

NOT_VOIDED = ~results.c.voided
NYT_NOT_VOIDED = ~exists().where(*(column == nyt_results.c[column.name] for column in nyt_voided.c))


def not_excluded(server_id: int, player_id: ColumnElement[int]) -> ColumnElement[bool]:
    return player_id.not_in(select(excluded_players.c.player_id).where(excluded_players.c.server_id == server_id))


def ranks(server_id: int) -> ColumnElement[bool]:
    """For a row of `results` that is set beside other players'."""
    return and_(NOT_VOIDED, not_excluded(server_id, results.c.player_id))
