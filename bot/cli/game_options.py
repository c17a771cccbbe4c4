"""What the game commands share: their options, and the word lists that those choose."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from wordle.file_errors import BadLocalFile
from wordle.game import Difficulty
from wordle.language import LANGUAGES, language_for
from wordle.lexicon import Lexicon, default_length
from wordle.wordfile import english_guesses_note, read_words

_LONGEST_BUDGET = 86_400

_Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


def _list_option(name: str, help: str) -> _Decorator:
    setting = f"WORDLE_{name.upper()}"
    return click.option(
        f"--{name}",
        metavar="FILE",
        type=click.Path(path_type=Path, readable=False),  # the reader words each way that a file can be wrong
        default=lambda: os.environ.get(setting) or None,  # `ctx.invoke` would ignore an `envvar`
        help=f"{help} By default {setting}, or else the shipped list.",
    )


answers_option = _list_option("answers", "The words that may be the answer.")
guesses_option = _list_option("guesses", "The words accepted besides the answers.")
language_option = click.option(
    "--language",
    metavar="CODE",
    type=click.Choice(list(LANGUAGES), case_sensitive=False),
    default="en",
    show_default=True,
    help=f"The language of the words: {', '.join(LANGUAGES)}.",
)
column_option = click.option(
    "--column", metavar="NAME", help="Which column of a table holds the words, by its name or number."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
difficulty_option = click.option(
    "--difficulty",
    type=click.Choice([difficulty.value for difficulty in Difficulty], case_sensitive=False),
    default=Difficulty.NORMAL.value,
    show_default=True,
    help="Hard: use every letter found. Ultra: fit every clue.",
)


def budget_option(default: float | None, help: str) -> _Decorator:
    def check(ctx: click.Context, param: click.Parameter, seconds: float | None) -> float | None:
        if seconds is not None and not 0 < seconds <= _LONGEST_BUDGET:  # click's own range lets "nan" through
            raise click.BadParameter(f"give more than 0 seconds, and at most {_LONGEST_BUDGET:,}.")
        return seconds

    return click.option(
        "--budget", metavar="SECONDS", type=float, default=default, show_default=True, callback=check, help=help
    )


def load_lexicon(
    answers: Path | None, guesses: Path | None, length: int | None, language: str = "en", column: str | None = None
) -> Lexicon:
    """Without a length: five letters, or if the answers have no such word, their commonest length."""
    files = {path: read_words(path, language=language, column=column) for path in (answers, guesses) if path}
    if length is None:
        length = default_length(map(language_for(language).fold, files[answers].words) if answers else None)
    for file in files.values():
        if not file.kept(length):
            raise BadLocalFile(file.path, f"has no words of {length} letters", "Use another list, or another length")
        if file.left_out(length):
            click.echo(file.summary(length), err=True)
    if answers and not guesses and (note := english_guesses_note(files[answers])):
        click.echo(f"{note} Set --language, or give your own with --guesses.", err=True)
    answer_words, guess_words = (files[path].words if path else None for path in (answers, guesses))
    return Lexicon.load(length, answer_words, guess_words, language)
