"""`wordle-bot play` and `wordle-bot repl`."""

import code
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from random import Random

import click

from bot.cli.game_options import (
    answers_option,
    column_option,
    difficulty_option,
    guesses_option,
    language_option,
    load_lexicon,
)
from wordle import terminal
from wordle.errors import IllegalGuess
from wordle.game import Difficulty, Game, Mode, Rules
from wordle.lexicon import LENGTHS, Lexicon, letters_of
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
@language_option
@answers_option
@guesses_option
@column_option
def play(
    difficulty: Difficulty,
    length: int | None,
    boards: int | None,
    mode: Mode,
    chosen: tuple[str, ...],
    seed: int | None,
    language: str,
    answers: Path | None,
    guesses: Path | None,
    column: str | None,
) -> None:
    """Play a game in the terminal.

    Type ! for a nudge, ? for words that fit, and ?? for the best move.
    """
    try:
        if chosen and length is None and (letters := len(letters_of(chosen[0], language=language))) in LENGTHS:
            length = letters
        lexicon = load_lexicon(answers, guesses, length, language, column)
        secrets = tuple(map(lexicon.read, chosen or ()))
    except IllegalGuess as error:
        raise click.BadParameter(explain(error, language=language), param_hint="--answer") from None
    rules = Rules(difficulty, lexicon.length, (len(secrets) or 1) if boards is None else boards, mode, language)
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
    """A chosen answer may be any accepted word, and then hints must draw on them all."""
    return lexicon if set(secrets) <= set(lexicon.answers) else lexicon.widened


@click.command()
@language_option
@answers_option
@guesses_option
@column_option
def repl(language: str, answers: Path | None, guesses: Path | None, column: str | None) -> None:
    """Open Python, where typing a word plays it.

    This is the same as typing `from wordle import *` at Python's own prompt.
    """
    _allow_line_editing()
    names = start(load_lexicon(answers, guesses, 5, language, column))
    code.interact(banner="", local={"__name__": "__main__", **names}, exitmsg="")


def _allow_line_editing() -> None:
    if sys.stdin and sys.stdin.isatty():
        with suppress(ImportError):  # Windows has none, and needs none
            import_module("readline")  # loading it is enough
