"""What the terminal game and the REPL game show, in the best form that standard output allows."""

import os
import shutil
import sys
import textwrap
from contextlib import suppress

from wordle.advice import Advice
from wordle.feedback import GREY
from wordle.game import Game, Position
from wordle.lexicon import Lexicon
from wordle.render import ansi
from wordle.render._phrases import count, listed
from wordle.render.advice import outlook, prospects, reason
from wordle.render.squares import UNPLAYED, squares

_WIDEST = 100


def whole_board(position: Position, lexicon: Lexicon) -> str:
    if has_colour():
        tiles = ansi.tiles(position, shutil.get_terminal_size().columns)
        return f"{tiles}\n\n{ansi.keyboard(position, lexicon.alphabet)}\n"
    return "\n".join(plain_row(position, turn) for turn in range(position.rules.turns))


def plain_row(position: Position, turn: int) -> str:
    paint, blank = (squares, UNPLAYED) if _has_emoji() else (str, "_")
    boards = (
        paint(rows[turn].colours) if turn < len(rows) else blank * position.rules.length for rows in position.boards
    )
    return " ".join((*boards, *position.guesses[turn : turn + 1])).upper()


def standing(game: Game, lexicon: Lexicon) -> str:
    """The turns left, or how the game ended."""
    position = game.position
    if not position.over:
        left = f"{count(position.turns_left, 'turn')} left."
        absent = sorted(letter for letter, colour in position.keyboard().items() if colour == GREY)
        return f"{left} Ruled out: {' '.join(absent).upper()}" if absent and not has_colour() else left
    ending = f"You won in {count(len(game.guesses), 'guess')}!" if position.won else f"Out of turns. {reveal(game)}"
    meanings = [f"{word.upper()}: {lexicon.meanings[word]}" for word in game.secrets if word in lexicon.meanings]
    return wrapped(ending, *meanings)


def reveal(game: Game) -> str:
    missed = [game.secrets[board].upper() for board in game.position.unsolved]
    return f"The {'word was' if len(missed) == 1 else 'words were'} {listed(missed)}."


def suggestion(advice: Advice, position: Position) -> str:
    lines = [f"Best move: {advice.word.upper()}. {reason(advice, position)}", outlook(advice, position)]
    if advice.everyday:
        lines.append(f"Best everyday word: {advice.everyday.word.upper()}. {prospects(advice.everyday, position)}")
    return wrapped(*lines)


def wrapped(*lines: str) -> str:
    """A terminal would break a long line in the middle of a word. A pipe gets it whole."""
    if sys.stdout.isatty():
        lines = tuple(textwrap.fill(line, min(shutil.get_terminal_size().columns, _WIDEST)) for line in lines)
    return "\n".join(lines)


def has_colour() -> bool:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR"):
        return False
    from rich.console import Console  # it knows which Windows consoles understand colour codes

    return Console().color_system not in (None, "windows")


def _has_emoji() -> bool:
    with suppress(UnicodeEncodeError):
        return bool(UNPLAYED.encode(sys.stdout.encoding or "utf-8"))
    return False
