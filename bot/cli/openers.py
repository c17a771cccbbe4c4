"""`wordle-bot openers`."""

import json

import click

from bot.cli.game_options import WordSource, budget_option, difficulty_option, json_option, word_list_options
from wordle.advice import OpenerRating
from wordle.catalogue import Catalogue
from wordle.console import system_catalogue, wrapped
from wordle.errors import WordleError
from wordle.game import Difficulty
from wordle.lexicon import Lexicon
from wordle.render.advice import stopped_early
from wordle.render.refusals import explain

_FIELDS = ("word", "total", "proven", "cut_short")


@click.command()
@click.argument("typed", metavar="[WORD]...", nargs=-1)
@difficulty_option
@budget_option(20.0, "How long to search each word that is not in the book.")
@json_option
@word_list_options
def openers(typed: tuple[str, ...], difficulty: Difficulty, budget: float, as_json: bool, source: WordSource) -> None:
    """Rank first words, or show the best.

    \b
        wordle-bot openers adieu crane house
    """
    from wordle.solver import rank_openers  # loads NumPy

    say = system_catalogue()
    words = " ".join(typed).replace(",", " ").split()
    lexicon = source.load(source.length_of(words))
    ratings = rank_openers([_read(word, lexicon, say) for word in words], lexicon, difficulty, budget)
    if as_json:
        click.echo(json.dumps([{name: getattr(each, name) for name in _FIELDS} for each in ratings]))
        return
    heading = say.plural(
        "Guesses needed for {count} answer, on average and in all:",
        "Guesses needed for {count} answers, on average and in all:",
        len(lexicon.answers),
    )
    click.echo(wrapped(heading))
    for place, rating in enumerate(ratings, start=1):
        click.echo(f"{place:>2}. {lexicon.language.capitals(rating.word)}  {_figures(rating, say)}")
    if any(rating.cut_short for rating in ratings):
        click.echo(wrapped(stopped_early(say)))


def _read(word: str, lexicon: Lexicon, say: Catalogue) -> str:
    try:
        return lexicon.read(word)
    except WordleError as error:  # among many words, the refusal must say which one it means
        click.echo(f"{word}: {explain(error, say, language=lexicon.language.code)}", err=True)
        raise click.exceptions.Exit(2) from None


def _figures(rating: OpenerRating, say: Catalogue) -> str:
    figures = [] if rating.expected is None else [say.number(rating.expected, 1 if rating.lost is None else 4)]
    if rating.total is not None:
        figures.append(say.number(rating.total))
    if rating.lost and rating.proven:
        figures.append(say.plural("It loses {count} game.", "It loses {count} games.", rating.lost))
    elif rating.lost:
        figures.append(say.plural("It may lose {count} game.", "It may lose {count} games.", rating.lost))
    if not rating.proven:
        figures.append(say("Not exact: the search did not finish."))
    return "  ".join(figures)
