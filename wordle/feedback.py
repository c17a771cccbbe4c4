"""Score a guess, and find the words that fit some rows."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

GREEN, YELLOW, GREY = "g", "y", "b"


class Row(NamedTuple):
    """A guess and its colours, such as `Row("crane", "bbybg")`."""

    word: str
    colours: str

    @property
    def solved(self) -> bool:
        return self.colours == GREEN * len(self.word)


def score(guess: str, answer: str) -> str:
    """Colour each letter of a guess: greens first, then yellows from the letters left over."""
    left_over = [wanted for letter, wanted in zip(guess, answer, strict=True) if letter != wanted]
    colours = ""
    for letter, wanted in zip(guess, answer, strict=True):
        if letter == wanted:
            colours += GREEN
        elif letter in left_over:
            left_over.remove(letter)
            colours += YELLOW
        else:
            colours += GREY
    return colours


def partition(guess: str, words: Iterable[str]) -> dict[str, list[str]]:
    """Group words by the colours that a guess would get if each were the answer."""
    groups: dict[str, list[str]] = {}
    for word in words:
        groups.setdefault(score(guess, word), []).append(word)
    return groups


def candidates(words: Iterable[str], rows: Iterable[Row]) -> tuple[str, ...]:
    """The words that would have produced these rows, in the order given."""
    left = tuple(words)
    for row in rows:
        left = _fitting(left, row)
    return left


@lru_cache(maxsize=512)  # a simulation meets the same first rows in game after game
def _fitting(words: tuple[str, ...], row: Row) -> tuple[str, ...]:
    guess, colours = row
    # A quick test before scoring: of the guess's letters, a word that fits has exactly the green and yellow ones.
    shared_with = frozenset(guess).intersection
    coloured = {letter for letter, colour in zip(guess, colours, strict=True) if colour != GREY}
    return tuple(word for word in words if shared_with(word) == coloured and score(guess, word) == colours)
