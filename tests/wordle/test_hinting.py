import pytest

from wordle.errors import NothingFits
from wordle.feedback import Row, partition
from wordle.game import Game, Rules
from wordle.hinting import most_telling, telling_letters, words_left
from wordle.lexicon import Lexicon
from wordle.render.refusals import explain

LEXICON = Lexicon.load(5, ["abide", "batch", "caput", "catch", "eddie", "essay", "hatch", "latch", "oxide"], [])


@pytest.mark.parametrize(
    ("secret", "guesses", "left"),
    [
        ("essay", ("sease",), ("essay",)),
        ("abide", ("speed",), ("abide", "oxide")),
        ("catch", ("crane", "cacti"), ("catch",)),
    ],
)
def test_the_words_left_are_those_that_give_the_same_rows(secret, guesses, left):
    assert words_left(Game(Rules(), (secret,), guesses).position.boards[0], LEXICON) == left


def test_the_first_row_that_leaves_nothing_is_named():
    rows = [Row("speed", "bbyby"), Row("crane", "ggggb"), Row("latch", "bbbbb")]
    with pytest.raises(NothingFits) as caught:
        words_left(rows, LEXICON)
    assert "row 2 (crane:ggggb)" in explain(caught.value)


def test_the_word_that_tells_the_others_apart_comes_first():
    words = ["batch", "hatch", "latch", "blahs"]
    assert most_telling(words)[0] == "blahs"
    assert sorted(most_telling(words)) == sorted(words)


def test_among_many_words_the_first_make_far_more_groups_than_the_last():
    answers = Lexicon.load().answers
    ranked = most_telling(answers)
    first, last = ([len(partition(word, answers)) for word in words] for words in (ranked[:10], ranked[-10:]))
    assert min(first) > 2 * max(last)
    assert sorted(ranked) == list(answers)


def test_telling_letters_are_untried_and_split_the_words():
    position = Game(Rules(), ("abide",), ("speed",)).position
    assert telling_letters(position, ["abide", "oxide"]) == [("a", 1), ("b", 1), ("o", 1), ("x", 1), ("i", 2)]
