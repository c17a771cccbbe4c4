"""The game at Python's prompt, where showing a word plays it: the word's `repr` is the move."""

import builtins
import keyword
import os
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path

from wordle import console
from wordle.catalogue import Catalogue
from wordle.errors import GameOver, IllegalGuess
from wordle.game import Game, Rules
from wordle.lexicon import Lexicon
from wordle.render.refusals import explain
from wordle.wordfile import read_words

_PYTHONS_OWN = frozenset((*keyword.kwlist, *dir(builtins)))
_HINTS = (console.show_nudge, console.show_words, console.show_best_move)


class _Move:
    def __init__(self, make: Callable[..., str], *words: str) -> None:
        self._make, self._words = make, words

    def __repr__(self) -> str:
        return self._make(*self._words)


class _SharedGame:
    """The one game that all the words play in."""

    def __init__(self, lexicon: Lexicon, say: Catalogue) -> None:
        self._lexicon, self._say = lexicon, say
        self._game = Game.start(Rules(), lexicon)
        self._hints_this_turn = 0

    def restart(self) -> str:
        say = self._say
        self._game, self._hints_this_turn = Game.start(Rules(), self._lexicon), 0
        return "\n".join([console.whole_board(self._game.position, self._lexicon), say("A new game. Type a word.")])

    def play(self, word: str) -> str:
        try:
            self._game, self._hints_this_turn = self._game.play(word, self._lexicon), 0
        except IllegalGuess as error:
            return self._with_next_step(explain(error, self._say, language=self._game.rules.language))
        board = console.whole_board(self._game.position, self._lexicon)
        return self._with_next_step(f"{board}\n{console.standing(self._game, self._lexicon, self._say)}")

    def hint(self) -> str:
        """A nudge at first, then a stronger hint for each repeat in the same turn."""
        say = self._say
        if self._game.position.over:
            return self._with_next_step(explain(GameOver(), say))
        give, *stronger = _HINTS[min(self._hints_this_turn, len(_HINTS) - 1) :]
        self._hints_this_turn += 1
        text = give(self._game.position, self._lexicon, say)
        # Translators: hint is typed as it is.
        return "\n".join([text, say("Type hint again for a stronger one.")]) if stronger else text

    def _with_next_step(self, text: str) -> str:
        say = self._say
        # Translators: wordle is typed as it is.
        return "\n".join([text, say("Type wordle for a new game.")]) if self._game.position.over else text


def start(lexicon: Lexicon) -> dict[str, object]:
    """Print the opening text, and return the names that play a new game of five letters."""
    say = console.system_catalogue()
    game = _SharedGame(lexicon, say)
    moves = {word: _Move(game.play, word) for word in lexicon.guesses}
    print(_opening(lexicon, say))
    commands: dict[str, object] = {"wordle": _Move(game.restart), "hint": _Move(game.hint)}
    return commands | {name: moves[word] for name, word in _spellings(lexicon).items()}


def _opening(lexicon: Lexicon, say: Catalogue) -> str:
    example = "crane" if "crane" in lexicon.guesses else lexicon.spelling(lexicon.everyday[0])
    lines = [
        console.goal(Rules(), say),
        # Translators: hint and wordle are typed as they are.
        say("Type a word, such as {word}. Type hint for a hint, or wordle for a new game.", word=example),
        # Translators: leave raise, print, range and RAISE as they are.
        say("Python's own words (raise, print, range...) are played in capitals: RAISE."),
        say("A NameError means that the word is not in the list."),
    ]
    return console.wrapped(*lines)


@lru_cache(maxsize=1)
def _spellings(lexicon: Lexicon) -> dict[str, str]:
    """The word that each name plays: crane, Crane or CRANE, and razón as well as razon."""
    names = {lexicon.spelling(word): word for word in lexicon.guesses} | {word: word for word in lexicon.guesses}
    for spelt, word in list(names.items()):
        capitals = lexicon.language.capitals(spelt)
        names[capitals] = names[capitals[0] + spelt[1:]] = word
    for name in _PYTHONS_OWN:
        names.pop(name, None)
    return names


@cache
def _lexicon() -> Lexicon:
    paths = os.environ.get("WORDLE_ANSWERS"), os.environ.get("WORDLE_GUESSES")
    answers, guesses = (read_words(Path(path)) if path else None for path in paths)
    meanings = answers.meanings if answers else None
    return Lexicon.load(5, answers.words if answers else None, guesses.words if guesses else None, meanings=meanings)
