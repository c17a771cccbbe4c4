"""A player's statistics, and the leaderboard."""

from functools import partial

from bot.service.stats import Leaderboard, Period, Ranked, Tally
from bot.store.records import Kind, Style
from bot.ui import buttons
from bot.ui.card import Card, File, Look, note, with_chart
from bot.ui.text import lines, player, small
from wordle.catalogue import Catalogue, later
from wordle.render.charts import draw_distribution
from wordle.render.sentences import distribution_alt

_TITLES = {Kind.DAILY: later("Daily"), Kind.CHANNEL: later("Channel games")}
_PERIODS = {"today": later("today"), "week": later("this week"), "month": later("this month"), "all": later("all time")}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def statistics(name: str, tallies: dict[Kind, Tally], look: Look) -> Card:
    if not any(tally.played for tally in tallies.values()):
        say = look.private
        return note(
            say("{name} has no finished game here yet. Start one with `/wordle start`.", name=player(name, say))
        )
    say = look.public
    played = {say(_TITLES[kind]): tally for kind, tally in tallies.items() if tally.played}
    heading = f"### {say('Stats for {name}', name=player(name, say))}"
    card = Card([heading, *(_tally(title, tally, say) for title, tally in played.items())], public=True)
    series = {title: tally.distribution for title, tally in played.items()}
    draw = partial(draw_distribution, series, say, contrast=look.style == Style.CONTRAST)
    return with_chart(card, File("stats.png", draw, distribution_alt(series, say)), look.style)


def leaderboard(board: Leaderboard, period: Period, caller: int, look: Look) -> Card:
    say = look.public
    heading = f"### {say('Daily leaderboard')} · {say(_PERIODS[period])}"
    if not board.ranked:
        invitation = say("Nobody has finished a daily puzzle in that time. Be the first!")
        return Card([lines(heading, invitation)], [buttons.play_daily(say)], public=True)
    ranks = [_rank(ranked, ranked.player_id == caller, look.style, say) for ranked in board.ranked]
    if all(ranked.player_id != caller for ranked in board.ranked):
        ranks.append(small(say("You have no place here yet: play today's puzzle to get one.")))
    players = say.plural("{count} player", "{count} players", board.players)
    key = small(players, say("A win scores 7, less its guesses and hints, and at least 1."))
    return Card([lines(heading, *ranks), key], [buttons.play_daily(say)], public=True)


def _tally(title: str, tally: Tally, say: Catalogue) -> str:
    told = [
        f"**{title}**",
        say("Played **{played}** · Won **{share}**", played=tally.played, share=say.percent(tally.wins / tally.played)),
        say("Current streak **{current}** · Best **{best}**", current=tally.streak.current, best=tally.streak.best),
    ]
    if tally.points is not None:
        told.append(say("Points **{points}**", points=tally.points))
    if tally.wins:
        won_in = (
            say.plural("{count} guess: {wins}", "{count} guesses: {wins}", guesses, wins=wins)
            for guesses, wins in enumerate(tally.distribution, 1)
            if wins
        )
        told += [say("Mean guesses **{mean}**", mean=say.number(tally.mean_guesses, 2))]
        told += [small(say("Wins by number of guesses")), small(*won_in)]
    return lines(*told)


def _rank(ranked: Ranked, is_caller: bool, style: Style, say: Catalogue) -> str:
    medal = f" {_MEDALS[ranked.rank]}" if ranked.rank in _MEDALS and ranked.points and style != Style.TEXT else ""
    name = f"**{player(ranked.name, say)}**" if is_caller else player(ranked.name, say)
    return f"`{ranked.rank:>2}.` {name}: **{say.plural('{count} point', '{count} points', ranked.points)}**{medal}"
