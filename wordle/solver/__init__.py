"""The best move in any position, the review of a game, and the strategy that always plays the best move."""

from wordle.solver._hint import best_move
from wordle.solver._review import review
from wordle.solver._strategy import optimal

__all__ = ["best_move", "optimal", "review"]
