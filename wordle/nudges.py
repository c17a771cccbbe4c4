"""The gentlest hint: one clue about the words that fit, which names none of them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import accumulate
from typing import NamedTuple

from wordle.feedback import Row
from wordle.hinting import words_left
from wordle.knowledge import gather
from wordle.language import Language, language_for
from wordle.lexicon import Lexicon

_ENDING_LENGTHS = (3, 2)
_MOST_CHOICES = 6
_DECOYS = 2
_SHORTEST_STEM = 4
_WORD = re.compile(r"([^\W_]+)")


class Shape(Enum):
    """The kinds of thing that words can share, the most useful first."""

    ENDING = auto()
    PLACE = auto()
    LETTER = auto()  # a letter, or either of two, is somewhere in the word
    REPEAT = auto()  # some letter comes twice
    CHOICE = auto()  # a place holds one of a few letters


class Feature(NamedTuple):
    shape: Shape
    letters: str = ""
    place: int = 0  # counts from 1
    decoys: int = 0  # how many of a choice's letters fit no word


@dataclass(frozen=True)
class Nudge:
    """A clue about the words that fit. If the rows already spell the word, it has no feature and no meaning."""

    words: int
    feature: Feature | None = None
    sharing: int = 0  # how many of the words have the feature
    meaning: str | None = None  # of the only word, or of one of the last two


def nudge(rows: Sequence[Row], lexicon: Lexicon) -> Nudge:
    """Something about the words that fit one board which its rows do not show. Raises `NothingFits`."""
    words = words_left(rows, lexicon)
    open_places = _open_places(rows, lexicon.length)
    if not open_places:
        return Nudge(len(words))
    feature, sharing = _best_feature(words, rows, open_places, lexicon)
    # Two words that share nothing new are easier to find from a meaning than from a choice of letters.
    by_meaning = len(words) == 1 or (len(words) == 2 and feature.shape == Shape.CHOICE)
    meaning = next(filter(None, map(lexicon.meanings.get, words)), None) if by_meaning else None
    hidden = meaning and _without(meaning, words, lexicon.language)
    if meaning and hidden == meaning:
        return Nudge(len(words), meaning=meaning)
    # A meaning with words blanked out may say little, so add the feature.
    return Nudge(len(words), feature, sharing, hidden)


def _best_feature(
    words: Sequence[str], rows: Sequence[Row], open_places: list[int], lexicon: Lexicon
) -> tuple[Feature, int]:
    """A feature, and how many of the words have it."""
    feature, sharing = _commonest_feature(words, rows, open_places)
    spells_a_word = len(open_places) == 1
    if sharing > len(words) / 2 and not spells_a_word:
        return feature, sharing
    choice = _choice(words, rows, open_places, lexicon)
    if len(choice.letters) <= _MOST_CHOICES:
        return choice, len(words)
    if spells_a_word:  # so many words hide the answer without decoys
        letters = lexicon.language.sorted({word[choice.place - 1] for word in words})
        return Feature(Shape.CHOICE, "".join(letters), choice.place), len(words)
    return max((feature, sharing), _either_letter(words, rows, lexicon), key=lambda option: option[1])


def _open_places(rows: Sequence[Row], length: int) -> list[int]:
    """The places whose letter is neither green nor a yellow with nowhere else to go."""
    places = set(range(1, length + 1))
    clues = gather(rows).values()
    for clue in clues:
        places -= clue.at
    unplaced = [clue for clue in clues if clue.unplaced]
    while forced := [clue for clue in unplaced if len(places - clue.not_at) == clue.copies - len(clue.at)]:
        places &= forced[0].not_at
        unplaced.remove(forced[0])
    return sorted(places)


def _commonest_feature(words: Sequence[str], rows: Sequence[Row], open_places: list[int]) -> tuple[Feature, int]:
    copies = {letter: clue.copies for letter, clue in gather(rows).items()}
    repeat_is_news = all(known < 2 for known in copies.values())
    length = len(words[0])
    # An ending must cover at least two unknown places, but not all of them.
    endings = [n for n in _ENDING_LENGTHS if 1 < sum(place > length - n for place in open_places) < len(open_places)]

    def features(word: str) -> Iterator[Feature]:
        if len(words) > 1:
            yield from (Feature(Shape.ENDING, word[-n:]) for n in endings)
        yield from (Feature(Shape.PLACE, word[place - 1], place) for place in open_places)
        yield from (Feature(Shape.LETTER, letter) for letter in set(word) if not copies.get(letter))
        if repeat_is_news and len(set(word)) < length:
            yield Feature(Shape.REPEAT)

    counts = Counter(feature for word in words for feature in features(word))
    best = min(counts, key=lambda f: (-counts[f], f.shape.value, -len(f.letters), f.place, f.letters))
    return best, counts[best]


def _either_letter(words: Sequence[str], rows: Sequence[Row], lexicon: Lexicon) -> tuple[Feature, int]:
    """The commonest untried letter, and the commonest among the words that lack it."""
    tried = set("".join(row.word for row in rows))
    letters, lacking = "", list(words)
    for _ in range(2):
        if holding := Counter(letter for word in lacking for letter in set(word) - tried):
            letters += max(sorted(holding), key=holding.__getitem__)
            lacking = [word for word in lacking if letters[-1] not in word]
    return Feature(Shape.LETTER, "".join(lexicon.language.sorted(letters))), len(words) - len(lacking)


def _choice(words: Sequence[str], rows: Sequence[Row], open_places: list[int], lexicon: Lexicon) -> Feature:
    """The letters that fit the place with the fewest options, mixed with decoys so as not to give a word away."""
    held = {place: {word[place - 1] for word in words} for place in open_places}
    place = min(open_places, key=lambda place: len(held[place]))
    ruled_out = held[place].union(*(row.word for row in rows))
    # A decoy should look right beside the next letter, but must not spell an accepted word.
    sample, beside = words[0], place if place < lexicon.length else place - 2
    usual = Counter(word[place - 1] for word in lexicon.everyday if word[beside] == sample[beside])
    spare = (
        letter
        for letter in lexicon.alphabet
        if letter not in ruled_out and sample[: place - 1] + letter + sample[place:] not in lexicon.guesses
    )
    decoys = sorted(spare, key=lambda letter: -usual[letter])[:_DECOYS]
    return Feature(Shape.CHOICE, "".join(lexicon.language.sorted({*held[place], *decoys})), place, len(decoys))


def _without(meaning: str, words: Sequence[str], language: Language) -> str | None:
    """The meaning with the words and their close relatives blanked out, such as foam for FOAMY. None if that is all.

    Accents and capitals do not hide a word, and nor does writing it in pieces, as in "ice-cream".
    """

    def plain(text: str) -> str:
        return language_for("en").unaccented(language.fold(text))

    parts = _WORD.split(meaning)  # its words are at the odd indexes
    pieces = [plain(part) for part in parts[1::2]]
    blanked: set[int] = set()
    for word in map(plain, words):
        stem = word[: max(_SHORTEST_STEM, len(word) - 3)]
        for index, piece in enumerate(pieces):
            joined = list(accumulate(pieces[index : index + len(word)]))
            if word in piece or piece.startswith(stem):
                blanked.add(index)
            elif word in joined:
                blanked.update(range(index, index + joined.index(word) + 1))
    for index in blanked:
        parts[2 * index + 1] = "…"
    return None if blanked and len(blanked) == len(pieces) else "".join(parts)
