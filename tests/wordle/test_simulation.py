from random import Random

import pytest

from wordle.errors import AlreadyPlayed
from wordle.feedback import Row
from wordle.game import Game, Rules
from wordle.lexicon import Lexicon
from wordle.simulation import simulate
from wordle.strategies import filtering, random, sequential

WORDS = ["abide", "batch", "catch", "crane", "hatch", "latch", "match", "patch", "watch"]
LEXICON = Lexicon.load(5, WORDS, ["blimp"])


def test_filtering_plays_the_first_word_that_fits():
    moves = filtering(Game(Rules(), ("crane",)).position, LEXICON, Random(0))
    assert next(moves) == "abide"
    assert moves.send("ybbbb") == "catch"
    assert moves.send("bgggg") == "hatch"


def test_sequential_ignores_the_colours():
    results = simulate(sequential, LEXICON)
    assert results.distribution == dict.fromkeys(range(1, 7), 1)
    assert (results.games, results.wins, results.total_guesses, results.mean_guesses) == (9, 6, 21, 3.5)
    assert results.lost == ("match", "patch", "watch")


def test_random_follows_its_seed():
    first, again, other = (simulate(random, LEXICON, WORDS * 10, seed=seed) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("strategy", [random, sequential, filtering])
@pytest.mark.parametrize("difficulty", ["normal", "hard", "ultra"])
def test_every_strategy_obeys_the_rules_after_any_opening(strategy, difficulty):
    results = simulate(strategy, LEXICON, opening=["CATCH", "abide"], difficulty=difficulty)
    assert (results.games, results.distribution[1]) == (9, 1)


def test_a_strategy_is_given_the_opening_rows_and_sent_its_colours():
    seen = []

    def watcher(start, lexicon, rng):
        seen.append(start.boards[0])
        seen.append((yield "crane"))

    results = simulate(watcher, LEXICON, ["abide"], opening=["blimp"])
    assert seen == [(Row("blimp", "ybgbb"),), "bbybg"]
    assert (results.games, results.wins, results.mean_guesses) == (1, 0, None)


def test_a_forbidden_word_is_the_strategys_error():
    def stubborn(start, lexicon, rng):
        while True:
            yield "blimp"

    with pytest.raises(AlreadyPlayed):
        simulate(stubborn, LEXICON)
