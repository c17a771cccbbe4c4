import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordle import errors
from wordle.lexicon import LENGTHS, Lexicon
from wordle.render.refusals import explain

LEXICON = Lexicon.load(5, ["crane", "naive"], ["salet"])


@pytest.mark.parametrize(
    "typed",
    [
        *("Crane", "CRANE", "  crane ", "c r a n e", "crane\u200b", "ｃｒａｎｅ"),
        *("crane.", '"crane"', "“crane”", "‘crane’", "||crane||", "`crane`", "**crane**"),
    ],
)
def test_what_people_type(typed):
    assert LEXICON.read(typed) == "crane"


@pytest.mark.parametrize("typed", ["naïve", "nai\u0308ve", "NAÏVE"])
def test_accents_fold(typed):
    assert LEXICON.read(typed) == "naive"


def test_a_letter_in_the_list_is_not_folded():
    lexicon = Lexicon.load(5, ["schön", "schon", "señor"], [])
    assert [lexicon.read(typed) for typed in ("SCHÖN", "scho\u0308n", "schon")] == ["schön", "schön", "schon"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("cran", "4 letters"),
        ("cranes", "6 letters"),
        ("cr4ne", "letters only"),
        ("xqzzy", "XQZZY is not in the word list"),
        ("", "letters only"),
        ("@everyone", "letters only"),
        ("<@123>", "letters only"),
        ("[crane](https://example.com)", "letters only"),
        pytest.param("a" * 10_000, "letters only", id="long"),
    ],
)
def test_a_refusal_names_its_cause(typed, cause):
    with pytest.raises(errors.IllegalGuess) as caught:
        LEXICON.read(typed)
    assert cause in explain(caught.value)


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.text("crane@*_`|<>[]:/ \nİßﬁ\u0308", max_size=8))
def test_a_refusal_never_echoes_markup(typed):
    try:
        assert LEXICON.read(typed) in LEXICON.guesses
    except errors.IllegalGuess as error:
        assert not set(explain(error)) & set("@*_`|<>[]/\n")


def test_own_lists_keep_one_length_and_accept_their_answers():
    lexicon = Lexicon.load(5, ["slate", "crane", "banana"], ["salet", "able"])
    assert lexicon.answers == ("crane", "slate")
    assert lexicon.guesses == {"crane", "slate", "salet"}
    assert not lexicon.barred


def test_no_answer_of_the_length():
    with pytest.raises(errors.TooFewAnswers):
        Lexicon.load(6, ["crane"])


def test_a_barred_word_is_accepted_but_never_an_answer():
    lexicon = LEXICON.without({"crane"})
    assert lexicon.read("crane") == "crane"
    assert lexicon.answers == ("naive",)
    assert lexicon.widened.answers == ("naive", "salet")
    assert "crane" not in lexicon.everyday


@pytest.mark.parametrize("length", LENGTHS)
def test_lists_are_shipped_for_each_length(length):
    lexicon = Lexicon.load(length)
    assert set(map(len, lexicon.guesses)) == {length}
    assert lexicon.barred.isdisjoint(lexicon.answers)
