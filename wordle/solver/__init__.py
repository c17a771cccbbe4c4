"""The best move in any position, the review of a game, a ranking of first words, and the optimal strategy."""

from wordle.solver._hint import best_move
from wordle.solver._openers import rank_openers
from wordle.solver._review import review
from wordle.solver._strategy import optimal

__all__ = ["best_move", "optimal", "rank_openers", "review"]
