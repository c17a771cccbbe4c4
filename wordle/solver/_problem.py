"""A position and its word lists, as the ids that every search starts from."""

import numpy as np
from numpy.typing import NDArray

from wordle.errors import GameOver
from wordle.feedback import Row
from wordle.game import Mode, Position
from wordle.hinting import words_left
from wordle.lexicon import Lexicon
from wordle.solver._clock import Clock
from wordle.solver._clues import ClueRules
from wordle.solver._dictionary import Ids, dictionary_of, encode


class Problem:
    def __init__(self, position: Position, lexicon: Lexicon, clock: Clock) -> None:
        if position.over:
            raise GameOver
        self.position, self.lexicon, self.clock = position, lexicon, clock
        self.turns = position.turns_left
        self.adversarial = position.rules.mode == Mode.ADVERSARIAL
        self.dictionary = dictionary_of(lexicon.guesses)
        self.boards = [self._fitting(position.boards[index]) for index in position.unsolved]
        self.hopeless = len(self.boards) > self.turns
        self.is_candidate = self._marks(np.concatenate(self.boards))
        self.is_everyday = self._marks(everyday := self.dictionary.ids(lexicon.everyday))

        self.clue_rules = ClueRules(self.dictionary, position.rules.difficulty)
        self.clues, answer = 0, int(self.boards[0][0])
        for guess in position.guesses:
            self.clues = self.clue_rules.after(self.clues, guess, answer)
        ruled_out = self._marks(self.dictionary.ids((*lexicon.barred, *position.guesses)))
        playable = self.clue_rules.playable(self.clues, answer) & ~ruled_out
        self.guesses = np.flatnonzero(playable)

        # Among equal moves the lowest rank wins: candidates, then common words.
        self.rank = np.full(len(self.dictionary.words), len(everyday))
        self.rank[everyday] = np.arange(len(everyday))
        self.rank[~self.is_candidate] += len(everyday) + 1

    def fits(self, word: str) -> bool:
        return bool(self.is_candidate[self.dictionary.ids([word])].any())

    def group_sizes(self, guess: str) -> list[Ids]:
        """For each board, the number of its words that would give each code."""
        codes = (self.dictionary.score(guess, board) for board in self.boards)
        return [np.bincount(board, minlength=self.dictionary.solved + 1) for board in codes]

    def _fitting(self, rows: tuple[Row, ...]) -> Ids:
        left = self.dictionary.ids(self.lexicon.answers)
        for guess, colours in rows:
            left = left[self.dictionary.score(guess, left) == encode(colours)]
        # The plain filter is slower, but it names the row that leaves nothing.
        return left if left.size else self.dictionary.ids(words_left(rows, self.lexicon))

    def _marks(self, ids: Ids) -> NDArray[np.bool_]:
        marks = np.zeros(len(self.dictionary.words), bool)
        marks[ids] = True
        return marks
