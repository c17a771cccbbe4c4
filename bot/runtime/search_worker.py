"""A search, and the process that runs it."""

from functools import partial
from typing import NamedTuple

from bot.runtime.worker import Worker
from bot.service.wordlists import HintWords
from wordle.advice import Advice, TurnReview
from wordle.game import Game, Position

Found = Advice | tuple[TurnReview, ...]

HUNG_SECONDS = 30  # past a search's deadline


class Search(NamedTuple):
    """The best move of a position, or the review of a finished game."""

    subject: Position | Game
    words: HintWords

    def run(self, deadline: float) -> Found:
        from wordle.solver import best_move, review  # only a worker loads NumPy

        if isinstance(self.subject, Position):
            return best_move(self.subject, self.words.lexicon(), deadline=deadline)
        return review(self.subject, self.words.lexicon(), deadline=deadline)


class SearchWorker(Worker):
    def __init__(self) -> None:
        super().__init__("solver")

    def run(self, search: Search, deadline: float) -> Found:
        """Blocks until the search ends."""
        return self.call(partial(search.run, deadline), deadline + HUNG_SECONDS)
