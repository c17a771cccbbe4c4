import gc
import json
import os
import weakref
from dataclasses import replace
from itertools import count
from math import inf
from pathlib import Path
from random import Random

import pytest

from tests.wordle.solver.brute_force import classic_costs, random_game
from wordle.errors import GameOver, NothingFits
from wordle.feedback import Row, candidates
from wordle.game import Difficulty, Game, Mode, Position, Rules
from wordle.language import LANGUAGES
from wordle.lexicon import Lexicon
from wordle.render.advice import prospects
from wordle.solver import _clock, _first_move, best_move
from wordle.solver._costs import Choice
from wordle.solver._first_move import FirstMoveSearch
from wordle.solver._vocabulary import vocabulary_of

TRAP = ("batch", "catch", "hatch", "latch", "match", "patch")
PADDING = ("zzzzz", "yyyyy", "xxxxx", "wwwww", "vvvvv", "uuuuu", "qqqqq", "jjjjj")


@pytest.fixture(scope="module")
def shipped():
    return Lexicon.load()


def after(secret, *guesses, **rules):
    return Game(Rules(**rules), tuple(secret.split()), guesses).position


def test_a_trap_is_won_by_a_word_outside_it():
    advice = best_move(after("batch", *PADDING[:3]), Lexicon.load(5, TRAP), None)
    assert advice.word not in TRAP
    assert (advice.proven, advice.could_win, advice.win_chance, advice.candidates) == (True, False, 1, 6)


def test_without_a_sure_win_the_best_chance_is_given():
    advice = best_move(after("batch", *PADDING[:4]), Lexicon.load(5, TRAP, ["climb"]), None)
    assert (advice.word, advice.proven, advice.total, advice.expected) == ("climb", True, None, 2)
    assert (advice.win_chance, advice.largest_group) == (5 / 6, 2)


def test_no_hint_in_hard_mode_drops_a_revealed_letter():
    lexicon = Lexicon.load(5, ["catch", "catty", "caulk"], ["caput", "crane", "cacti"])
    assert best_move(after("catch", "crane", "cacti", difficulty="hard"), lexicon, None).word == "catch"


def test_a_grey_duplicate_neither_bans_its_letter_nor_goes_unheard():
    assert best_move(after("essay", "sease"), Lexicon.load(5, ["essay", "crane"]), None).word == "essay"
    assert best_move(after("abide", "speed"), Lexicon.load(5, ["abide", "elude"]), None).candidates == 1


def test_among_equals_a_candidate_comes_first_and_then_a_common_word():
    # Either candidate costs 1 + 2, and the commoner is not the first in the alphabet.
    assert best_move(after("would"), Lexicon.load(5, ["mould", "would"]), None).word == "would"
    # A candidate costs 1 + 2 + 3, and "black", a commoner word that tells all three apart, 2 + 2 + 2.
    assert best_move(after("batch"), Lexicon.load(5, ["batch", "hatch", "latch"], ["black"]), None).could_win
    assert best_move(after("batch"), Lexicon.load(5, TRAP[:5], ["cblmz", "climb"]), None).word == "climb"


def test_an_obscure_best_word_comes_with_the_best_everyday_one():
    advice = best_move(after("batch"), Lexicon.load(5, TRAP, ["cblmp", "climb"]), None)
    assert (advice.word, advice.total, advice.proven) == ("cblmp", 12, True)
    assert (advice.everyday.word, advice.everyday.total, advice.everyday.proven) == ("climb", 13, False)


def test_a_finished_game_and_impossible_rows_are_refused(shipped):
    with pytest.raises(GameOver):
        best_move(after("crane", "crane"), shipped)
    with pytest.raises(NothingFits) as refusal:
        best_move(Position(Rules(), ((Row("crane", "gbbbb"), Row("cloud", "bbbbb")),)), shipped)
    assert refusal.value.index == 1


def test_a_board_with_one_word_left_is_solved_first(shipped):
    lexicon = Lexicon.load(5, [word for word in shipped.answers if not word.startswith("cra")] + ["crank"])
    advice = best_move(after("crank moist", "crane", boards=2), lexicon, None)
    assert (advice.word, advice.proven) == ("crank", True)


def test_open_boards_beyond_the_exact_search_are_only_estimated(shipped):
    advice = best_move(after("crank moist daily other", boards=4), shipped, None)
    assert (advice.proven, advice.total, advice.win_chance) == (False, None, None)
    assert 6 < advice.expected < 8


def test_with_more_boards_than_turns_a_word_that_fits_is_still_offered():
    advice = best_move(after("batch catch", *PADDING[:6], boards=2), Lexicon.load(5, TRAP), None)
    assert (advice.could_win, advice.win_chance, advice.expected) == (True, 0, None)


@pytest.mark.slow
@pytest.mark.parametrize("length", LANGUAGES["en"].lengths)
def test_with_no_time_at_all_there_is_still_a_legal_word(length):
    whole = Lexicon.load(length)
    for lexicon, rules in [
        (whole.widened, {}),
        (whole, {"difficulty": "ultra"}),
        (whole, {"mode": "adversarial"}),
        (whole, {"boards": 4}),
    ]:
        game = Game.start(Rules(length=length, **rules), lexicon, rng=Random(0))
        position = replace(game, guesses=("q" * length,)).position
        advice = best_move(position, lexicon, 0)
        position.check(advice.word)
        assert advice.word in lexicon.guesses - lexicon.barred
        assert not advice.proven


@pytest.mark.parametrize("mode", Mode)
def test_the_last_word_needs_no_time(mode):
    advice = best_move(after("batch", "climb", mode=mode), Lexicon.load(5, TRAP), 0)
    assert (advice.word, advice.total, advice.proven) == ("batch", 1, True)


@pytest.mark.slow
@pytest.mark.parametrize("difficulty", Difficulty)
def test_a_search_cut_short_at_any_point_claims_no_more_than_it_knows(difficulty, monkeypatch):
    monkeypatch.setattr(_first_move, "_ROUGH", ((20, 1, 4),))
    lexicon, position = random_game(5, 30, 10, 6, difficulty=difficulty)
    costs = classic_costs(position, lexicon)
    monkeypatch.setattr(_clock, "monotonic", count().__next__)  # a second passes whenever the clock is read
    hints = [best_move(position, lexicon, 2**power / 10_000, deadline=inf) for power in range(16)]
    assert not any(advice.cut_short for advice in hints)
    hints += [best_move(position, lexicon, None, deadline=2**power) for power in range(15)]
    assert all(advice.cut_short or advice.proven for advice in hints[16:])
    for advice in hints:
        assert advice.total is None or (0, advice.total) >= costs[advice.word]
        assert not advice.proven or costs[advice.word] == min(costs.values())
    assert [hints[0].proven, hints[-1].proven] == [False, True]


@pytest.mark.parametrize("rules", [{}, {"difficulty": "hard"}, {"mode": "adversarial"}, {"boards": 2}])
def test_a_slower_machine_gives_the_same_hint_until_its_deadline_cuts_it_short(rules, shipped, monkeypatch):
    position = replace(Game.start(Rules(**rules), shipped, rng=Random(0)), guesses=("fuzzy",)).position

    def hint(seconds_for_a_step):
        monkeypatch.setattr(_clock, "monotonic", count(step=seconds_for_a_step).__next__)
        return best_move(position, shipped, 0.1)

    assert hint(0) == hint(1e-5) and not hint(0).proven and not hint(0).cut_short
    assert hint(0.01).cut_short


def test_stop_ends_a_search_that_has_no_deadline(monkeypatch):
    lexicon, position = random_game(5, 42, 10, 6)
    monkeypatch.setattr(_clock, "monotonic", count().__next__)
    replies = iter([False, False, True])  # asking again would raise
    advice = best_move(position, lexicon, None, stop=replies.__next__)
    assert advice.word in lexicon.guesses and not advice.proven
    assert best_move(position, lexicon, None, stop=lambda: False).proven


def test_vetoes_share_the_arrays_and_leave_nothing_behind(shipped):
    position = after("catch", "crane", "moist")
    word = best_move(position, shipped, None).word
    builds = vocabulary_of.cache_info().misses
    vetoed = shipped.without([word])
    assert best_move(position, vetoed, None).word != word
    assert vocabulary_of.cache_info().misses == builds
    reference = weakref.ref(vetoed)
    del vetoed
    gc.collect()
    assert reference() is None


def test_an_everyday_word_that_was_only_estimated_never_looks_better(monkeypatch):
    def out_of_time(search):
        return Choice(search.problem.vocabulary.id_of["climb"])

    monkeypatch.setattr(FirstMoveSearch, "_best_everyday", out_of_time)
    monkeypatch.setattr(_first_move, "estimate", lambda problem, word: 1.5)
    advice = best_move(after("batch"), Lexicon.load(5, TRAP, ["cblmp", "climb"]), None)
    assert (advice.expected, advice.everyday.word, advice.everyday.expected) == (2, "climb", 2)
    # Beside a move that is known to risk a loss, an estimate would hide the risk.
    risky = best_move(after("batch", *PADDING[:4]), Lexicon.load(5, (*TRAP, "natch"), ["cblmp", "climb"]), None)
    assert (risky.word, risky.total, risky.everyday) == ("cblmp", None, None)


@pytest.mark.slow
@pytest.mark.skipif("WORDLE_REFERENCE" not in os.environ, reason="set WORDLE_REFERENCE to the original lists' folder")
def test_the_known_totals_on_the_original_lists():
    folder = Path(os.environ["WORDLE_REFERENCE"])
    lexicon = Lexicon.load(
        5, *((folder / name).read_text().split() for name in ("answers-2315.txt", "guesses-12972.txt"))
    )
    for case in map(json.loads, (folder / "positions.jsonl").read_text().splitlines()):
        if case["candidates"] <= 60:  # the benchmark has the larger ones
            rows = tuple(Row(*row.split(":")) for row in case["rows"])
            advice = best_move(Position(Rules(case["difficulty"]), (rows,)), lexicon, None)
            assert (advice.total, advice.proven) == (case["total"], True)
            assert advice.candidates == len(candidates(lexicon.answers, rows))


@pytest.mark.parametrize(("wasted", "said"), [(5, "No sure win was found."), (6, "This game can no longer be won.")])
def test_a_hint_promises_no_win_that_is_unlikely(wasted, said):
    guesses = ("fuzzy", "buzzy", "muzzy", "huzzy", "mummy", "yummy")[:wasted]
    position = Game(Rules(boards=4), ("lowly", "shack", "guava", "sneak"), guesses).position
    assert prospects(best_move(position, Lexicon.load(), 0.1), position) == said
