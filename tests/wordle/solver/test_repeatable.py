"""Neither the clock nor what was asked before changes a result."""

from itertools import count
from math import inf
from random import Random

from wordle.feedback import Row
from wordle.game import Game, Position, Rules
from wordle.lexicon import Lexicon
from wordle.solver import _clock, _problem, best_move, optimal, rank_openers, review

AFTER_FUZZY = Position(Rules(), ((Row("fuzzy", "bbbbb"),),))


def small_lists():
    """New each time, so that nothing is remembered about them."""
    words = Lexicon.load().answers[::12]
    return Lexicon.load(5, words, words)


def test_an_openers_figures_do_not_depend_on_the_words_before_it(monkeypatch):
    monkeypatch.setattr(_clock, "monotonic", lambda: 0)
    lexicon = small_lists()
    words = lexicon.answers[:3]
    for budget in (0.005, 0.01, 0.02, 0.04):
        alone = {rank_openers([word], lexicon, budget=budget)[0] for word in words}
        assert set(rank_openers(words, lexicon, budget=budget)) == alone


def test_an_openers_skill_does_not_depend_on_whether_the_lists_have_the_secret():
    lexicon = Lexicon.load()
    games = (Game(Rules(), (secret,), ("adieu",)) for secret in ("crank", "ranks"))
    listed, unlisted = (review(game, lexicon, 0.2, deadline=inf)[0] for game in games)
    assert unlisted.before == listed.before + 1
    assert (unlisted.skill, unlisted.better, unlisted.proven) == (listed.skill, listed.better, True)


def test_the_optimal_strategy_plays_the_same_on_a_slow_machine(monkeypatch):
    def move(seconds_for_a_step):
        monkeypatch.setattr(_clock, "monotonic", count(step=seconds_for_a_step).__next__)
        return next(optimal(AFTER_FUZZY, small_lists(), Random(0), budget=0.1))

    assert move(0) == move(10)


def test_loading_a_list_does_not_cut_its_first_search_short(monkeypatch):
    loads, load = [], _problem.vocabulary_of
    monkeypatch.setattr(_problem, "vocabulary_of", lambda words: loads.append(words) or load(words))
    monkeypatch.setattr(_clock, "monotonic", lambda: len(loads))  # each takes a second
    assert not best_move(AFTER_FUZZY, small_lists(), 0.1).cut_short
