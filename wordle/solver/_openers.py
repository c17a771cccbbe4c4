"""Rank first words by the guesses that they need over all answers."""

from collections.abc import Iterable

from wordle.advice import OpenerRating
from wordle.game import Difficulty, Position, Rules
from wordle.lexicon import Lexicon
from wordle.solver._clock import Clock
from wordle.solver._first_move import FirstMoveSearch
from wordle.solver._problem import Problem

_SHOWN = 10


def rank_openers(
    words: Iterable[str], lexicon: Lexicon, difficulty: Difficulty = Difficulty.NORMAL, budget: float | None = 20.0
) -> list[OpenerRating]:
    """Rate accepted words as the first guess on one board, best first, in at most `budget` seconds each.

    With no words: the book's ten best, or where no book applies, ten that look strong.
    """
    rules = Rules(difficulty, lexicon.length, language=lexicon.language.code)
    start, ratings = Position(rules, ((),)), []
    for word in dict.fromkeys(words) or _strong_words(FirstMoveSearch(Problem(start, lexicon, Clock()))):
        # A search of its own, or what the earlier words left in it would change how far this one gets.
        clock = Clock(budget)
        search = FirstMoveSearch(Problem(start, lexicon, clock))
        (outlook,), exact = search.compare([word], search.stored_costs)
        lost = None if outlook.win_chance is None else round((1 - outlook.win_chance) * len(lexicon.answers))
        ratings.append(OpenerRating(word, outlook.total, exact, outlook.expected, lost, clock.cut_short))
    # An estimate can be too low, so estimated words come after those that were searched.
    return sorted(ratings, key=lambda rating: (rating.lost is None, rating.lost or 0, rating.expected or 0))


def _strong_words(search: FirstMoveSearch) -> list[str]:
    vocabulary, rank = search.problem.vocabulary, search.problem.rank
    if costs := search.stored_costs:
        return sorted(costs, key=lambda word: (costs[word], rank[vocabulary.id_of[word]]))[:_SHOWN]
    guesses = dict.fromkeys([*(choice.guess for choice in search.stored), *search.shortlist])
    return [vocabulary.words[guess] for guess in guesses][:_SHOWN]
