from dataclasses import replace
from math import inf
from random import Random
from statistics import fmean

import pytest

from tests.wordle.solver.brute_force import classic_costs, random_lexicon
from wordle.advice import TurnReview
from wordle.game import Difficulty, Game, Rules
from wordle.lexicon import Lexicon
from wordle.solver import best_move, review

TRAP = ("batch", "catch", "hatch", "latch", "match", "patch")


@pytest.fixture(scope="module")
def trap():
    return Lexicon.load(5, TRAP, ["climb", "blimp", "fuzzy"])


def played(secret, *guesses, **rules):
    return Game(Rules(**rules), tuple(secret.split()), guesses)


def test_a_game_turn_by_turn(trap):
    assert review(played("hatch", "fuzzy", "climb", "patch", "hatch"), trap, None) == (
        TurnReview("fuzzy", before=6, after=6, skill=0, luck=None, better="climb", proven=True),
        TurnReview("climb", before=6, after=2, skill=100, luck=17, better=None, proven=True),
        TurnReview("patch", before=2, after=1, skill=100, luck=25, better=None, proven=True),
        TurnReview("hatch", before=1, after=0, skill=100, luck=None, better=None, proven=True),
    )


def test_skill_loses_a_point_for_each_hundredth_of_a_guess(trap):
    (turn,) = review(played("batch", "batch"), trap, None)
    assert (turn.skill, turn.luck) == (33, 92)  # 17 guesses over the six words, where 13 would do


def test_on_the_last_turn_any_word_that_fits_is_best_and_any_other_is_worst(trap):
    wasted = ("zzzzz", "yyyyy", "xxxxx", "wwwww", "vvvvv")
    assert review(played("hatch", *wasted, "patch"), trap, None)[-1].skill == 100
    assert review(played("hatch", *wasted, "climb"), trap, None)[-1].skill == 0


def test_luck_averages_fifty(trap):
    assert fmean(review(played(secret, "climb"), trap, None)[0].luck for secret in TRAP) == pytest.approx(50, abs=0.5)


@pytest.mark.parametrize("difficulty", Difficulty)
def test_exactly_the_best_moves_have_full_skill(difficulty):
    lexicon = random_lexicon(Random(3), 14, 10)
    start = Game(Rules(difficulty, 4), lexicon.answers[:1])
    costs = classic_costs(start.position, lexicon)
    for word, cost in costs.items():
        (turn,) = review(replace(start, guesses=(word,)), lexicon, None)
        assert turn.proven
        assert (turn.skill == 100) == (cost == min(costs.values()))
        best_everyday = min(costs[each] for each in lexicon.everyday)
        assert (turn.better is not None) == (best_everyday < cost)
        assert (turn.obscure_better is not None) == (min(costs.values()) < cost <= best_everyday)
        assert not turn.better or (turn.better in lexicon.everyday and costs[turn.better] == best_everyday)
        assert not turn.obscure_better or costs[turn.obscure_better] == min(costs.values())


def test_an_obscure_word_is_named_only_if_no_everyday_word_is_better():
    lexicon = Lexicon.load(5, TRAP, ["cblmp", "climb", "fuzzy"])
    turns = [review(played("hatch", word), lexicon, None)[0] for word in ("fuzzy", "batch", "climb")]
    assert [(turn.better, turn.obscure_better) for turn in turns] == [("climb", None), ("climb", None), (None, "cblmp")]


def test_a_word_played_twice_is_wasted(trap):
    assert [turn.skill for turn in review(played("hatch", "climb", "climb"), trap, None)] == [100, 0]


@pytest.mark.parametrize("rules", [{}, {"difficulty": "hard"}, {"boards": 2}, {"boards": 4}, {"mode": "adversarial"}])
def test_following_the_hints_earns_full_skill(rules):
    lexicon = random_lexicon(Random(4), 12, 10)
    game = Game.start(Rules(length=4, **rules), lexicon, rng=Random(0))
    while not game.position.over:
        game = game.play(best_move(game.position, lexicon, None).word, lexicon)
    turns = review(game, lexicon, None)
    assert [(turn.word, turn.skill, turn.better) for turn in turns] == [(word, 100, None) for word in game.guesses]
    assert [turn.after for turn in turns] == [turn.before for turn in turns[1:]] + [0]


def test_against_the_adversary_skill_compares_lines_and_there_is_no_luck(trap):
    (turn,) = review(played("hatch", "batch", mode="adversarial"), trap, None)
    assert (turn.skill, turn.luck) == (75, None)


def test_a_poor_opener_against_the_adversary_is_rated_so_even_with_no_time():
    turn = review(played("abide", "fuzzy", mode="adversarial"), Lexicon.load(), 0)[0]
    assert turn.skill < 90 and turn.better


@pytest.mark.parametrize(("secrets", "rules"), [("hatch", {"mode": "adversarial"}), ("hatch latch", {"boards": 2})])
def test_a_guess_that_tells_nothing_scores_nothing_even_once_the_game_is_lost(trap, secrets, rules):
    wasted = [letter * 5 for letter in "zyxwvuq"[: Rules(**rules).turns]]
    turns = review(played(secrets, *wasted, **rules), trap, None)
    assert {turn.skill for turn in turns} == {0} and all(turn.better for turn in turns)


def test_once_the_game_is_lost_progress_still_counts(trap):
    wasted = [letter * 5 for letter in "zyxwvu"]
    feeble, useful = (review(played("hatch latch", *wasted, last, boards=2), trap)[-1] for last in ("bbbbb", "latch"))
    assert feeble.skill < useful.skill and not feeble.proven


def test_a_game_given_up_before_any_guess(trap):
    assert review(played("hatch"), trap) == ()


def test_a_barred_word_is_rated_but_never_named_as_better(trap):
    lexicon = trap.without(["climb", "blimp", "hatch"])
    assert review(played("batch", "climb"), lexicon, None)[0].skill == 100
    turns = review(played("hatch", "climb", "patch", "fuzzy"), lexicon, None)
    assert (turns[-1].before, turns[-1].skill, turns[-1].better) == (1, 0, None)


def test_a_secret_and_a_guess_that_the_lists_no_longer_hold(trap):
    turns = review(played("watch", "whelp", "watch"), trap, None)
    assert [(turn.before, turn.after) for turn in turns] == [(7, 1), (1, 0)]


def test_with_no_time_every_turn_is_still_rated():
    turns = review(played("hatch", "fuzzy", "crane", "hatch"), Lexicon.load().likely, 0)
    assert [turn.word for turn in turns] == ["fuzzy", "crane", "hatch"]
    assert turns[0].skill < 70
    assert not turns[0].proven


def test_an_opener_gets_the_same_figures_whatever_follows_it():
    lexicon, games = Lexicon.load(), [played("hatch", "fuzzy", "hatch"), played("abide", "fuzzy", "mummy", "abide")]
    one, other = (review(game, lexicon, 0.2, deadline=inf)[0] for game in games)
    assert (one.skill, one.better, one.proven, one.cut_short) == (other.skill, other.better, False, False)
    assert review(games[0], lexicon, 0.2, deadline=0)[0].cut_short
