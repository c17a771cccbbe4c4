"""The leaderboards. They are public, so they address nobody."""

from bot.service.leaderboard import Leaderboard, Ranked
from bot.store.records import Style
from bot.ui import buttons, nyt, race
from bot.ui.card import Card, Look
from bot.ui.text import MEDALS, lines, player, small
from wordle.catalogue import Catalogue, translatable

_LONGEST_NAME = 14  # so that a rank, a name and points fit one line of a phone
_TITLES = {
    "daily": translatable("Daily leaderboard"),
    "nyt": translatable("New York Times leaderboard"),
    "races": translatable("Race leaderboard"),
}
_SCORING = {
    "daily": translatable("A win scores 7, less its guesses and hints, and at least 1."),
    "nyt": nyt.SCORING,
    "races": race.SCORING,
}
_PERIODS = {
    "today": translatable("today"),
    "week": translatable("this week"),
    "last-week": translatable("last week"),
    "month": translatable("this month"),
    "last-month": translatable("last month"),
    "all": translatable("all time"),
}


def leaderboard_card(board: Leaderboard, caller: int, look: Look) -> Card:
    say = look.public
    heading = f"### {say(_TITLES[board.contest])} · {say(_PERIODS[board.period])}"
    ranks = [_rank(ranked, ranked.total.player_id == caller, look) for ranked in board.ranked]
    key = small(count_players(board.players, say) if ranks else "", say(_SCORING[board.contest]))
    play = [buttons.play_daily(say)] if board.contest == "daily" else []
    return Card([lines(heading, *ranks or [say("Nobody has finished a game in that time.")]), key], play, public=True)


def count_points(points: int, say: Catalogue) -> str:
    return say.plural("{count} point", "{count} points", points)


def count_players(players: int, say: Catalogue) -> str:
    return say.plural("{count} player", "{count} players", players)


def _rank(ranked: Ranked, is_caller: bool, look: Look) -> str:
    (rank, total), say = ranked, look.public
    medal = f" {MEDALS[rank]}" if rank in MEDALS and total.points and look.style != Style.TEXT else ""
    # A shared summary may mention a player without naming them. The mention pings nobody.
    name = player(total.name, say, _LONGEST_NAME) if total.name else f"<@{total.player_id}>"
    name = f"**{name}**" if is_caller else name
    played = say.plural("{count} game", "{count} games", total.played)
    # Translators: {mean} is a number such as 3.57, the mean number of guesses in the games that a player won.
    mean = say("{mean} guesses per win", mean=say.number(total.mean_guesses, 2)) if total.mean_guesses else ""
    return lines(f"`{rank:>2}.` {name}: **{count_points(total.points, say)}**{medal}", small(played, mean))
