"""Rate each guess of a game for skill and luck."""

from dataclasses import replace
from statistics import fmean

from wordle.advice import TurnReview
from wordle.game import Game
from wordle.lexicon import Lexicon
from wordle.solver._clock import Clock
from wordle.solver._costs import Outlook
from wordle.solver._dictionary import Ids
from wordle.solver._estimate import estimate
from wordle.solver._first_move import FirstMoveSearch
from wordle.solver._openers import opener
from wordle.solver._problem import Problem

_WITHIN_ERROR = 98  # a rough comparison cannot tell such a move from the best


def review(game: Game, lexicon: Lexicon, budget: float | None = 4.0) -> tuple[TurnReview, ...]:
    """One review for each guess, all within `budget` seconds, or without a deadline if that is None."""
    clock = Clock(budget)
    lists = _including(game.secrets, lexicon)
    reviews = []
    for turn in reversed(range(len(game.guesses))):  # late turns are quick, and leave their time to the early ones
        with clock.share(1 / (turn + 1)):
            rated = _review_turn(game, turn, lists, clock)
        reviews.append(replace(rated, better=None) if rated.better in lexicon.barred else rated)
    return tuple(reversed(reviews))


def _including(secrets: tuple[str, ...], lexicon: Lexicon) -> Lexicon:
    """The lists may have dropped or barred a secret since the game was played."""
    if all(secret in lexicon.answers for secret in secrets):
        return lexicon
    guesses = lexicon.guesses if lexicon.guesses.issuperset(secrets) else lexicon.guesses.union(secrets)
    answers = tuple(sorted({*lexicon.answers, *secrets}))
    return replace(lexicon, answers=answers, guesses=guesses, barred=lexicon.barred.difference(secrets))


def _review_turn(game: Game, turn: int, lexicon: Lexicon, clock: Clock) -> TurnReview:
    played = game.guesses[turn]
    position = replace(game, guesses=game.guesses[:turn]).position
    problem = Problem(position, lexicon, clock)
    best, skill, proven = _rate(played, problem)

    sizes = problem.group_sizes(played)
    secrets = problem.dictionary.ids(game.secrets[board] for board in position.unsolved)
    outcomes = list(zip(sizes, problem.dictionary.score(played, secrets).tolist(), strict=True))
    chancy = [_luck(board, code) for board, code in outcomes if board[code] < board.sum()]
    return TurnReview(
        word=played,
        before=sum(map(len, problem.boards)),
        after=sum(int(board[code]) for board, code in outcomes if code != problem.dictionary.solved),
        skill=skill,
        luck=round(100 * fmean(chancy)) if chancy and not problem.adversarial else None,
        better=best if skill < 100 else None,
        proven=proven,
    )


def _rate(played: str, problem: Problem) -> tuple[str, int, bool]:
    """The best word, the skill of the one played, and whether the comparison is exact."""
    search = FirstMoveSearch(problem)
    choice = None
    if shipped := opener(problem.position, problem.lexicon):
        best, proven = shipped.word, shipped.proven
    else:
        with problem.clock.share(0.6):
            choice = search.best()
        best, proven = problem.dictionary.words[choice.guess], choice.proven
    if played == best or search.is_known(played):
        return best, 100, proven
    skill, exact = (0, True) if _tells_nothing(played, problem) else _compare(played, best, search)
    if choice and skill < 100:
        search.break_tie(choice)
        best = problem.dictionary.words[choice.guess]
    return best, 100 if played == best else skill, proven and exact


def _tells_nothing(word: str, problem: Problem) -> bool:
    return not problem.fits(word) and all(sizes.max() == sizes.sum() for sizes in problem.group_sizes(word))


def _compare(played: str, best: str, search: FirstMoveSearch) -> tuple[int, bool]:
    problem = search.problem
    with problem.clock.share(0.8):
        (ideal, actual), exact = search.compare([best, played])
    if ideal.expected is None and actual.expected is None:  # no move wins, so rate the progress made
        (ideal, actual), exact = [Outlook(None, estimate(problem, word), None) for word in (best, played)], False
    skill = _skill(actual, ideal, adversarial=problem.adversarial)
    if exact:
        return 100 if _order(actual) <= _order(ideal) else min(skill, 99), True
    return 100 if skill >= _WITHIN_ERROR else skill, False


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


def _order(outlook: Outlook) -> tuple[float, float]:
    return -(outlook.win_chance or 0), outlook.expected or 0


def _luck(sizes: Ids, code: int) -> float:
    """The share of answers that would have left more words, and half of those that would have left as many."""
    left = sizes.copy()
    left[-1] = 0  # all green
    return float((sizes[left > left[code]].sum() + sizes[left == left[code]].sum() / 2) / sizes.sum())
