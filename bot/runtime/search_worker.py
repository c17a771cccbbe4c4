"""A search, and the process that runs it."""

from functools import partial
from typing import NamedTuple, Protocol, TypeVar

from bot.runtime.worker import Worker
from bot.service.wordlists import HintWords
from wordle.advice import Advice, TurnReview
from wordle.game import Game, Position

Found = Advice | tuple[TurnReview, ...]
Result_co = TypeVar("Result_co", covariant=True)

HUNG_SECONDS = 30  # past a search's deadline


class AnySearch(Protocol[Result_co]):
    def run(self, deadline: float) -> Result_co: ...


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
    def __init__(self, *, background: bool = False) -> None:
        # Not the lowest priority of all, at which a machine that is always busy would never finish a search.
        super().__init__("solver", niceness=10 if background else 5, stays=not background)

    def run(self, search: AnySearch[Result_co], deadline: float) -> Result_co:
        """Blocks until the search ends."""
        return self.call(partial(search.run, deadline), deadline + HUNG_SECONDS)
