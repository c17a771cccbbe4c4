"""Exporting and erasing all that is stored about one person."""

from bot.service import champion, daily, moderation, nyt, race, remind, today
from bot.service.policy import policy_of
from bot.store import boards, messages, players, races
from bot.store import moderation as moderation_store
from bot.store import nyt as nyt_store
from bot.store.database import Connection
from bot.store.records import Kind, Request, Style


def export(connection: Connection, request: Request) -> dict[str, object]:
    return {
        "user_id": str(request.player_id),
        "style": players.style(connection, request.player_id) or Style.EMOJI,
        "games": players.export_games(connection, request.player_id),
        "guesses_waiting": boards.held_by(connection, request.player_id),
        "races": races.export(connection, request.player_id),
        "reminders": remind.export(connection, request),
        "champion_roles": champion.export(connection, request),
        "nyt": nyt_store.export(connection, request.player_id),
        "kept_out_by_admins": moderation_store.export(connection, request.player_id),
    }


def erase(connection: Connection, request: Request) -> bool:
    """True if an admin's exclusion or void outlasts it."""
    players.lock(connection, request.player_id)
    race.erase(connection, request)  # a race is locked before its games
    dates_played = daily.erase(connection, request)
    for feature in (remind, champion, nyt):
        feature.erase(connection, request)
    players.erase(connection, request.player_id, [kind for kind in Kind if policy_of(kind).public])
    boards.erase_held(connection, request.player_id)
    messages.forget_all_in(connection, request.player_id)  # in a DM, the player stands in for the server
    today.note_changes(connection, dates_played, request.at)  # last, as in an admin's change of settings
    return moderation.erase(connection, request)
