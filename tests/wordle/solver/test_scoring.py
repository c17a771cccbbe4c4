"""The array forms of the engine's rules, against the engine."""

from itertools import product
from random import Random

import numpy as np
import pytest

from tests.wordle.solver.brute_force import playable
from wordle.feedback import partition, score
from wordle.game import Difficulty, Game, Rules
from wordle.lexicon import LENGTHS
from wordle.solver import _groups
from wordle.solver._clock import Clock
from wordle.solver._clues import ClueRules
from wordle.solver._dictionary import Dictionary, decode


def random_dictionary(length, size):
    rng = Random(length)
    return Dictionary({"".join(rng.choices("abcöñ", k=length)) for _ in range(size)})


@pytest.mark.parametrize("length", LENGTHS)
def test_the_fast_scorer_agrees_with_the_plain_one(length):
    dictionary = random_dictionary(length, 70)
    ids = np.arange(len(dictionary.words))
    table = dictionary.score_all(ids, ids, Clock())
    for column, guess in enumerate(dictionary.words):
        assert [decode(code, length) for code in table[:, column].tolist()] == [
            score(guess, answer) for answer in dictionary.words
        ]
        assert dictionary.score(guess, ids).tolist() == table[:, column].tolist()


@pytest.mark.parametrize("pair", ["speed abide", "added dread", "geese those", "aaabb bbbaa", "aaaab abbba"])
def test_repeated_letters_in_a_guess_that_is_not_listed(pair):
    guess, answer = pair.split()
    assert decode(Dictionary([answer]).score(guess, np.array([0])).item(), 5) == score(guess, answer)


@pytest.mark.parametrize("size", [1, 2, 30, 150])
def test_groups_are_counted_across_blocks(size, monkeypatch):
    monkeypatch.setattr(_groups, "_CELLS_AT_ONCE", 7 * size)
    dictionary = random_dictionary(6, 200)
    codes = dictionary.score_all(np.arange(20), np.arange(size), Clock())
    plain = [sorted(map(len, partition(guess, dictionary.words[:size]).values())) for guess in dictionary.words[:20]]
    blocks = _groups.groups_in_blocks(codes, Clock())
    assert [sorted(sizes) for block in blocks for sizes in np.split(block.sizes, block.firsts[1:])] == plain
    assert _groups.count_groups(codes, Clock()).tolist() == list(map(len, plain))


@pytest.mark.parametrize("difficulty", [Difficulty.HARD, Difficulty.ULTRA])
def test_clues_leave_playable_what_the_rules_do(difficulty):
    rng = Random(0)
    dictionary = Dictionary(map("".join, product("abcd", repeat=4)))
    rules = ClueRules(dictionary, difficulty)
    for _ in range(25):
        secret, first = rng.sample(dictionary.words, 2)
        guesses = first, "".join(rng.sample("abcdz", 3)) + "z"
        clues, answer = 0, dictionary.id_of[secret]
        for guess in guesses:
            clues = rules.after(clues, guess, answer)
        allowed = {dictionary.words[index] for index in np.flatnonzero(rules.playable(clues, answer))}
        assert allowed - {first} == playable(Game(Rules(difficulty, 4), (secret,), guesses).position, dictionary.words)
