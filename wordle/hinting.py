"""Quick hints. They see rows and word lists, never a secret, so games that look alike get the same hint."""

from collections import Counter
from collections.abc import Sequence

from wordle.errors import NothingFits
from wordle.feedback import Row, candidates, partition
from wordle.game import Position
from wordle.lexicon import Lexicon

_MOST_RANKED_EXACTLY = 100  # words; an exact ranking scores every pair


def words_left(rows: Sequence[Row], lexicon: Lexicon) -> tuple[str, ...]:
    """The answers that fit these rows, sorted. Raises `NothingFits` for the first row that leaves none."""
    left = lexicon.answers
    for index, row in enumerate(rows):
        left = candidates(left, [row])
        if not left:
            raise NothingFits(index, *row)
    return left


def barred_word_fits(rows: Sequence[Row], lexicon: Lexicon) -> bool:
    """Whether a word that is accepted, but never suggested, fits these rows."""
    return bool(candidates(lexicon.barred & lexicon.guesses, rows))


def most_telling(words: Sequence[str]) -> list[str]:
    """Order candidates by how well each, as a guess, tells the others apart."""
    holding = Counter(letter for word in words for letter in set(word))
    placed = Counter(tile for word in words for tile in enumerate(word))
    letter_worth = {letter: _evenness(count, len(words)) for letter, count in holding.items()}
    tile_worth = {tile: _evenness(count, len(words)) for tile, count in placed.items()}

    def worth(word: str) -> int:
        return sum(map(letter_worth.__getitem__, set(word))) + sum(map(tile_worth.__getitem__, enumerate(word)))

    ranked = sorted(words, key=worth, reverse=True)
    if len(words) <= _MOST_RANKED_EXACTLY:
        ranked.sort(key=lambda word: len(partition(word, words)), reverse=True)
    return ranked


def worth_trying(words: Sequence[str], lexicon: Lexicon, most: int) -> list[str]:
    """Up to `most` of the candidates: the everyday ones that narrow it down most, then the commonest of the rest."""
    everyday = set(lexicon.everyday).intersection(words)
    return list(dict.fromkeys((*most_telling(sorted(everyday)), *lexicon.commonest_first(words))))[:most]


def telling_letters(position: Position, words: Sequence[str]) -> list[tuple[str, int]]:
    """Untried letters, each with how many candidates hold it. The one that splits them most evenly is first."""
    tried = set("".join(position.guesses))
    holding = Counter(letter for word in words for letter in set(word) - tried)
    return sorted(holding.items(), key=lambda item: (-_evenness(item[1], len(words)), -item[1], item[0]))


def _evenness(some: int, total: int) -> int:
    """Largest when `some` is half of the total."""
    return some * (total - some)
