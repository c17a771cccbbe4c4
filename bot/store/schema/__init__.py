"""The tables, by subject. Moments are Unix seconds. A change here needs a new file in `migrations/versions`."""

from bot.store.schema.base import metadata
from bot.store.schema.champion import champion_roles, champions
from bot.store.schema.game import games, held_guesses, live_boards, moves, players, posted_grids, results, spent_tries
from bot.store.schema.nyt import nyt_names, nyt_opt_outs, nyt_results, nyt_set_aside, nyt_summaries, tracked_channels
from bot.store.schema.process import gates, timers
from bot.store.schema.race import racers, races
from bot.store.schema.remind import reminders
from bot.store.schema.server import excused_days, lifted_vetoes, puzzles, servers, vetoes, word_lists

__all__ = [
    "champion_roles", "champions", "excused_days", "games", "gates", "held_guesses", "lifted_vetoes", "live_boards",
    "metadata", "moves", "nyt_names", "nyt_opt_outs", "nyt_results", "nyt_set_aside", "nyt_summaries", "players",
    "posted_grids", "puzzles", "racers", "races", "reminders", "results", "servers", "spent_tries", "timers",
    "tracked_channels", "vetoes", "word_lists",
]  # fmt: skip
