"""Whatever the solver calls proven must agree with a brute force."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from tests.wordle.solver.brute_force import adversarial_costs, boards_costs, classic_costs, random_game
from wordle.feedback import Row, candidates, score
from wordle.game import Difficulty, Game, Rules
from wordle.lexicon import Lexicon
from wordle.solver import _bounds, _classic, _costs, _pruning, _table, best_move, optimal


def small_games(difficulty, turns):
    """Several tests share these, so that the brute force runs once."""
    return [random_game(seed, 6 + seed, 12, turns, difficulty=difficulty) for seed in range(14)]


def assert_best(position, lexicon, costs):
    advice = best_move(position, lexicon, None)
    lost, total = min(costs.values())
    assert advice.proven
    assert costs[advice.word] == (lost, total)
    assert advice.total == (None if lost else total)
    assert (advice.win_chance == 1) == (not lost)
    return advice


def assert_best_classic(position, lexicon):
    costs = classic_costs(position, lexicon)
    advice = assert_best(position, lexicon, costs)
    lost, total = costs[advice.word]
    won = advice.candidates - lost
    assert (advice.win_chance, advice.expected) == pytest.approx((won / advice.candidates, total / won))

    fitting = candidates(lexicon.answers, position.boards[0])
    common = {word: rank for rank, word in enumerate(lexicon.everyday)}

    def standing(word):
        return costs[word], word not in fitting, common.get(word, len(common))

    assert standing(advice.word) == min(map(standing, costs))
    assert (advice.everyday or advice).word == min(common.keys() & costs.keys(), key=standing)
    return advice


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("turns", [1, 2, 3, 4, 6])
def test_one_board(difficulty, turns):
    games = small_games(difficulty, turns)
    chances = [assert_best_classic(position, lexicon).win_chance for lexicon, position in games]
    assert min(chances) < 1 or turns > 3, "these games should include some with no sure win"


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("turns", [2, 3, 4, 6])
def test_the_shortcuts_that_short_lists_would_otherwise_skip(difficulty, turns, monkeypatch):
    monkeypatch.setattr(_pruning, "_WORTH_PRUNING", 0)
    monkeypatch.setattr(_table, "_WORTH_SKIPPING_GUESSES", 0)
    monkeypatch.setattr(_classic, "_WORTH_REMEMBERING", 3)
    monkeypatch.setattr(_classic, "_WORTH_A_FRESH_START", 6)
    for lexicon, position in small_games(difficulty, turns):
        assert_best_classic(position, lexicon)


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("turns", [3, 5])
def test_lists_large_enough_for_every_bound(difficulty, turns):
    lexicon, position = random_game(turns, 44, 10, turns, difficulty=difficulty)
    assert_best_classic(position, lexicon)


@pytest.mark.parametrize("difficulty", Difficulty)
def test_a_memo_and_similar_sets_that_keep_filling_up(difficulty, monkeypatch):
    monkeypatch.setattr(_classic, "_WORTH_REMEMBERING", 3)
    monkeypatch.setattr(_bounds, "_REMEMBERED", 4)
    monkeypatch.setattr(_costs.Memo, "_MOST_BYTES", 3000)
    for lexicon, position in small_games(difficulty, 4)[-5:]:
        assert_best_classic(position, lexicon)


@pytest.mark.parametrize("difficulty", Difficulty)
def test_barred_words_are_not_counted_on_later_either(difficulty):
    for seed in range(6):
        lexicon, position = random_game(seed, 16, 12, 6, difficulty=difficulty)
        assert_best_classic(position, lexicon.without([best_move(position, lexicon, None).word]))


def test_a_first_table_too_large_to_hold_is_scored_in_parts(monkeypatch):
    lexicon, position = random_game(1, 30, 10, 6)
    monkeypatch.setattr(_table, "_MOST_BYTES", 29 * 40)
    assert_best_classic(position, lexicon)


def test_later_tables_too_large_to_hold_leave_the_move_unproven(monkeypatch):
    lexicon, position = random_game(5, 42, 10, 6)
    monkeypatch.setattr(_table, "_MOST_BYTES", 60)
    assert not best_move(position, lexicon, None).proven


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("turns", [1, 2, 3, 4])
def test_the_adversary(difficulty, turns):
    for seed in range(6):
        lexicon, position = random_game(seed, 3 + 3 * seed, 5, turns, difficulty=difficulty, mode="adversarial")
        assert_best(position, lexicon, adversarial_costs(position, lexicon))


@pytest.mark.parametrize(("boards", "answers", "turns"), [(2, 7, 2), (2, 7, 3), (2, 6, 5), (4, 4, 4), (4, 4, 5)])
def test_several_boards(boards, answers, turns):
    for seed in range(6):
        lexicon, position = random_game(seed, answers, 5, turns, boards=boards)
        assert_best(position, lexicon, boards_costs(position, lexicon))


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("turns", [3, 6])
def test_the_optimal_strategy_plays_legally_and_reaches_the_least_total(difficulty, turns):
    for seed in range(4):
        lexicon, start = random_game(seed, 18, 10, turns, difficulty=difficulty)
        lengths = [play(start, lexicon, answer) for answer in candidates(lexicon.answers, start.boards[0])]
        assert (lengths.count(0), sum(lengths)) == min(classic_costs(start, lexicon).values())


@pytest.mark.parametrize("length", [3, 9, 12])
def test_the_shortest_and_longest_words(length):
    for seed, difficulty in enumerate(Difficulty):
        for answers, turns in (12, 2), (14, 3), (42, 4):
            lexicon, position = random_game(seed, answers, 6, turns, length, difficulty=difficulty)
            assert_best_classic(position, lexicon)
        lexicon, position = random_game(seed, 10, 5, 3, length, difficulty=difficulty, mode="adversarial")
        assert_best(position, lexicon, adversarial_costs(position, lexicon))
        lexicon, position = random_game(seed, 6, 5, 3, length, boards=2)
        assert_best(position, lexicon, boards_costs(position, lexicon))


def test_where_any_letters_are_a_guess_a_proof_holds_for_all_of_them():
    rng, proven = Random(0), []
    strings = list(map("".join, product("abcde", repeat=3)))
    for _ in range(25):
        answers = rng.sample([word for word in strings if word[1] == "a"], rng.randint(2, 7))
        position = Game(Rules(length=3), (answers[0],), ("zzz", "yyy", "xxx")).position
        advice = best_move(position, Lexicon.load(3, answers), None)
        costs = classic_costs(position, Lexicon.load(3, answers, strings))
        assert not advice.proven or (0, advice.total) == min(costs.values())
        proven.append(advice.proven)
    assert any(proven) and not all(proven)


def play(start, lexicon, answer):
    """The guesses needed, or 0 for a loss."""
    strategy, position, colours = optimal(start, lexicon, Random(0)), start, None
    while not position.over:
        word = strategy.send(colours)
        position.check(word)
        colours = score(word, answer)
        position = replace(position, boards=((*position.boards[0], Row(word, colours)),))
    return start.turns_left - position.turns_left if position.won else 0
