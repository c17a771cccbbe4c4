"""`wordle-bot play` and `wordle-bot repl`."""

import code
import sys
from contextlib import suppress
from importlib import import_module
from random import Random

import click

from bot.cli.game_options import WordSource, difficulty_option, word_list_options
from wordle import terminal
from wordle.errors import IllegalGuess
from wordle.game import Difficulty, Game, Mode, Rules
from wordle.lexicon import LENGTHS, Lexicon
from wordle.render.refusals import explain
from wordle.repl import start


@click.command()
@difficulty_option
@click.option("--length", type=click.IntRange(LENGTHS[0], LENGTHS[-1]), help="Letters in a word, 5 by default.")
@click.option("--boards", type=int, metavar="[1|2|4]", help="Words to find at once, 1 by default.")
@click.option(
    "--mode",
    type=click.Choice([mode.value for mode in Mode], case_sensitive=False),
    default=Mode.CLASSIC.value,
    show_default=True,
    help="Adversarial: the word dodges your guesses.",
)
@click.option("--answer", "chosen", metavar="WORD", multiple=True, help="Set the answer, once for each board.")
@click.option("--seed", type=int, metavar="N", help="The same number gives the same game.")
@word_list_options
def play(
    difficulty: Difficulty,
    length: int | None,
    boards: int | None,
    mode: Mode,
    chosen: tuple[str, ...],
    seed: int | None,
    source: WordSource,
) -> None:
    """Play a game in the terminal.

    Type ! for a nudge, ? for words that fit, and ?? for the best move.
    """
    try:
        lexicon = source.load(length or source.length_of(chosen))
        secrets = tuple(map(lexicon.read, chosen))
    except IllegalGuess as error:
        raise click.BadParameter(explain(error, language=source.language), param_hint="--answer") from None
    rules = Rules(difficulty, lexicon.length, (len(secrets) or 1) if boards is None else boards, mode, source.language)
    _allow_line_editing()
    if secrets:
        terminal.play(_chosen_game(rules, secrets), _able_to_hint(lexicon, secrets))
    else:
        terminal.play(Game.start(rules, lexicon, rng=Random(seed)), lexicon)


def _chosen_game(rules: Rules, secrets: tuple[str, ...]) -> Game:
    if rules.mode == Mode.ADVERSARIAL:
        raise click.UsageError("Adversarial mode has no fixed answer. Leave out --answer or --mode.")
    if len(secrets) != rules.boards or len(set(secrets)) != rules.boards:
        raise click.UsageError("Give one --answer for each board, each with a different word.")
    return Game(rules, secrets)


def _able_to_hint(lexicon: Lexicon, secrets: tuple[str, ...]) -> Lexicon:
    """If a chosen answer is not in the answer list, hints must draw on all accepted words."""
    return lexicon if set(secrets) <= set(lexicon.answers) else lexicon.widened.including(secrets)


@click.command()
@word_list_options
def repl(source: WordSource) -> None:
    """Open Python, where typing a word plays it.

    This is the same as typing `from wordle import *` at Python's own prompt.
    """
    _allow_line_editing()
    names = start(source.load(5))
    code.interact(banner="", local={"__name__": "__main__", **names}, exitmsg="")


def _allow_line_editing() -> None:
    if sys.stdin and sys.stdin.isatty():
        with suppress(ImportError):  # Windows has none, and needs none
            import_module("readline")  # importing it turns on line editing
