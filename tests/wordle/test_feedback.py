import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordle.feedback import Row, candidates, partition, score

# Three letters, so that nearly every pair has duplicates.
words = st.text("abc", min_size=5, max_size=5)
quick = settings(max_examples=100, derandomize=True, deadline=None, database=None)


@pytest.mark.parametrize(
    ("guess", "answer", "colours"),
    [
        ("speed", "abide", "bbyby"),
        ("added", "dread", "yybyg"),
        ("geese", "those", "bbbgg"),
        ("aaabb", "bbbaa", "yybyy"),
        ("aaaab", "abbba", "gybby"),
        ("sease", "essay", "yyyyb"),
    ],
)
def test_duplicate_letters(guess, answer, colours):
    assert score(guess, answer) == colours


def test_a_grey_duplicate_does_not_ban_its_letter():
    assert candidates(["essay", "crane"], [Row("sease", "yyyyb")]) == ("essay",)


def test_a_grey_duplicate_limits_the_copies():
    assert candidates(["abide", "diene", "eddie", "oxide"], [Row("speed", "bbyby")]) == ("abide", "oxide")


@quick
@given(words, words)
def test_each_letter_is_coloured_as_often_as_both_words_hold_it(guess, answer):
    colours = score(guess, answer)
    assert [colour == "g" for colour in colours] == [a == b for a, b in zip(guess, answer, strict=True)]
    for letter in set(guess):
        its = [colour for each, colour in zip(guess, colours, strict=True) if each == letter]
        assert len(its) - its.count("b") == min(guess.count(letter), answer.count(letter))
        assert "by" not in "".join(its).replace("g", "")


@quick
@given(words, st.lists(words, unique=True))
def test_each_group_is_the_candidates_of_its_row(guess, pool):
    groups = partition(guess, pool)
    assert sum(map(len, groups.values())) == len(pool)
    for colours, group in groups.items():
        assert candidates(pool, [Row(guess, colours)]) == tuple(group)
