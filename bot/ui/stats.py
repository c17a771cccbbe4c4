"""A player's statistics, and the leaderboard."""

from functools import partial

from bot.store.records import Kind, Style
from bot.store.stats import Leaderboard, Period, Place, Tally
from bot.ui import buttons
from bot.ui.card import Card, File, charted, note
from bot.ui.text import shown
from wordle.render._phrases import count, ordinal
from wordle.render.charts import draw_distribution
from wordle.render.sentences import distribution_alt

_TITLES = {Kind.DAILY: "Daily", Kind.CHANNEL: "Channel games"}
_PERIODS = {"today": "today", "week": "this week", "month": "this month", "all": "all time"}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def statistics(name: str, tallies: dict[Kind, Tally], style: Style) -> Card:
    played = {_TITLES[kind]: tally for kind, tally in tallies.items() if tally.played}
    if not played:
        return note(f"{shown(name)} has no finished game here yet. Start one with `/wordle start`.")
    card = Card([f"### Stats for {shown(name)}", *(_tally(*item) for item in played.items())], public=True)
    series = {title: tally.distribution for title, tally in played.items()}
    draw = partial(draw_distribution, series, contrast=style == Style.CONTRAST)
    return charted(card, File("stats.png", draw, distribution_alt(series)), style)


def leaderboard(board: Leaderboard, period: Period, caller: int, style: Style) -> Card:
    heading = f"### Daily leaderboard · {_PERIODS[period]}"
    if not board.places:
        when = "yet" if period == "all" else _PERIODS[period]
        invitation = f"{heading}\nNobody has finished a daily puzzle {when}. Be the first!"
        return Card([invitation], [buttons.PLAY_DAILY], public=True)
    lines = [_place(place, place.player_id == caller, style) for place in board.places]
    if all(place.player_id != caller for place in board.places):
        lines.append("-# You have no place here yet: play today's puzzle to get one.")
    key = f"-# {count(board.players, 'player')}. A win scores 7, less its guesses and hints, and at least 1."
    return Card(["\n".join([heading, *lines]), key], [buttons.PLAY_DAILY], public=True)


def _tally(title: str, tally: Tally) -> str:
    lines = [
        f"**{title}**",
        f"Played **{tally.played:,}** · Won **{tally.wins / tally.played:.0%}**",
        f"Current streak **{tally.streak.current:,}** · Best **{tally.streak.best:,}**",
    ]
    if tally.wins:
        won_in = (f"{wins:,} in {count(n, 'guess')}" for n, wins in enumerate(tally.distribution, 1) if wins)
        lines += [f"Mean guesses **{tally.mean_guesses:.2f}**", f"-# Won {' · '.join(won_in)}"]
    return "\n".join(lines)


def _place(place: Place, is_caller: bool, style: Style) -> str:
    medal = f" {_MEDALS[place.rank]}" if place.rank in _MEDALS and place.points and style != Style.TEXT else ""
    name = f"**{shown(place.name)}**" if is_caller else shown(place.name)
    return f"`{ordinal(place.rank):>4}` {name}: **{count(place.points, 'point')}**{medal}"
