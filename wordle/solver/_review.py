"""Rate each guess of a game for skill and luck."""

from dataclasses import replace
from statistics import fmean

from wordle.advice import TurnReview
from wordle.game import Game
from wordle.lexicon import Lexicon
from wordle.solver._book import stored_choices
from wordle.solver._clock import Clock
from wordle.solver._costs import UNLIMITED, Outlook
from wordle.solver._estimate import estimate
from wordle.solver._first_move import FirstMoveSearch
from wordle.solver._problem import Problem
from wordle.solver._vocabulary import Ids

_WITHIN_ERROR = 98  # from this skill up, a rough comparison cannot tell a move from the best


def review(
    game: Game, lexicon: Lexicon, budget: float | None = 4.0, *, deadline: float | None = None
) -> tuple[TurnReview, ...]:
    """One review for each guess, all within `deadline` seconds, which is the budget unless given. None is no limit."""
    clock = Clock(budget, deadline)
    lists = lexicon.including(game.secrets)
    reviews = []
    for turn in reversed(range(len(game.guesses))):  # late turns are quick, so a deadline spoils the fewest
        # Each has the same effort, so that its figures do not depend on the rest of the game. Few turns use it all.
        clock.allow(None if budget is None else budget / 2)
        problem = Problem(replace(game, guesses=game.guesses[:turn]).position, lists, clock)
        rated = _review_turn(game, problem, _rated_in(problem, lexicon))
        barred = (rated.better or rated.obscure_better) in lexicon.barred  # a secret, barred since the game
        reviews.append(replace(rated, better=None, obscure_better=None) if barred else rated)
    return tuple(reversed(reviews))


def _rated_in(problem: Problem, lexicon: Lexicon) -> Problem:
    """A secret that the lists lack must not cost an opener its stored moves, and so change its skill."""
    if problem.position.guesses or problem.lexicon is lexicon or not lexicon.answers:
        return problem
    usual = Problem(problem.position, lexicon, problem.clock)
    return usual if stored_choices(usual) else problem


def _review_turn(game: Game, problem: Problem, rated_in: Problem) -> TurnReview:
    position = problem.position
    played = game.guesses[len(position.guesses)]
    skill, better, proven = _rate(played, rated_in)
    everyday = better is not None and problem.is_everyday[problem.vocabulary.id_of[better]]

    vocabulary = problem.vocabulary
    codes = vocabulary.score(played, vocabulary.ids(game.secrets[board] for board in position.unsolved))
    left = [
        0 if code == vocabulary.solved else int((vocabulary.score(played, board) == code).sum())
        for board, code in zip(problem.boards, codes, strict=True)
    ]
    outcomes = zip(problem.group_sizes(played), left, strict=True)
    chancy = [_luck(sizes, words) for sizes, words in outcomes if sizes.max() < sizes.sum()]
    return TurnReview(
        word=played,
        before=sum(map(len, problem.boards)),
        after=sum(left),
        skill=skill,
        luck=round(100 * fmean(chancy)) if chancy and not problem.adversarial else None,
        better=better if everyday else None,
        proven=proven,
        obscure_better=None if everyday else better,
        cut_short=problem.clock.cut_short,
    )


def _rate(played: str, problem: Problem) -> tuple[int, str | None, bool]:
    """The skill of the word played, a better word (an everyday one if any is), and whether the comparison is exact."""
    search = FirstMoveSearch(problem)
    with problem.clock.share(0.55):
        best = search.best()
    if played == problem.vocabulary.words[best.guess] or search.is_last_word(played):
        return 100, None, search.is_unbeatable(best)
    with problem.clock.share(0.35):
        found = {problem.vocabulary.words[choice.guess]: choice.cost for choice in search.with_everyday(best)}
    rivals = list(found)
    if played == rivals[0]:
        return 100, None, search.is_unbeatable(best)

    words, wasted = [*rivals, played], _tells_nothing(played, problem)
    costs = {word: cost for word, cost in found.items() if cost < UNLIMITED} | search.stored_costs
    if wasted:
        outlooks, exact = list(map(search.estimated_outlook, words)), True
    else:  # against a move that is not proven, the skill is approximate however long the search
        outlooks, exact = search.compare(words, costs, roughly=not best.proven)
    if all(outlook.expected is None for outlook in outlooks):  # no move wins, so rate the progress made
        outlooks, exact = [Outlook(None, estimate(problem, word), None) for word in words], wasted
    ideal, everyday, actual = outlooks[0], outlooks[-2], outlooks[-1]
    skill = 0 if wasted else _skill(actual, ideal, adversarial=problem.adversarial)
    if exact and not wasted:
        skill = min(skill, 99) if _is_better(ideal, actual) else 100
    elif skill >= _WITHIN_ERROR:
        skill = 100
    better = rivals[-1] if _is_better(everyday, actual) else rivals[0]
    # Where any letters are a guess, the word played might lead to better moves than those searched.
    return skill, better if skill < 100 else None, best.proven and exact and not problem.lexicon.any_letters


def _tells_nothing(word: str, problem: Problem) -> bool:
    return not problem.fits(word) and all(sizes.max() == sizes.sum() for sizes in problem.group_sizes(word))


def _skill(played: Outlook, best: Outlook, *, adversarial: bool) -> int:
    """A point off for each hundredth of a guess given away, scaled by the share of the winning chance that was kept."""
    if best.expected is None:
        return 100
    if played.expected is None:
        return 0
    kept = (played.win_chance or 1) / (best.win_chance or 1)  # estimates have no chances
    # The adversary's lines differ by whole guesses, which would leave only 0 and 100.
    thrift = best.expected / played.expected if adversarial else 1 - (played.expected - best.expected)
    return round(100 * min(kept, 1) * min(max(thrift, 0), 1))


def _is_better(one: Outlook, other: Outlook) -> bool:
    def order(outlook: Outlook) -> tuple[float, float]:
        return -(1 if outlook.win_chance is None else outlook.win_chance), outlook.expected or 0

    return order(one) < order(other)


def _luck(sizes: Ids, words_left: int) -> float:
    """The share of answers that would have left more words, and half of those that would have left as many."""
    left = sizes.copy()
    left[-1] = 0  # all green
    return float((sizes[left > words_left].sum() + sizes[left == words_left].sum() / 2) / sizes.sum())
