"""What the game commands share: their options, and the word lists that those choose."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Any

import click

from wordle.file_errors import BadLocalFile
from wordle.game import Difficulty
from wordle.language import LANGUAGES, language_for
from wordle.lexicon import LENGTHS, Lexicon, default_length, letters_of
from wordle.wordfile import english_guesses_note, read_words

_LONGEST_BUDGET = 86_400

_Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


@dataclass(frozen=True)
class WordSource:
    """Where a command's words come from."""

    answers: Path | None
    guesses: Path | None
    language: str = "en"
    column: str | None = None

    def load(self, length: int | None = None) -> Lexicon:
        """The length is five by default, or the answers' commonest if they have no five-letter word."""
        paths = self.answers, self.guesses
        files = {path: read_words(path, language=self.language, column=self.column) for path in paths if path}
        answers, guesses = (files[path] if path else None for path in paths)
        if length is None:
            length = default_length(map(language_for(self.language).fold, answers.words) if answers else None)
        for file in files.values():
            if not file.kept(length):
                raise BadLocalFile(
                    file.path, f"has no words of {length} letters", "Use another list, or another length"
                )
            if file.left_out(length):
                click.echo(file.summary(length), err=True)
        if answers and not guesses and (note := english_guesses_note(answers)):
            click.echo(f"{note} Set --language, or give your own with --guesses.", err=True)
        own_answers, own_guesses = (file.words if file else None for file in (answers, guesses))
        meanings = answers.meanings if answers else None
        return Lexicon.load(length, own_answers, own_guesses, self.language, meanings=meanings)

    def length_of(self, typed: Sequence[str]) -> int | None:
        """The length of the first word, if there is one and a game can have that length."""
        length = len(letters_of(typed[0], language=self.language)) if typed else None
        return length if length in LENGTHS else None


def _file_option(name: str, help: str) -> _Decorator:
    setting = f"WORDLE_{name.upper()}"
    return click.option(
        f"--{name}",
        metavar="FILE",
        type=click.Path(path_type=Path, readable=False),  # `read_words` gives the clearer message
        default=lambda: os.environ.get(setting) or None,  # `ctx.invoke` would ignore an `envvar`
        help=f"{help} By default {setting}, or else the shipped list.",
    )


def word_list_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the four options that choose the words. The command gets them as one argument, `source`."""

    @click.option(
        "--language",
        metavar="CODE",
        type=click.Choice(list(LANGUAGES), case_sensitive=False),
        default="en",
        show_default=True,
        help=f"The language of the words: {', '.join(LANGUAGES)}.",
    )
    @_file_option("answers", "The words that may be the answer.")
    @_file_option("guesses", "The words accepted besides the answers.")
    @click.option("--column", metavar="NAME", help="Which column of a table holds the words, by its name or number.")
    @wraps(command)
    def with_source(language: str, answers: Path | None, guesses: Path | None, column: str | None, **rest: Any) -> None:
        command(source=WordSource(answers, guesses, language, column), **rest)

    return with_source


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
