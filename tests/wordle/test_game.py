import pickle
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordle import errors
from wordle.feedback import Row, candidates, partition, score
from wordle.game import Game, Position, Rules
from wordle.lexicon import Lexicon
from wordle.render.refusals import explain

WORDS = ["abide", "batch", "cacti", "candy", "caput", "catch", "cecum", "crane", "cynic", "hatch", "shape", "speed"]
LEXICON = Lexicon.load(5, WORDS, WORDS)
# Three letters, so that nearly every pair has duplicates.
TANGLED_WORDS = ["".join(letters) for letters in product("abc", repeat=4)]
TANGLED = Lexicon.load(4, TANGLED_WORDS, TANGLED_WORDS)

HARD = "In hard mode, every guess must use the letters found."
ULTRA = "In ultra mode, every guess must fit all the clues."

tangled = st.sampled_from(TANGLED_WORDS)
quick = settings(max_examples=30, derandomize=True, deadline=None, database=None)


def played(secrets, guesses, **rules):
    game = Game(Rules(boards=len(secrets.split()), **rules), tuple(secrets.split()))
    for word in guesses.split():
        game = game.play(word, LEXICON)
    return game


def refusal(game, word):
    with pytest.raises(errors.IllegalGuess) as caught:
        game.play(word, LEXICON)
    assert explain(pickle.loads(pickle.dumps(caught.value))) == explain(caught.value)
    return explain(caught.value)


def allows(position, word):
    try:
        position.check(word)
    except errors.IllegalGuess:
        return False
    return True


def test_a_move_makes_a_new_game():
    game = played("abide", "")
    after = game.play("Speed", LEXICON)
    assert game.guesses == ()
    assert after.position.boards == ((Row("speed", "bbyby"),),)
    assert after.position.turns_left == 5
    assert "abide" not in repr(after)


@pytest.mark.parametrize(("last", "won"), [("abide", True), ("speed", False)])
def test_the_sixth_guess_ends_the_game(last, won):
    game = played("abide", f"batch cacti candy caput catch {last}")
    assert (game.position.over, game.position.won) == (True, won)
    assert refusal(game, "crane") == "This game is over."


def test_a_word_cannot_be_played_twice():
    assert "already played" in refusal(played("abide", "crane"), "CRANE")


def test_the_keyboard_keeps_each_letters_best_colour():
    keyboard = played("abide", "crane speed").position.keyboard()
    assert (keyboard["e"], keyboard["a"], keyboard["c"], keyboard.get("z")) == ("g", "y", "b", None)


def test_a_secret_outlives_the_word_lists():
    assert played("zesty", "zesty").position.won


def test_hard_counts_copies_also_in_a_game_that_was_stored():
    stored = Game(Rules("hard"), ("cynic",), ("cecum",))
    for game in (played("cynic", "cecum", difficulty="hard"), stored):
        assert refusal(game, "candy") == f"The guess must contain C twice. {HARD}"


def test_hard_keeps_greens_in_place():
    assert refusal(played("catch", "crane cacti", difficulty="hard"), "hatch") == f"1st letter must be C. {HARD}"


def test_hard_refuses_caput_after_cacti():
    assert "C twice" in refusal(played("catch", "crane cacti", difficulty="hard"), "caput")


def test_only_ultra_remembers_where_a_letter_is_not():
    assert played("abide", "crane shape", difficulty="hard").guesses == ("crane", "shape")
    assert refusal(played("abide", "crane", difficulty="ultra"), "shape") == f"A is not the 3rd letter. {ULTRA}"


def test_a_refusal_names_the_mode_that_is_being_played():
    assert refusal(played("catch", "crane", difficulty="ultra"), "hatch") == f"1st letter must be C. {ULTRA}"
    assert refusal(played("abide", "speed", difficulty="ultra"), "cecum") == f"The guess must contain D. {ULTRA}"


@quick
@given(tangled, st.lists(tangled, min_size=1, max_size=3, unique=True))
def test_ultra_accepts_exactly_the_candidates_and_hard_at_least_those(secret, guesses):
    rows = tuple(Row(word, score(word, secret)) for word in guesses if word != secret)
    ultra, hard = (Position(Rules(difficulty, 4), (rows,)) for difficulty in ("ultra", "hard"))
    fitting = candidates(TANGLED_WORDS, rows)
    assert tuple(word for word in TANGLED_WORDS if allows(ultra, word)) == fitting
    assert all(allows(hard, word) for word in fitting)


@quick
@given(tangled, st.lists(tangled, min_size=6, max_size=6, unique=True))
def test_the_adversary_keeps_earlier_rows_and_the_largest_group(secret, guesses):
    game = Game(Rules(length=4, mode="adversarial"), (secret,))
    for word in guesses:
        rows = game.position.boards[0]
        left = candidates(TANGLED_WORDS, rows)
        game = game.play(word, TANGLED)
        assert game.position.boards[0][:-1] == rows
        assert len(candidates(left, game.position.boards[0])) == max(map(len, partition(word, left).values()))
        assert game.position.won == (left == (word,))
        if game.position.over:
            break


def test_a_solved_board_takes_no_more_rows():
    game = played("crane abide", "crane speed")
    assert [len(rows) for rows in game.position.boards] == [1, 2]
    assert (game.position.unsolved, game.position.turns_left) == ((1,), 5)
    assert game.play("abide", LEXICON).position.won


@pytest.mark.parametrize(("boards", "turns"), [(1, 6), (2, 7), (4, 9)])
def test_each_board_has_its_own_secret(boards, turns):
    game = Game.start(Rules(boards=boards), LEXICON, rng=Random(1))
    assert (len(set(game.secrets)), game.position.turns_left) == (boards, turns)
    assert game == Game.start(Rules(boards=boards), LEXICON, rng=Random(1))


def test_recent_answers_are_avoided_until_none_are_left():
    assert Game.start(Rules(), LEXICON, recent=WORDS[1:]).secrets == (WORDS[0],)
    assert Game.start(Rules(), LEXICON, recent=WORDS).secrets == (WORDS[-1],)


def test_too_few_answers_for_the_boards():
    with pytest.raises(errors.TooFewAnswers):
        Game.start(Rules(boards=2), Lexicon.load(5, ["crane"], []))


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ({"length": 13}, "3, 4, 5, 6, 7, 8, 9, 10, 11 or 12"),
        ({"boards": 3}, "1, 2 or 4"),
        ({"boards": 2, "difficulty": "hard"}, "single board"),
        ({"boards": 4, "mode": "adversarial"}, "single board"),
    ],
)
def test_rules_that_make_no_game(rules, reason):
    with pytest.raises(errors.BadRules) as caught:
        Rules(**rules)
    assert reason in explain(caught.value)


def test_a_misspelt_difficulty_does_not_pass_for_normal():
    with pytest.raises(ValueError, match="hrad"):
        Rules("hrad")
