"""A player's statistics."""

from functools import partial

from bot.service.stats import Tallies, Tally
from bot.store.records import Kind, Style
from bot.ui import buttons
from bot.ui.card import Card, File, Look, note, with_chart
from bot.ui.text import lines, player, small
from wordle.catalogue import Catalogue, translatable
from wordle.render.charts import draw_distribution
from wordle.render.sentences import distribution_alt

_TITLES = {Kind.DAILY: translatable("Daily"), Kind.CHANNEL: translatable("Channel games")}
_NYT_TITLE = translatable("New York Times")


def statistics(name: str, tallies: Tallies, look: Look, *, has_daily: bool) -> Card:
    titled = {_TITLES[kind]: tally for kind, tally in tallies.by_kind.items()} | {_NYT_TITLE: tallies.nyt}
    played = {title: tally for title, tally in titled.items() if tally.played}
    if not played:
        say = look.private
        nothing = say("{name} has no statistics here yet. Races and challenges don't count.", name=player(name, say))
        if has_daily:
            return note(
                lines(nothing, say("Finish today's `/daily`, or a game from `/wordle start`.")),
                buttons.todays_daily(say),
            )
        return note(lines(nothing, say("Finish a game from `/wordle start`.")), buttons.new_game(say))
    say = look.public
    heading = f"### {say('Stats for {name}', name=player(name, say))}"
    card = Card([heading, *(_tally(title, tally, say) for title, tally in played.items())], public=True)
    series = {say(title): tally.distribution for title, tally in played.items()}
    draw = partial(draw_distribution, series, say, contrast=look.style == Style.CONTRAST)
    return with_chart(card, File("stats.png", draw, distribution_alt(series, say)), look.style)


def _tally(title: str, tally: Tally, say: Catalogue) -> str:
    # Translators: said of results that players pasted, which the bot cannot check.
    caveat = f" · {say('self-reported')}" if title == _NYT_TITLE else ""
    points = say("Points **{points}**", points=tally.points) if tally.points is not None else ""
    mean = say("Guesses per win **{mean}**", mean=say.number(tally.mean_guesses, 2)) if tally.wins else ""
    won_in = [
        # Translators: {wins} is how many games were won in that many guesses.
        say.plural("{count} guess: {wins}", "{count} guesses: {wins}", guesses, wins=wins)
        for guesses, wins in enumerate(tally.distribution, 1)
        if wins
    ]
    return lines(
        f"**{say(title)}**{caveat}",
        say("Played **{played}** · Won **{share}**", played=tally.played, share=say.percent(tally.wins / tally.played)),
        say("Current streak **{current}** · Best **{best}**", current=tally.streak.current, best=tally.streak.best),
        " · ".join(filter(None, [points, mean])),
        small(say("Wins by number of guesses")) if won_in else "",
        small(*won_in),
    )
