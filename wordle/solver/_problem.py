"""A position and its word lists, as the ids that every search starts from."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from wordle.errors import GameOver
from wordle.feedback import Row
from wordle.game import Mode, Position
from wordle.hinting import words_left
from wordle.lexicon import Lexicon
from wordle.solver._clock import Clock
from wordle.solver._clues import ClueRules
from wordle.solver._vocabulary import Ids, encode, vocabulary_of


class Problem:
    def __init__(self, position: Position, lexicon: Lexicon, clock: Clock) -> None:
        if position.over:
            raise GameOver
        self.position, self.lexicon, self.clock = position, lexicon, clock
        self.turns = position.turns_left
        self.adversarial = position.rules.mode == Mode.ADVERSARIAL
        self.vocabulary = vocabulary_of(lexicon.guesses)
        lists = _ids_of(lexicon)
        self._answers, self.is_everyday = lists.answers, lists.is_everyday
        self.boards = [self._fitting(position.boards[index]) for index in position.unsolved]
        self.hopeless = len(self.boards) > self.turns
        self.is_candidate = np.zeros(len(self.vocabulary.words), bool)
        self.is_candidate[np.concatenate(self.boards)] = True

        self.clue_rules = ClueRules(self.vocabulary, position.rules.difficulty)
        self.clues, answer = 0, int(self.boards[0][0])
        for guess in position.guesses:
            self.clues = self.clue_rules.after(self.clues, guess, answer)
        playable = self.clue_rules.playable(self.clues, answer)
        playable[lists.barred] = playable[self.vocabulary.ids(position.guesses)] = False
        self.guesses = np.flatnonzero(playable)

        # Among equal moves the lowest rank wins: candidates, then common words.
        self.rank = lists.rarity + ~self.is_candidate * (len(self.vocabulary.words) + 1)

    def fits(self, word: str) -> bool:
        return bool(self.is_candidate[self.vocabulary.ids([word])].any())

    def group_sizes(self, guess: str) -> list[Ids]:
        """For each board, the sizes of the groups that the guess makes. The last is all green, and may be empty."""
        sizes = []
        for board in self.boards:
            codes, counts = np.unique(self.vocabulary.score(guess, board), return_counts=True)
            sizes.append(counts if codes[-1] == self.vocabulary.solved else np.append(counts, 0))
        return sizes

    def _fitting(self, rows: tuple[Row, ...]) -> Ids:
        left = self._answers
        for guess, colours in rows:
            left = left[self.vocabulary.score(guess, left) == encode(colours)]
        # The plain filter is slower, but it names the row that leaves nothing.
        return left if left.size else self.vocabulary.ids(words_left(rows, self.lexicon))


class _ListIds(NamedTuple):
    answers: Ids
    barred: Ids
    is_everyday: NDArray[np.bool_]
    rarity: Ids  # 0 for the commonest word


_list_ids: WeakKeyDictionary[Lexicon, _ListIds] = WeakKeyDictionary()


def _ids_of(lexicon: Lexicon) -> _ListIds:
    if lexicon not in _list_ids:
        vocabulary = vocabulary_of(lexicon.guesses)
        everyday = vocabulary.ids(lexicon.everyday)
        rarity = np.full(len(vocabulary.words), len(everyday))
        rarity[everyday] = np.arange(len(everyday))
        answers, barred = np.sort(vocabulary.ids(lexicon.answers)), vocabulary.ids(lexicon.barred)
        _list_ids[lexicon] = _ListIds(answers, barred, rarity < len(everyday), rarity)
    return _list_ids[lexicon]
