import re
import subprocess
import sys
from itertools import product
from pathlib import Path
from random import Random
from string import ascii_lowercase

import pytest

from wordle.advice import TurnReview
from wordle.feedback import Row, score
from wordle.game import Game, Rules
from wordle.render.sentences import (
    alt_text,
    describe_letters,
    describe_row,
    distribution_alt,
    review_alt,
    summarise_board,
)


def position(secrets, guesses=""):
    secrets = tuple(secrets.split())
    return Game(Rules(length=len(secrets[0]), boards=len(secrets)), secrets, tuple(guesses.split())).position


def fits(word, text):
    """Whether a word agrees with every sentence, read as a listener would."""
    word = word.upper()
    return all(agrees(word, sentence) for sentence in text.removesuffix(".").split(". "))


def agrees(word, sentence):
    def at(places):
        return {word[int(place) - 1] for place in re.findall(r"(\d)[a-z]{2}", places)}

    if sentence.startswith("No "):
        return set(word).isdisjoint(re.findall(r"\b[A-Z]\b", sentence))
    if match := re.fullmatch(r"(.) is not (.*)", sentence):
        return match[1] not in at(match[2])
    if match := re.fullmatch(r"The word has only one (.)", sentence):
        return word.count(match[1]) == 1
    if match := re.fullmatch(r"(.) is in the word(?: (only|at least) (once|twice|\d)(?: times)?)?(.*)", sentence):
        letter, bound, times, places = match.groups()
        copies = {None: 1, "once": 1, "twice": 2}.get(times) or int(times)
        enough = word.count(letter) == copies if bound == "only" else word.count(letter) >= copies
        return enough and letter not in at(places)
    placed = re.findall(r"([A-Z]) is ([^A-Z]+)", sentence)
    assert placed, sentence
    return all(at(places) == {letter} for letter, places in placed)


@pytest.mark.parametrize(
    ("word", "colours", "expected"),
    [
        ("crane", "bbybg", "CRANE: E is 5th. A is in the word, not 3rd. No C, N or R."),
        ("crane", "bbbbb", "CRANE: No A, C, E, N or R."),
        ("crane", "ggggg", "CRANE: Correct!"),
        ("speed", "gbggb", "SPEED: S is 1st. E is 3rd and 4th. No D or P."),
        ("speed", "bbybb", "SPEED: The word has only one E. E is not 3rd or 4th. No D, P or S."),
        ("speed", "bbyyb", "SPEED: E is in the word at least twice. E is not 3rd or 4th. No D, P or S."),
        ("speed", "bbbgb", "SPEED: E is 4th. The word has only one E. No D, P or S."),
        ("eerie", "ybbbg", "EERIE: E is 5th. E is in the word only twice. E is not 1st or 2nd. No I or R."),
        ("eerie", "bgbbg", "EERIE: E is 2nd and 5th. E is in the word only twice. No I or R."),
        ("größe", "bbbgb", "GRÖẞE: ẞ is 4th. No E, G, R or Ö."),
    ],
)
def test_a_row_is_summarised(word, colours, expected):
    assert describe_row(Row(word, colours)) == expected


def test_a_summary_tells_exactly_what_the_colours_do():
    rng = Random(1)
    words = ["".join(letters) for letters in product("abcd", repeat=4)]  # few letters, so many duplicates
    for _ in range(40):
        secret, *guesses = rng.sample(words, rng.randint(2, 4))
        rows = [Row(guess, score(guess, secret)) for guess in guesses]
        text = summarise_board(rows)
        for word in words:
            assert fits(word, text) == all(score(row.word, word) == row.colours for row in rows), (rows, word, text)


def test_a_summary_drops_what_later_rows_settle():
    rows = position("abide", "crane ideal abode").boards[0]
    assert summarise_board(rows) == (
        "A is 1st. B is 2nd. D is 4th. E is 5th. A is not 3rd. E is not 3rd. I is in the word. No C, L, N, O or R."
    )


def test_a_summary_of_an_empty_or_solved_board():
    assert summarise_board(()) == "No guesses yet."
    assert summarise_board(position("abide", "crane abide").boards[0]) == "Solved in 2 guesses: ABIDE."


def test_letters_are_grouped_by_what_is_known():
    assert describe_letters(position("abide"), ascii_lowercase) == "No letters tried yet."
    assert describe_letters(position("abide", "crane"), "abcdeinr") == (
        "Placed: E. In the word: A. Ruled out: C, N and R. Not tried: B, D and I."
    )
    assert describe_letters(position("moist", "crane"), "acenr") == (
        "Ruled out: A, C, E, N and R. Every letter has been tried."
    )


def test_letters_of_one_board_or_of_all():
    two = position("abide north", "crane")
    assert describe_letters(two, "abcenr") == "Placed: E. In a word: A, N and R. Ruled out: C. Not tried: B."
    assert describe_letters(two, "abcenr", 1) == "In the word: N and R. Ruled out: A, C and E. Not tried: B."


def test_alt_text_tells_one_board_row_by_row():
    assert alt_text(position("abide")) == "Wordle board of 5 letters. 0 of 6 guesses used."
    assert alt_text(position("abide", "crane abide")) == (
        "Wordle board of 5 letters. Won in 2 guesses. "
        "CRANE: E is 5th. A is in the word, not 3rd. No C, N or R. ABIDE: Correct!"
    )


def test_alt_text_summarises_several_boards():
    assert alt_text(position("abide crane", "crane")) == (
        "Wordle game, 2 boards of 5 letters. 1 of 7 guesses used. Played: CRANE. "
        "Board 1: E is 5th. A is in the word, not 3rd. No C, N or R. Board 2: Solved in 1 guess: CRANE."
    )


@pytest.mark.parametrize("boards", [1, 2, 4])
@pytest.mark.parametrize("letters", [3, 8, 26, 200])
def test_alt_text_of_a_full_game_fits_and_leaves_out_no_board_or_guess(boards, letters):
    rng = Random(2)
    rules = Rules(length=8, boards=boards)
    alphabet = [chr(ord("一") + index) for index in range(letters)]
    for _ in range(8):
        words = ["".join(rng.sample(alphabet * (1 if letters >= 8 else 8), 8)) for _ in range(boards + rules.turns)]
        game = Game(rules, tuple(words[:boards]), tuple(words[boards:]))
        text = alt_text(game.position)
        assert len(text) <= 1024
        assert text.endswith((".", "!"))
        assert all(guess in text for guess in game.position.guesses)
        assert text.count("Board ") == (boards if boards > 1 else 0)


def test_distribution_alt_names_each_bar_that_has_wins():
    assert distribution_alt({"Daily": [1, 0, 100_000, 0, 0, 0], "Channel games": [0] * 6}) == (
        "Bar chart of wins by number of guesses. "
        "Daily. Wins in 1 guess: 1. Wins in 3 guesses: 100,000. Channel games: no wins yet."
    )


def test_chart_alt_text_loses_only_whole_sentences():
    text = distribution_alt({"Daily": [1] * 9, "x" * 1000: [1] * 9})
    assert len(text) <= 1024
    assert text.endswith("Wins in 9 guesses: 1.")


def test_review_alt_rates_each_turn():
    turns = [TurnReview("crane", 9, 1, 97, 0, None, True), TurnReview("abide", 1, 0, 100, None, None, True)]
    assert review_alt(turns).endswith("CRANE: skill 97, luck 0. ABIDE: skill 100, no luck involved.")


@pytest.mark.slow
def test_sentences_do_not_load_pillow():
    code = "import sys, wordle.render.sentences; sys.exit('PIL' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True, cwd=Path(__file__).parents[3])
