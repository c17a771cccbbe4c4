"""`wordle-bot hint`."""

import json
from pathlib import Path

import click

from bot.cli.game_options import (
    answers_option,
    budget_option,
    difficulty_option,
    forgive_encodings,
    guesses_option,
    json_option,
    load_lexicon,
)
from wordle._console import suggestion, wrapped
from wordle.advice import Advice
from wordle.errors import BadRow, NothingFits
from wordle.feedback import Row, candidates
from wordle.game import Difficulty, Position, Rules
from wordle.hinting import words_left
from wordle.lexicon import Lexicon
from wordle.pasted import read_row
from wordle.render._phrases import count
from wordle.render.refusals import explain

_MOST_WORDS_SHOWN = 200


@click.command()
@click.argument("typed", metavar="[WORD:COLOURS]...", nargs=-1)
@difficulty_option
@budget_option(2.0, "How long to search for the best move.")
@json_option
@answers_option
@guesses_option
def hint(
    typed: tuple[str, ...],
    difficulty: Difficulty,
    budget: float,
    as_json: bool,
    answers: Path | None,
    guesses: Path | None,
) -> None:
    """Get help with a game played anywhere.

    Give each row so far, with g for green, y for yellow and b for grey:

    \b
        wordle-bot hint crane:bbybg salty:bgybb

    Colours may also be typed as ..y.g or 00102, or pasted as squares.
    """
    forgive_encodings()
    lexicon = load_lexicon(answers, guesses, len(read_row(typed[0]).word) if typed else None)
    position = _read_position(typed, Rules(difficulty, lexicon.length), lexicon)
    words = _words_that_fit(position, lexicon)
    advice = None
    if not position.over:
        from wordle.solver import best_move  # loads NumPy

        advice = best_move(position, lexicon, budget)
    click.echo(_as_json(words, advice) if as_json else _as_text(words, advice, position))


def _read_position(typed: tuple[str, ...], rules: Rules, lexicon: Lexicon) -> Position:
    """The words need not be in the list, nor obey the difficulty: another game has accepted them."""
    rows: list[Row] = []
    for text in typed:
        row = read_row(text, lexicon.alphabet)
        if len(row.word) != rules.length:
            raise BadRow(text, f"every word must have {rules.length} letters, like the first")
        if rows and rows[-1].solved:
            raise BadRow(text, "the row before it won the game")
        if len(rows) == rules.turns:
            raise BadRow(text, f"a game has at most {rules.turns} rows")
        rows.append(row)
    return Position(rules, (tuple(rows),))


def _words_that_fit(position: Position, lexicon: Lexicon) -> tuple[str, ...]:
    if position.won:  # whether or not our lists know the word
        return position.guesses[-1:]
    try:
        return words_left(position.boards[0], lexicon)
    except NothingFits as error:
        others = candidates(lexicon.widened.answers, position.boards[0])
        if not others:
            raise
        # Another game's answers are not ours, so the colours may well be right.
        click.echo(explain(error), err=True)
        click.echo(f"If they are right, the answer may be a word that is only a guess here: {_some(others)}", err=True)
        raise click.exceptions.Exit(2) from None


def _as_json(words: tuple[str, ...], advice: Advice | None) -> str:
    move = {"best": None, "total": None, "proven": False}
    found = {"best": advice.word, "total": advice.total, "proven": advice.proven} if advice else move
    return json.dumps({"candidates": words, **found})


def _as_text(words: tuple[str, ...], advice: Advice | None, position: Position) -> str:
    fitting = f"{count(len(words), 'word')} {'fits' if len(words) == 1 else 'fit'}: {_some(words)}"
    ending = "The game is won." if position.won else "No turns are left."
    return f"{wrapped(fitting)}\n\n{suggestion(advice, position) if advice else ending}"


def _some(words: tuple[str, ...]) -> str:
    more = len(words) - _MOST_WORDS_SHOWN
    return " ".join(words[:_MOST_WORDS_SHOWN]) + (f" and {more:,} more" if more > 0 else "")
