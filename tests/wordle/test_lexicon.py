import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordle import errors
from wordle.language import LANGUAGES
from wordle.lexicon import Lexicon, default_length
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


@pytest.mark.parametrize("length", LANGUAGES["en"].lengths)
def test_lists_are_shipped_for_each_length(length):
    lexicon = Lexicon.load(length)
    assert set(map(len, lexicon.guesses)) == {length}
    assert lexicon.barred.isdisjoint(lexicon.answers)


@pytest.mark.parametrize("code", LANGUAGES)
def test_lists_are_shipped_for_each_language(code):
    lexicon = Lexicon.load(language=code)
    assert set(lexicon.alphabet) <= set(lexicon.language.letters)
    assert all(
        lexicon.read(lexicon.language.capitals(lexicon.spelling(word))) == word for word in lexicon.answers[::20]
    )
    assert set(lexicon.answers) <= set(lexicon.likely.answers) <= lexicon.guesses - lexicon.barred
    assert set(lexicon.meanings) == set(lexicon.answers)


def test_own_answers_take_the_languages_guesses_and_keep_their_own_spelling():
    lexicon = Lexicon.load(5, ["Zubát", "razon"], language="es")
    assert [lexicon.read(typed) for typed in ("zubat", "árbol")] == ["zubat", "arbol"]
    assert [lexicon.spelling(word) for word in ("zubat", "razon", "arbol")] == ["zubát", "razon", "árbol"]
    assert "zubat" not in Lexicon.load(language="es").guesses


def test_answers_that_the_language_accepts_share_its_guesses():
    assert Lexicon.load(5, ["crane"]).guesses is Lexicon.load().guesses
    assert Lexicon.load(5, ["zubat"]).guesses == Lexicon.load().guesses | {"zubat"}


@pytest.mark.parametrize(
    ("answers", "guesses", "language", "has_meanings"),
    [
        (["chair"], None, "en", True),
        (["chair", "abide", "crane", "slate", "zubat"], None, "en", True),
        (["chair", "table", "fleur", "arbre", "neige"], None, "en", False),
        (["chair", "voiture", "fenêtre"], None, "en", False),
        (["chair"], ["fleur", "arbre"], "en", False),
        (["chair", "table", "fleur", "arbre", "neige"], None, "fr", True),
        (["chair", "table", "house", "shelf", "couch"], None, "fr", False),
    ],
)
def test_only_a_list_in_the_language_has_its_meanings(answers, guesses, language, has_meanings):
    assert ("chair" in Lexicon.load(5, answers, guesses, language).meanings) == has_meanings


def test_a_word_has_the_meaning_of_its_own_language():
    english, french = (Lexicon.load(5, ["table"], language=code).meanings["table"] for code in ("en", "fr"))
    assert "furniture" in english and "meuble" in french


def test_an_obscure_word_stays_obscure_however_the_answers_are_widened():
    lexicon = Lexicon.load(5, ["piano"], ["thana", "women", "about", "avant"])
    assert lexicon.likely.answers[0] == "about" and "women" in lexicon.likely.answers
    assert "thana" not in lexicon.likely.answers
    for wider in (lexicon.likely, lexicon.widened, lexicon.widened.without({"avant"}), lexicon.including(["thana"])):
        assert wider.everyday == lexicon.everyday
    assert lexicon.widened.commonest_first(["thana", "piano", "about"]) == ["about", "piano", "thana"]


def test_a_veto_is_folded_and_holds_in_the_likely_answers():
    lexicon = Lexicon.load(5, ["razón", "árbol"], [], "es").without({"RAZÓN"})
    assert lexicon.answers == lexicon.likely.answers == ("arbol",)


def test_a_dropped_or_barred_secret_can_be_put_back():
    lexicon = LEXICON.without({"crane"}).including(["crane", "zesty"])
    assert (lexicon.answers, lexicon.barred) == (("crane", "naive", "zesty"), set())
    assert "zesty" in lexicon.guesses


@pytest.mark.parametrize(
    ("answers", "length"),
    [(None, 5), ([], 5), (["able", "acid", "crane"], 5), (["able", "banana", "carrot", "ox", "by", "at"], 6)],
)
def test_default_length(answers, length):
    assert default_length(answers) == length


def test_a_lexicon_can_still_be_built_from_its_fields():
    lexicon = Lexicon(length=4, answers=("abcd",), guesses=frozenset(["abcd", "dcba"]))
    assert lexicon.everyday == ("abcd",) and lexicon.read("DCBA") == "dcba"
