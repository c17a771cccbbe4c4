"""A player's statistics."""

from functools import partial
from statistics import fmean

from bot.service.stats import AlreadyPosted, Form, Record, Statistics, Tally
from bot.store.records import Kind, Place, Request, Style
from bot.ui import actions, buttons
from bot.ui.card import Button, Card, File, Look, note
from bot.ui.refusals import word_refusals
from bot.ui.text import lines, player, small
from wordle.catalogue import Catalogue, translatable
from wordle.lessons import Mistake
from wordle.render.charts import draw_distribution
from wordle.render.sentences import distribution_alt, skills_in_words

_TITLES = {Kind.DAILY: translatable("Daily"), Kind.CHANNEL: translatable("Channel games")}
_NYT_TITLE = translatable("New York Times")
# Each has a name, which follows "Top mistake:", and advice.
_MISTAKES = {
    Mistake.WEAK_OPENER: (
        translatable("a weak first guess"),
        translatable("Start with a word whose letters are common and all different."),
    ),
    Mistake.MISSED_LAST_WORD: (
        translatable("missing the only word left"),
        translatable("When the clues are many, look for a word that fits them all."),
    ),
    Mistake.WASTED_GUESS: (
        translatable("a guess that could tell nothing new"),
        translatable("Try a new letter, or a yellow one in a new place."),
    ),
    Mistake.TRAP: (
        translatable("trying lookalikes one by one"),
        translatable("When words differ in one letter, test several of those letters in one guess."),
    ),
    Mistake.IGNORED_CLUE: (
        translatable("ignoring a clue"),
        translatable("Check each guess against the rows above it before you play it."),
    ),
    Mistake.WEAK_GUESS: (
        translatable("a guess that rules out too few words"),
        translatable("Think of a few words that fit, and test the letters in which they differ."),
    ),
}

word_refusals({AlreadyPosted: translatable("You have already posted these stats. Use `/stats` again for newer ones.")})


def stats_card(player_id: int, name: str, statistics: Statistics, caller: Request, look: Look, *, public: bool) -> Card:
    titled = {_TITLES[kind]: tally for kind, tally in statistics.by_kind.items()} | {_NYT_TITLE: statistics.nyt}
    played = {title: tally for title, tally in titled.items() if tally.played}
    if not played:
        return _nothing_yet(name, caller.place, look.private, is_own=player_id == caller.player_id)
    say, form = look.public if public else look.private, statistics.form
    heading = lines(
        f"### {say('Stats for {name}', name=player(name, say))}",
        _record(statistics.record, caller.name if public else None, name, say) if statistics.record else "",
    )

    def blocks(*, in_words: bool) -> list[str]:
        tallies = (
            lines(_tally(title, tally, say), _wins(tally, say) if in_words else "") for title, tally in played.items()
        )
        return [heading, *filter(None, [_form(form, say, in_words=in_words)]), *tallies]

    # Translators: a button that shows a private message to the whole channel.
    post = (
        []
        if public or caller.place == Place.DM
        else [Button(say("Post in channel"), actions.PostStats(player_id, name))]
    )
    if look.style == Style.TEXT:
        return Card(blocks(in_words=True), post, public=public)
    series = {say(title): tally.distribution for title, tally in played.items()}
    draw = partial(draw_distribution, series, say, contrast=look.style == Style.CONTRAST, skills=form.skills)
    chart = File("stats.png", draw, distribution_alt(series, say, skills=form.skills))
    return Card(blocks(in_words=False), post, public=public, file=chart, fallback=blocks(in_words=True))


def _nothing_yet(name: str, place: Place, say: Catalogue, *, is_own: bool) -> Card:
    nothing = say("{name} has no statistics here yet. Races and challenges don't count.", name=player(name, say))
    if not is_own:
        return note(nothing)
    if place == Place.SERVER:
        return note(
            lines(nothing, say("Finish today's `/daily`, or a game from `/wordle start`.")), buttons.todays_daily(say)
        )
    return note(lines(nothing, say("Finish a game from `/wordle start`.")), buttons.new_game(say))


def _record(record: Record, caller: str | None, rival: str, say: Catalogue) -> str:
    """A private card has no `caller`, since it speaks to them."""
    # Translators: stands for the reader's name, before a number of games.
    own = say("You") if caller is None else player(caller, say)
    # Translators: before the number of dailies in which two players scored the same.
    names = own, player(rival, say), say("Tied")
    counts = (
        f"{name} **{say.number(count)}**"
        for name, count in zip(names, (record.won, record.lost, record.drawn), strict=True)
    )
    return lines(" · ".join(counts), small(say("Who scored more, daily by daily")))


def _form(form: Form, say: Catalogue, *, in_words: bool) -> str:
    withheld = small(say("Skill leaves out open puzzles.")) if form.withholds else ""
    if not form.skills:
        return withheld
    mean = say.plural(
        "Skill **{skill}** in {count} rated daily",
        "Skill **{skill}** over the last {count} dailies",
        len(form.skills),
        skill=say.number(fmean(form.skills), 1),
    )
    each = small(skills_in_words(form.skills, say)) if in_words else ""
    return lines(mean, each, _mistake(*form.mistake, say) if form.mistake else "", withheld)


def _mistake(mistake: Mistake, games: int, say: Catalogue) -> str:
    name, advice = _MISTAKES[mistake]
    most = say.plural(
        "Top mistake: **{mistake}** ({count} game)",
        "Top mistake: **{mistake}** ({count} games)",
        games,
        mistake=say(name),
    )
    return lines(most, small(say(advice)))


def _tally(title: str, tally: Tally, say: Catalogue) -> str:
    # Translators: said of results that players pasted, which the bot cannot check.
    caveat = f" · {say('self-reported')}" if title == _NYT_TITLE else ""
    points = say("Points **{points}**", points=tally.points) if tally.points is not None else ""
    mean = say("Guesses per win **{mean}**", mean=say.number(tally.mean_guesses, 2)) if tally.wins else ""
    return lines(
        f"**{say(title)}**{caveat}",
        small(
            say(
                "Played **{played}** · Won **{share}**",
                played=tally.played,
                share=say.percent(tally.wins / tally.played),
            ),
            points,
        ),
        small(
            say("Current streak **{current}** · Best **{best}**", current=tally.streak.current, best=tally.streak.best)
        ),
        small(mean),
    )


def _wins(tally: Tally, say: Catalogue) -> str:
    won_in = [
        # Translators: {wins} is how many games were won in that many guesses.
        say.plural("{count} guess: {wins}", "{count} guesses: {wins}", guesses, wins=wins)
        for guesses, wins in enumerate(tally.distribution, 1)
        if wins
    ]
    return lines(small(say("Wins by number of guesses")) if won_in else "", small(*won_in))
