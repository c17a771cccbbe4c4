"""The game at Python's prompt, where showing a word plays it: the word's `repr` is the move."""

import builtins
import keyword
import os
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from wordle._console import standing, whole_board
from wordle.errors import IllegalGuess
from wordle.game import Game, Rules
from wordle.lexicon import Lexicon
from wordle.render.refusals import explain
from wordle.wordfile import read_words

_PYTHONS_OWN = frozenset((*keyword.kwlist, *dir(builtins)))

_OPENING = """\
Wordle: find the 5-letter word in 6 guesses. Type a word, such as crane, to play it.
Python's own words (raise, print, range...) are played in capitals: RAISE.
A NameError means that the word is not in the list. Type wordle for a new game."""


class _Move:
    __slots__ = ("_make",)

    def __init__(self, make: Callable[[], str]) -> None:
        self._make = make

    def __repr__(self) -> str:
        return self._make()


class _Table:
    """The one game that all the words play in."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._game = Game.start(Rules(), lexicon)

    def restart(self) -> str:
        self._game = Game.start(Rules(), self._lexicon)
        return f"{whole_board(self._game.position, self._lexicon)}\nA new game. Type a word."

    def play(self, word: str) -> str:
        try:
            self._game = self._game.play(word, self._lexicon)
        except IllegalGuess as error:
            text = explain(error)
        else:
            text = f"{whole_board(self._game.position, self._lexicon)}\n{standing(self._game, self._lexicon)}"
        return f"{text}\nType wordle for a new game." if self._game.position.over else text


def start(lexicon: Lexicon) -> dict[str, object]:
    """Print the opening text, and return the names that play a new game of five letters."""
    table = _Table(lexicon)
    names: dict[str, object] = {"wordle": _Move(table.restart)}
    for word in lexicon.guesses:
        names.update(dict.fromkeys(_spellings(word), _Move(partial(table.play, word))))
    print(_OPENING)
    return names


def _spellings(word: str) -> list[str]:
    return [name for name in (word, word.capitalize(), word.upper()) if len(name) == 5 and name not in _PYTHONS_OWN]


def _star_import(name: str) -> object | None:
    """What the package holds under this name. Only fetching a word starts the game, as `help` reads `__all__` too."""
    if name == "__all__":
        return list(_names())
    return _started()[name] if name in _names() else None


@cache
def _names() -> frozenset[str]:
    return frozenset(name for word in _lexicon().guesses for name in _spellings(word)) | {"wordle"}


@cache
def _started() -> dict[str, object]:
    return start(_lexicon())


@cache
def _lexicon() -> Lexicon:
    paths = os.environ.get("WORDLE_ANSWERS"), os.environ.get("WORDLE_GUESSES")
    return Lexicon.load(5, *(read_words(Path(path).expanduser()).words if path else None for path in paths))
