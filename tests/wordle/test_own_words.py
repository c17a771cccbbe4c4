"""Lists with other lengths than the shipped ones, and with their own meanings."""

import io

import pytest

from tests.world import OFFENSIVE
from wordle import errors, terminal
from wordle.feedback import Row
from wordle.game import Game, Rules
from wordle.lexicon import Lexicon, is_offensive
from wordle.nudges import nudge


def test_without_a_dictionary_any_letters_of_the_alphabet_are_a_guess():
    lexicon = Lexicon.load(7, ["naranja", "pequeño"], language="es")
    assert [lexicon.read(typed) for typed in ("PALABRA", "canción", "pequeno")] == ["palabra", "cancion", "pequeno"]
    assert lexicon.alphabet == lexicon.language.letters  # or the letters not tried would tell those of the list
    for typed, error in (
        ("palabras", errors.WrongLength),
        ("палабра", errors.WrongAlphabet),
        ("palaðra", errors.WrongAlphabet),
        ("pal4bra", errors.NotLetters),
    ):
        with pytest.raises(error):
            lexicon.read(typed)


def test_a_list_in_a_script_of_its_own_takes_any_letters_of_that_script():
    lexicon = Lexicon.load(3, ["φως", "ζωη"])
    assert lexicon.read("και") == "και"
    with pytest.raises(errors.WrongAlphabet):
        lexicon.read("cat")


@pytest.mark.parametrize(("answer", "guesses"), [("mew", []), ("mew", ["cat"]), ("zubat", None)])
def test_a_guess_list_or_a_dictionary_still_decides(answer, guesses):
    with pytest.raises(errors.UnknownWord):
        Lexicon.load(len(answer), [answer], guesses).read("q" * len(answer))


def test_long_words_do_not_make_a_list_look_foreign():
    assert "house" in Lexicon.load(5, ["cat", "house", "chocolate", "championship"]).meanings


def test_an_offensive_word_is_found_when_padded_or_stretched_but_not_inside_a_real_word():
    word = OFFENSIVE[0]
    assert all(is_offensive(form, "en") for form in (word + "zzzz", "zzzz" + word, word[0] * 4 + word))
    assert not any(is_offensive(real, "en") for real in ("therapist", "assassinate", "scunthorpe", "cat"))


def test_a_lists_meanings_replace_all_of_ours():
    assert dict(Lexicon.load(5, ["House", "abide"], meanings={"House": "A doctor"}).meanings) == {"house": "A doctor"}
    assert not Lexicon.load(5, ["abide", "mew"], meanings={"mew": "A cat"}).meanings
    assert "abide" in Lexicon.load(5, ["abide"], meanings={}).meanings


@pytest.mark.parametrize(
    ("word", "language", "meaning", "shown"),
    [
        ("razón", "es", "Tener RAZÓN, o razones", "Tener …, o …"),
        ("razón", "es", "La razo\u0301n", "La …"),
        ("ışık", "tr", "Bir IŞIK", "Bir …"),
        ("icecream", "en", "Cold ice-cream, or Ice Cream", "Cold …-…, or … …"),
        ("mew", "en", "_Mew_ or M.E.W. or me\u200bw", "_…_ or ….….…. or …"),
        ("strasse", "de", "Eine Hauptstraße", "Eine …"),
        ("mew", "en", "Mew!", None),
    ],
)
def test_a_nudge_never_shows_the_word_in_its_meaning(word, language, meaning, shown):
    lexicon = Lexicon.load(len(word), [word], language=language, meanings={word: meaning})
    found = nudge([Row("q" * len(word), "b" * len(word))], lexicon)
    assert found.meaning == shown and found.feature


def test_the_terminal_takes_any_letters_and_shows_a_meaning_as_plain_text(monkeypatch, capsys):
    lexicon = Lexicon.load(9, ["charizard"], meanings={"charizard": "A\x1b[2J\x9b\u202e\r\nlizard" + "!" * 300})
    monkeypatch.setattr("sys.stdin", io.StringIO("chocolate\n!\n??\ncharizard\n"))
    terminal.play(Game.start(Rules(length=9), lexicon), lexicon)
    shown = capsys.readouterr().out
    assert "any letters count" in shown and "won in 2" in shown and shown.replace("\n", "").isprintable()
    assert shown.endswith(f"CHARIZARD: {'A[2J lizard'.ljust(199, '!')}…\n")
