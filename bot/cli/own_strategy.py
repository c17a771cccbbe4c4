"""A user's own strategy for `wordle-bot simulate`, with its mistakes put in plain words."""

import sys
import traceback
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from importlib import import_module
from pathlib import Path
from random import Random

import click

from wordle.errors import IllegalGuess
from wordle.feedback import Row
from wordle.game import Position
from wordle.lexicon import Lexicon
from wordle.render.refusals import explain
from wordle.strategies import Strategy


class _BadStrategy(click.ClickException):
    exit_code = 2


def load_strategy(name: str) -> Strategy:
    """The function that `MODULE:FUNCTION` names. The module is looked for in the current folder first."""
    function = _find(name)

    def checked(position: Position, lexicon: Lexicon, rng: Random) -> Generator[str, str, None]:
        with _reporting_errors(name):
            moves = function(position, lexicon, rng)
        if not isinstance(moves, Generator):
            raise _BadStrategy(f"{name} must be a generator: write `colours = yield word` for each guess.")
        colours = ""
        with closing(moves):
            while True:
                with _reporting_errors(name):
                    try:
                        typed = moves.send(colours) if colours else next(moves)
                    except StopIteration:
                        return
                word = _legal_word(typed, name, position, lexicon)
                colours = yield word
                position = Position(position.rules, ((*position.boards[0], Row(word, colours)),))

    return checked


def _find(name: str) -> Strategy:
    path, _, function_name = name.rpartition(":")
    module_name = ".".join(Path(path.removesuffix(".py")).parts)  # tab completion gives mine.py, not mine
    if not (module_name and function_name) or module_name.startswith((".", "/")):
        raise _BadStrategy("Give a strategy as MODULE:FUNCTION, such as mine:play for mine.py in the current folder.")
    sys.path.insert(0, str(Path.cwd()))
    with _reporting_errors(f"Importing {module_name}"):
        try:
            module = import_module(module_name)
        except ModuleNotFoundError as error:
            if not f"{module_name}.".startswith(f"{error.name}."):
                raise  # the module exists, but one that it imports is missing
            raise _BadStrategy(f"There is no module {module_name} in {Path.cwd()}, and none is installed.") from None
    function: Strategy | None = getattr(module, function_name, None)
    if not callable(function):
        raise _BadStrategy(f"{getattr(module, '__file__', None) or module_name} has no function {function_name}.")
    return function


def _legal_word(typed: object, name: str, position: Position, lexicon: Lexicon) -> str:
    after = " after " + " ".join(map(":".join, position.boards[0])) if position.guesses else ""
    if not isinstance(typed, str):
        raise _BadStrategy(f"{name} yielded a {type(typed).__name__}{after}. It must yield one word.")
    try:
        position.check(word := lexicon.read(typed))
    except IllegalGuess as error:
        cause = explain(error, language=position.rules.language)
        raise _BadStrategy(f"{name} played {typed[:40]!r}{after}, which is not allowed. {cause}") from None
    return word


@contextmanager
def _reporting_errors(who: str) -> Iterator[None]:
    try:
        yield
    except _BadStrategy:
        raise
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        theirs = [frame for frame in frames if Path(frame.filename).is_relative_to(Path.cwd())]
        lines = [f" ({Path(each.filename).name}, line {each.lineno})" for each in theirs if each.filename != __file__]
        raise _BadStrategy(f"{who} raised {type(error).__name__}{lines[-1] if lines else ''}: {error}") from None
