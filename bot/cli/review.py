"""`wordle-bot review`."""

import json
from functools import cache

import click

from bot.cli.game_options import WordSource, difficulty_option, json_option, word_list_options
from wordle.advice import PATIENT_SECONDS
from wordle.console import show_review, system_catalogue, wrapped
from wordle.elsewhere import may_be_lost, read_game
from wordle.errors import UnknownWord
from wordle.game import Difficulty
from wordle.lexicon import Lexicon
from wordle.render.elsewhere import assumed_answer
from wordle.render.refusals import explain

_TURN_FIELDS = ("word", "before", "after", "skill", "luck", "better", "proven", "cut_short")


@click.command()
@click.argument("words", metavar="WORD...", nargs=-1)
@click.option("--answer", metavar="WORD", help="The game's answer. By default, the last word.")
@difficulty_option
@json_option
@word_list_options
def review(
    words: tuple[str, ...], answer: str | None, difficulty: Difficulty, as_json: bool, source: WordSource
) -> None:
    """Learn from a game played anywhere.

    Give the words in the order that they were played, and --answer if the game was lost:

    \b
        wordle-bot review crane moist light
    """

    @cache
    def lists(length: int) -> Lexicon:
        lexicon = source.load(length)
        return lexicon if source.answers else lexicon.likely  # a file is taken to be that game's own list

    typed = " ".join(words)
    try:
        game, _ = read_game(typed, answer, lists, difficulty, source.language)
    except UnknownWord as error:
        raise click.BadParameter(explain(error, language=source.language), param_hint="the answer") from None
    lexicon = lists(game.rules.length)  # without the answer added, so that the stored moves still apply
    if as_json:
        from wordle import solver  # loads NumPy

        ratings = solver.review(game, lexicon, deadline=PATIENT_SECONDS)
        turns = [{name: getattr(turn, name) for name in _TURN_FIELDS} for turn in ratings]
        click.echo(json.dumps({"answer": game.secrets[0], "turns": turns}))
    else:
        say = system_catalogue()
        if may_be_lost(game, typed, answer):
            click.echo(wrapped(assumed_answer(game, say)))
        click.echo(show_review(game, lexicon, say))
