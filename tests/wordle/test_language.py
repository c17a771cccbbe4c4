import pickle

import pytest

from wordle import errors
from wordle.feedback import Row
from wordle.game import Game, Rules
from wordle.hinting import words_left
from wordle.language import LANGUAGES
from wordle.lexicon import Lexicon
from wordle.render.refusals import explain


def play(answer, *typed, language="en", guesses=(), difficulty="normal"):
    """A game on a list of one answer."""
    lexicon = Lexicon.load(5, [answer], guesses, language)
    game = Game.start(Rules(difficulty), lexicon)
    for word in typed:
        game = game.play(word, lexicon)
    return game


def shown(game):
    return [(game.rules.capitals(word), colours) for word, colours in game.position.boards[0]]


def test_english_is_first_of_twelve():
    assert " ".join(LANGUAGES) == "en es fr de pt it nl pl ru sv tr uk"


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_each_letter_has_one_key_and_a_capital_that_folds_back(language):
    assert language.sorted("".join(language.keyboard)) == list(language.letters)
    assert language.fold(language.capitals(language.letters)) == language.letters


@pytest.mark.parametrize(
    ("code", "written", "folded"),
    [
        ("es", "Añadió", "añadio"),
        ("es", "an\u0303ejo", "añejo"),
        ("fr", "CŒUR Façon", "coeur facon"),
        ("de", "Größe GRÖẞE Café", "grösse grösse cafe"),
        ("pt", "ações", "acoes"),
        ("nl", "ĳzer één", "ijzer een"),
        ("pl", "ŻÓŁTY", "żółty"),
        ("ru", "Ёжики йод", "ежики йод"),
        ("sv", "Idéår", "ideår"),
        ("tr", "KİTAP BALIK Kâğıt MİLLÎ", "kitap balık kağıt milli"),
        ("uk", "ҐЇЙ", "ґїй"),
        ("en", "ÁRBOL Größe ΛΌΓΟΣ 한국", "árbol größe λόγοσ 한국"),
    ],
)
def test_folding(code, written, folded):
    assert LANGUAGES[code].fold(written) == folded


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("es", "nube ñandu obra"),
        ("de", "abend äpfel bauer"),
        ("sv", "zebra åskan ängel ödlan"),
        ("uk", "гора ґава їжа йод"),
    ],
)
def test_order(code, words):
    assert LANGUAGES[code].sorted(reversed(words.split())) == words.split()


def test_spanish_accents_fold_and_the_spelling_is_kept():
    assert shown(play("razón", "arbol", language="es", guesses=["árbol"])) == [("ARBOL", "yybgb")]
    assert all(play("razón", typed, language="es").position.won for typed in ("razon", "RAZÓN"))
    lexicon = Lexicon.load(5, ["Razón"], [], "es")
    assert (lexicon.answers, lexicon.language.capitals(lexicon.spelling("razon"))) == (("razon",), "RAZÓN")


def test_spanish_n_with_a_tilde_is_its_own_letter():
    assert shown(play("señal", "canal", language="es", guesses=["canal"])) == [("CANAL", "bbbgg")]
    with pytest.raises(errors.UnknownWord):
        play("señal", "senal", language="es")


def test_turkish_capitals_win():
    game = play("kadın", "KİTAP", "KADIN", language="tr", guesses=["kitap"])
    assert shown(game) == [("KİTAP", "gbbyb"), ("KADIN", "ggggg")]


def test_a_hosts_sharp_s_stays_one_letter():
    assert shown(play("größe", "Größe")) == shown(play("größe", "GRÖẞE")) == [("GRÖẞE", "ggggg")]


@pytest.mark.parametrize(
    ("answer", "typed"), [("árbol", "arbol"), ("żółty", "zólty"), ("σοφία", "ΣΟΦΙΑ"), ("kadın", "KADIN")]
)
def test_a_hosts_word_can_be_typed_without_its_accents(answer, typed):
    assert play(answer, typed).guesses == (answer,)


def test_accents_are_only_added_and_only_where_one_word_is_meant():
    assert play("schön", "schon", guesses=["schon"]).guesses == ("schon",)
    with pytest.raises(errors.UnknownWord):
        play("sábia", "sabiá", guesses=["está"])
    with pytest.raises(errors.AmbiguousWord) as caught:
        play("sábia", "sabia", guesses=["sabiá"])
    assert (
        explain(pickle.loads(pickle.dumps(caught.value))) == "SABIA could be SABIÁ or SÁBIA. Type it with its accents."
    )


def test_a_final_letter_matches_its_ordinary_form():
    assert shown(play("σοφία", "λόγος", guesses=["λόγος"])) == [("ΛΌΓΟΣ", "bbbyy")]
    assert shown(play("מלחמה", "אנשים", guesses=["אנשים"])) == [("אנשים", "bbbby")]
    assert play("σοφία", "λόγος", "σοφία", guesses=["λόγος"], difficulty="ultra").position.won
    assert Lexicon.load(5, ["λόγος"], []).spelling("λόγοσ") == "λόγος"


@pytest.mark.parametrize(
    ("secret", "guess"), [("razón", "árbol"), ("größe", "schön"), ("λόγος", "σοφός"), ("מלכים", "אנשים")]
)
def test_a_game_stored_with_unfolded_words_replays_and_finishes(secret, guess):
    lexicon = Lexicon.load(5, [secret], [guess])
    stored = Game(Rules("hard"), (secret,), (guess,))
    assert words_left(stored.position.boards[0], lexicon) == stored.secrets
    assert stored.play(secret, lexicon).position.won
    assert Game(Rules(), (secret,), (guess, secret)).position.won
    with pytest.raises(errors.AlreadyPlayed):
        stored.play(guess, lexicon)
    for changed in (Lexicon.load(5, ["crane"], []), Lexicon.load(5, ["razón"], [], "es")):
        assert stored.play(secret, changed).position.won


def test_a_stored_game_keeps_the_colours_of_its_accents():
    assert Game(Rules(), ("razón",), ("árbol",)).position.boards == ((Row("árbol", "bybbb"),),)


def test_an_unknown_language_is_refused_with_the_choices():
    for make in (lambda: Rules(language="xx"), lambda: Lexicon.load(language="xx")):
        with pytest.raises(errors.UnknownLanguage) as caught:
            make()
        assert "en, es, fr" in explain(caught.value, language="xx")


def test_a_length_that_a_language_lacks_needs_answers_of_your_own():
    with pytest.raises(errors.LanguageLacksLength) as caught:
        Lexicon.load(6, language="de")
    assert explain(caught.value) == "The word list for Deutsch has no words of 6 letters. Choose a length of 5."
    lexicon = Lexicon.load(6, ["Straße", "Größe", "Katzen"], language="de")
    assert lexicon.answers == lexicon.likely.answers == lexicon.widened.answers == ("grösse", "katzen")
    assert Game.start(Rules(length=6), lexicon).rules.language == "de"
