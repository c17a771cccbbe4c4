"""The reader's language and the words' language are separate, and both reach every sentence."""

import re
from random import Random

import pytest

from tests.wordle.render.looking import Bracketed
from wordle import errors
from wordle.advice import TurnReview
from wordle.catalogue import Catalogue
from wordle.feedback import Row
from wordle.game import Game, Rules
from wordle.render.refusals import explain
from wordle.render.sentences import alt_text, describe_letters, describe_row, distribution_alt, review_alt

BRACKETED = Catalogue("de", Bracketed())


def untranslated(text):
    """The lower-case letters outside every message. A game's words are shown in capitals."""
    while (shorter := re.sub(r"\[[^\[\]]*\]", "", text)) != text:
        text = shorter
    return re.findall("[a-z]+", text)


@pytest.mark.parametrize(
    "error",
    [
        errors.GameOver(),
        errors.NotLetters(),
        errors.ApostropheOrHyphen(),
        errors.WrongLength(1, 5),
        errors.UnknownWord("xqzzy"),
        errors.WrongAlphabet("crane", "абв"),
        errors.AmbiguousWord("sabia", ("sábia", "sabiá")),
        errors.AlreadyPlayed("crane"),
        errors.GreenMoved("c", 7),
        *(errors.LetterMissing("c", needed, ultra=True) for needed in (1, 2, 3)),
        *(errors.LetterRuledOut("c", allowed) for allowed in (0, 1, 2, 3)),
        errors.PlaceRuledOut("c", 0),
        errors.NoSuchVariant("length", (4, 5)),
        errors.NoSuchVariant("boards", (1, 2)),
        errors.UnknownLanguage(("en", "de")),
        errors.LanguageLacksLength("de", 6, (5,)),
        errors.StrictWithSeveralBoards(),
        errors.AdversaryWithSeveralBoards(),
        errors.TooFewAnswers(5, 1),
        errors.TooFewAnswers(5, 4),
        errors.NothingFits(0, "crane", "ggggy"),
    ],
    ids=repr,
)
def test_every_refusal_is_translated(error):
    text = explain(error, BRACKETED)
    assert text.startswith("[") and not untranslated(text)


@pytest.mark.parametrize("boards", [1, 2, 4])
def test_every_description_is_translated_and_a_wordy_one_still_fits(boards):
    rng = Random(3)
    rules, wordy = Rules(length=8, boards=boards), Catalogue("de", Bracketed(" und so weiter"))
    for played in range(rules.turns + 1):
        words = tuple("".join(rng.choices("abcde", k=8)) for _ in range(boards + played))
        position = Game(rules, words[:boards], words[boards:]).position
        assert not untranslated(alt_text(position, BRACKETED) + describe_letters(position, "abcdef", say=BRACKETED))
        assert len(alt_text(position, wordy)) <= 1024


def test_the_charts_descriptions_are_translated():
    turns = [TurnReview("crane", 9, 1, 97, 0, None, True), TurnReview("abide", 1, 0, 100, None, None, True)]
    assert not untranslated(review_alt(turns, BRACKETED))
    text = distribution_alt({"A": [0, 1234], "B": [0, 0]}, BRACKETED)
    assert "1.234" in text and not untranslated(text)


def test_sentences_have_the_words_capitals_and_order():
    assert describe_row(Row("çizgi", "bbbbb"), language="tr") == "ÇİZGİ: No Ç, G, İ or Z."
    assert explain(errors.UnknownWord("ıiıiı"), language="tr").startswith("IİIİI is not")
    position = Game(Rules(language="tr"), ("kadın",), ("çizgi",)).position
    assert describe_letters(position, "cçdıiz") == "Ruled out: Ç, G, İ and Z. Not tried: C, D and I."
    assert "ÇİZGİ" in alt_text(position)
