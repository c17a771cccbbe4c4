"""The array forms of the engine's rules, against the engine."""

from itertools import product
from random import Random

import numpy as np
import pytest

from tests.wordle.solver.brute_force import playable
from wordle.feedback import partition, score
from wordle.game import Difficulty, Game, Rules
from wordle.lexicon import LENGTHS
from wordle.solver import _adversary, _groups
from wordle.solver._clock import Clock
from wordle.solver._clues import ClueRules
from wordle.solver._vocabulary import Vocabulary, decode


def random_vocabulary(length, size):
    rng = Random(length)
    return Vocabulary({"".join(rng.choices("abcöñ", k=length)) for _ in range(size)})


@pytest.mark.parametrize("length", LENGTHS)
def test_the_fast_scorer_agrees_with_the_plain_one(length):
    vocabulary = random_vocabulary(length, 70)
    ids = np.arange(len(vocabulary.words))
    table = vocabulary.score_all(ids, ids, Clock())
    assert vocabulary.score_few(ids, ids).tolist() == table.tolist()
    for column, guess in enumerate(vocabulary.words):
        assert [decode(code, length) for code in table[:, column].tolist()] == [
            score(guess, answer) for answer in vocabulary.words
        ]
        assert vocabulary.score(guess, ids).tolist() == table[:, column].tolist()


@pytest.mark.parametrize("pair", ["speed abide", "added dread", "geese those", "aaabb bbbaa", "aaaab abbba"])
def test_repeated_letters_in_a_guess_that_is_not_listed(pair):
    guess, answer = pair.split()
    assert decode(Vocabulary([answer]).score(guess, np.array([0])).item(), 5) == score(guess, answer)


@pytest.mark.parametrize("length", [3, 5, 9])
def test_the_adversary_settles_ties_as_the_game_does(length):
    codes, places = _adversary._likings(length)
    colours = [decode(code, length) for code in codes.tolist()]
    assert colours == sorted(set(colours), key=lambda each: (each.count("g"), each.count("y"), each), reverse=True)
    assert places[codes].tolist() == list(range(3**length))


@pytest.mark.parametrize("size", [1, 2, 30, 150])
def test_groups_are_counted_across_blocks(size, monkeypatch):
    monkeypatch.setattr(_groups, "_CELLS_AT_ONCE", 7 * size)
    vocabulary = random_vocabulary(6, 200)
    codes = vocabulary.score_all(np.arange(20), np.arange(size), Clock())
    plain = [sorted(map(len, partition(guess, vocabulary.words[:size]).values())) for guess in vocabulary.words[:20]]
    blocks = _groups.groups_in_blocks(codes, Clock())
    assert [sorted(sizes) for block in blocks for sizes in np.split(block.sizes, block.firsts[1:])] == plain
    assert _groups.count_groups(codes, Clock()).tolist() == list(map(len, plain))


@pytest.mark.parametrize("difficulty", [Difficulty.HARD, Difficulty.ULTRA])
def test_clues_leave_playable_what_the_rules_do(difficulty):
    rng = Random(0)
    vocabulary = Vocabulary(map("".join, product("abcd", repeat=4)))
    rules = ClueRules(vocabulary, difficulty)
    for _ in range(25):
        secret, first = rng.sample(vocabulary.words, 2)
        guesses = first, "".join(rng.sample("abcdz", 3)) + "z"
        clues, answer = 0, vocabulary.id_of[secret]
        for guess in guesses:
            clues = rules.after(clues, guess, answer)
        allowed = {vocabulary.words[index] for index in np.flatnonzero(rules.playable(clues, answer))}
        assert allowed - {first} == playable(Game(Rules(difficulty, 4), (secret,), guesses).position, vocabulary.words)
