"""Ways to play. A strategy is a generator: it yields a word, and is sent that word's colours."""

from collections.abc import Callable, Generator, Iterable, Iterator
from random import Random

from wordle.errors import IllegalGuess
from wordle.feedback import Row, candidates
from wordle.game import Position
from wordle.lexicon import Lexicon

Strategy = Callable[[Position, Lexicon, Random], Generator[str, str, None]]
"""Called once a game. The position holds the rules, and the rows of any opening words."""


def random(start: Position, lexicon: Lexicon, rng: Random) -> Generator[str, str, None]:
    """Answers at random, with no regard for the colours beyond what the difficulty demands."""
    return _in_turn(_shuffled(lexicon.answers, rng), start)


def sequential(start: Position, lexicon: Lexicon, rng: Random) -> Generator[str, str, None]:
    """The answers in order, with no regard for the colours beyond what the difficulty demands."""
    return _in_turn(lexicon.answers, start)


def filtering(start: Position, lexicon: Lexicon, rng: Random) -> Generator[str, str, None]:
    """The first answer, alphabetically, that fits all rows."""
    words = candidates(lexicon.answers, start.boards[0])
    while words:
        colours = yield words[0]
        words = candidates(words, [Row(words[0], colours)])


def _in_turn(words: Iterable[str], position: Position) -> Generator[str, str, None]:
    # One pass is enough: clues only add up, so a word once refused stays refused.
    for word in words:
        try:
            position.check(word)
        except IllegalGuess:
            continue
        colours = yield word
        position = Position(position.rules, ((*position.boards[0], Row(word, colours)),))


def _shuffled(words: Iterable[str], rng: Random) -> Iterator[str]:
    """The words in random order. It shuffles lazily, since a game seldom needs more than a few."""
    pool = list(words)
    while pool:
        yield pool.pop(rng.randrange(len(pool)))
