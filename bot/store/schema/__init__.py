"""The tables, by subject. Moments are Unix seconds. A change here needs a new file in `migrations/versions`."""

from bot.store.schema.base import metadata
from bot.store.schema.champion import champion_roles, champions
from bot.store.schema.game import digests, games, held_guesses, moves, players, posted_grids, results
from bot.store.schema.moderation import excluded_players, nyt_voided
from bot.store.schema.nyt import nyt_names, nyt_results, nyt_set_aside, nyt_summaries, tracked_channels
from bot.store.schema.process import claims, gates, messages, timers
from bot.store.schema.race import racers, races
from bot.store.schema.remind import reminders
from bot.store.schema.server import excused_days, lifted_vetoes, list_drafts, puzzles, servers, vetoes, word_lists
from bot.store.schema.today import live_days

__all__ = [
    "champion_roles", "champions", "claims", "digests", "excluded_players", "excused_days", "games", "gates",
    "held_guesses", "lifted_vetoes", "list_drafts", "live_days", "messages", "metadata", "moves", "nyt_names",
    "nyt_results", "nyt_set_aside", "nyt_summaries", "nyt_voided", "players", "posted_grids", "puzzles", "racers",
    "races", "reminders", "results", "servers", "timers", "tracked_channels", "vetoes", "word_lists",
]  # fmt: skip
