"""`wordle-bot hint`."""

import json

import click

from bot.cli.game_options import WordSource, budget_option, difficulty_option, json_option, word_list_options
from wordle.advice import PATIENT_SECONDS, Advice
from wordle.console import system_catalogue, wrapped
from wordle.elsewhere import Fitting, fitting_words, read_position
from wordle.game import Difficulty, Position, Rules
from wordle.lexicon import Lexicon
from wordle.render.elsewhere import elsewhere_hint, unknown_guesses

_MOST_WORDS_SHOWN = 60


@click.command()
@click.argument("typed", metavar="[WORD:COLOURS]...", nargs=-1)
@click.option(
    "--likely/--no-likely",
    default=None,
    help="Allow for the answers that another game is likely to have, or only for this bot's own. "
    "Likely is the default, unless there is a list of --answers.",
)
@difficulty_option
@budget_option(None, "The longest to search for the best move. By default, the work of a budget of 2.")
@json_option
@word_list_options
def hint(
    typed: tuple[str, ...],
    likely: bool | None,
    difficulty: Difficulty,
    budget: float | None,
    as_json: bool,
    source: WordSource,
) -> None:
    """Get help with a game played anywhere.

    Give each row so far, with g for green, y for yellow and b for grey:

    \b
        wordle-bot hint crane:bbybg salty:bgybb

    Colours may also be typed as ..y.g or 00102, or pasted as squares.
    """
    wider = not source.answers if likely is None else likely  # a file is taken to be that game's own list

    def lists(length: int | None) -> Lexicon:
        lexicon = source.load(length)
        return lexicon.likely if wider else lexicon

    if typed:
        position, lexicon = read_position(" ".join(typed), lists, difficulty, source.language)
    else:
        lexicon = lists(None)
        position = Position(Rules(difficulty, lexicon.length, language=source.language), ((),))
    fitting = fitting_words(position, lexicon)
    advice = None
    if not position.over:
        from wordle.solver import best_move  # loads NumPy

        if budget is None:
            advice = best_move(position, fitting.lexicon, deadline=PATIENT_SECONDS)
        else:
            advice = best_move(position, fitting.lexicon, budget)
    if not (fitting.words or likely):  # scripts rely on status 2 and empty standard output when no answer fits
        click.echo(_as_text(fitting, advice), err=True)
        raise click.exceptions.Exit(2)
    if as_json and fitting.unknown:
        click.echo("\n".join(unknown_guesses(fitting, system_catalogue())), err=True)
    click.echo(_as_json(fitting, advice) if as_json else _as_text(fitting, advice))


def _as_json(fitting: Fitting, advice: Advice | None) -> str:
    return json.dumps(
        {
            "candidates": fitting.lexicon.language.sorted(fitting.words),
            "best": advice.word if advice else None,
            "total": advice.total if advice else None,
            "proven": advice.proven if advice else False,
            "others": fitting.others,
            "withheld": fitting.withheld,
            "cut_short": advice.cut_short if advice else False,
        }
    )


def _as_text(fitting: Fitting, advice: Advice | None) -> str:
    text = elsewhere_hint(fitting, advice, system_catalogue(), most=_MOST_WORDS_SHOWN)
    return "\n\n".join(map(wrapped, text.paragraphs))
