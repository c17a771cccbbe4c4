"""What hard and ultra leave playable, in a form that a search can carry and remember.

A word has features, one bit each: "E is third", "holds an E", "holds a second E". A row's colours tell exactly which
features of the guess the answer shares. The clues of a position are the features on which a playable word must agree
with the answer: in hard the shared ones, in ultra all that were tried, and in normal none.
"""

import numpy as np
from numpy.typing import NDArray

from wordle.game import Difficulty
from wordle.solver._vocabulary import Vocabulary


class ClueRules:
    def __init__(self, vocabulary: Vocabulary, difficulty: Difficulty) -> None:
        self._vocabulary = vocabulary
        self._difficulty = difficulty
        self._features: dict[str, int] = {}
        self._holders: dict[int, NDArray[np.bool_]] = {}

    def after(self, clues: int, guess: str, answer: int) -> int:
        """The clues once a guess is scored. `answer` is any word that still fits."""
        if self._difficulty == Difficulty.NORMAL:
            return 0
        if self._difficulty == Difficulty.ULTRA:
            return clues | self._features_of(guess)
        return clues | self._features_of(guess) & self._features_of(self._vocabulary.words[answer])

    def playable(self, clues: int, answer: int) -> NDArray[np.bool_]:
        """Whether each word of the vocabulary keeps to the clues."""
        playable = np.ones(len(self._vocabulary.words), bool)
        while clues:
            feature = clues.bit_length() - 1
            clues ^= 1 << feature
            holders = self._holders_of(feature)
            playable &= holders if holders[answer] else ~holders
        return playable

    def _features_of(self, word: str) -> int:
        if word not in self._features:
            length, features = self._vocabulary.length, 0
            for place, letter in enumerate(word):
                if letter in self._vocabulary.letter_ids:  # no listed word can disagree on any other
                    first = self._vocabulary.letter_ids[letter] * 2 * length
                    features |= 1 << first + place | 1 << first + length + word[:place].count(letter)
            self._features[word] = features
        return self._features[word]

    def _holders_of(self, feature: int) -> NDArray[np.bool_]:
        if feature not in self._holders:
            length = self._vocabulary.length
            letter, kind = divmod(feature, 2 * length)
            places = self._vocabulary.places[letter]
            is_place = kind < length
            self._holders[feature] = places >> kind & 1 > 0 if is_place else np.bitwise_count(places) > kind - length
        return self._holders[feature]
