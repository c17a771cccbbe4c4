"""The game at Python's prompt, where showing a word plays it: the word's `repr` is the move."""

import builtins
import keyword
import os
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path

from wordle._console import standing, whole_board
from wordle.errors import IllegalGuess
from wordle.game import Game, Rules
from wordle.lexicon import Lexicon
from wordle.render.refusals import explain
from wordle.wordfile import read_words

_PYTHONS_OWN = frozenset((*keyword.kwlist, *dir(builtins)))

_OPENING = """\
Wordle: find the word of 5 letters in 6 guesses. Type a word, such as crane.
Python's own words (raise, print, range...) are played in capitals: RAISE.
A NameError means that the word is not in the list. Type wordle for a new game."""


class _Move:
    def __init__(self, make: Callable[..., str], *words: str) -> None:
        self._make, self._words = make, words

    def __repr__(self) -> str:
        return self._make(*self._words)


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
    moves = {word: _Move(table.play, word) for word in lexicon.guesses}
    print(_OPENING)
    return {"wordle": _Move(table.restart)} | {name: moves[word] for name, word in _spellings(lexicon).items()}


@lru_cache(maxsize=1)
def _spellings(lexicon: Lexicon) -> dict[str, str]:
    """The word that each name plays. The package's hook passes only five letters, which leaves out GRÜSSE."""
    spelt = {spell(word): word for spell in (str.lower, str.capitalize, str.upper) for word in lexicon.guesses}
    return {name: word for name, word in spelt.items() if len(name) == 5 and name not in _PYTHONS_OWN}


@cache
def _lexicon() -> Lexicon:
    paths = os.environ.get("WORDLE_ANSWERS"), os.environ.get("WORDLE_GUESSES")
    return Lexicon.load(5, *(read_words(Path(path)).words if path else None for path in paths))
