import re
from dataclasses import replace
from random import Random

import pytest

from wordle.advice import Advice
from wordle.catalogue import ENGLISH
from wordle.game import Game, Rules
from wordle.hinting import words_left
from wordle.knowledge import gather
from wordle.lexicon import Lexicon
from wordle.nudges import Shape, nudge
from wordle.render.hints import best_hint, letters_hint, nudge_hint, words_hint

SHIPPED = Lexicon.load()
BEST = Advice("soare", False, 1370, False, 123, 4480, 3.27, 1.0)
THINK_OF = "For the 1st letter, think of"


def after(secret, *guesses):
    return Game(Rules(), (secret,), guesses).position


def among(*words, meanings=None):
    return replace(Lexicon.load(5, words, ["blimp", "dwarf", "stuck"]), meanings=meanings or {})


def has(word, feature):
    if feature.shape in (Shape.PLACE, Shape.CHOICE):
        return word[feature.place - 1] in feature.letters
    if feature.shape == Shape.ENDING:
        return word.endswith(feature.letters)
    return bool(set(feature.letters) & set(word)) if feature.shape == Shape.LETTER else len(set(word)) < len(word)


def test_a_nudge_is_true_and_new_and_names_no_word():
    rng, shapes = Random(1), set()
    for _ in range(150):
        secret = rng.choice(SHIPPED.answers)
        position = after(secret, "crane", *rng.sample(["moist", "bulky", "sound"], rng.randrange(3)))
        rows = position.boards[0]
        words, found = words_left(rows, SHIPPED), nudge(rows, SHIPPED)
        if position.over:
            continue
        (text,) = nudge_hint(position, SHIPPED, ENGLISH).paragraphs
        assert found.words == len(words) and secret.upper() not in text and secret not in (found.meaning or "")
        if feature := found.feature:
            shapes.add(feature.shape)
            assert found.sharing == sum(has(word, feature) for word in words) > len(words) / 2
            assert all(row.colours[feature.place - 1] != "g" for row in rows if feature.place)
            assert feature.shape != Shape.LETTER or gather(rows).keys().isdisjoint(feature.letters)
    assert shapes >= {Shape.ENDING, Shape.PLACE, Shape.LETTER, Shape.CHOICE}


@pytest.mark.parametrize(
    ("words", "guess", "told"),
    [
        ("baker maker tiger", "cloud", "3 words fit. The word ends in ER."),
        ("baker tiger snake", "cloud", "3 words fit. The word has the letter E."),
        ("baker tiger swamp", "cloud", "3 words fit. 2 of them end in ER."),
        ("mummy geese", "blink", "2 words fit. The word has a repeated letter."),
        ("hatch match", "catch", f"2 words fit. {THINK_OF} B, D, H or M. Only 2 of these make a word that fits."),
        ("match", "catch", f"1 word fits. {THINK_OF} B, D or M. Only 1 of these makes a word that fits."),
        ("batch hatch latch match patch", "catch", "5 words fit. The 1st letter is B, H, L, M or P."),
        ("abide", "crane", "1 word fits. The 1st letter is A."),
    ],
)
def test_the_nudge(words, guess, told):
    hint = nudge_hint(after(words.split()[0], guess), among(*words.split()), ENGLISH)
    assert hint.paragraphs == (told,) and not hint.tells_nothing


@pytest.mark.parametrize(
    ("meaning", "told"),
    [
        ("full of bubbles", "1 word fits. It means: full of bubbles"),
        ("covered with foam", "1 word fits. The 1st letter is F. It means: covered with …"),
    ],
)
def test_the_last_word_gets_its_meaning_without_being_named(meaning, told):
    lexicon = among("foamy", meanings={"foamy": meaning})
    assert nudge_hint(after("foamy", "stuck"), lexicon, ENGLISH).paragraphs == (told,)


def test_a_decoy_never_spells_an_accepted_word():
    rows = after("ditch", "witch", "ample").boards[0]
    feature = nudge(rows, replace(SHIPPED, meanings={})).feature
    spelt = [f"{letter}itch" for letter in feature.letters]
    assert feature.decoys == 2 and {word for word in spelt if word in SHIPPED.guesses} == set(words_left(rows, SHIPPED))


def test_the_meaning_of_one_of_two_words_names_neither():
    lexicon = among("hatch", "latch", meanings={"hatch": "a small door with a latch"})
    (text,) = nudge_hint(after("hatch", "catch"), lexicon, ENGLISH).paragraphs
    assert text.endswith("One of the words means: a small door with a …")


def test_a_nudge_tells_nothing_when_the_clues_spell_the_word():
    assert nudge_hint(after("angel", "angle"), SHIPPED, ENGLISH).tells_nothing


def test_everyday_words_come_first_in_a_challenge():
    hint = words_hint(after("piano", "crane", "slang"), SHIPPED.widened, ENGLISH, "||{}||".format, nudged=True)
    nudged, listed = hint.paragraphs[0].split("\n")
    everyday = [word.lower() in SHIPPED.everyday for word in re.findall(r"\|\|(\w+)\|\|", listed)]
    assert "||PIANO||" in listed and "||" not in nudged
    assert len(everyday) == 10 and everyday == sorted(everyday, reverse=True) and not all(everyday)


def test_letters_tell_nothing_with_one_word_left():
    assert letters_hint(after("match", "catch"), among("match"), ENGLISH).tells_nothing
    hint = letters_hint(after("match", "catch"), among("match", "patch"), ENGLISH)
    assert not hint.tells_nothing and re.findall(r"letter (\w)\.", hint.paragraphs[0]) == ["M", "P"]


@pytest.mark.parametrize("give", [nudge_hint, words_hint, letters_hint])
def test_each_open_board_is_named(give):
    game = Game(Rules(boards=4), ("abide", "crane", "match", "patch"), ("crane",))
    hint = give(game.position, among(*game.secrets), ENGLISH)
    assert [text[:8] for text in hint.paragraphs] == ["Board 1:", "Board 3:", "Board 4:"] and not hint.tells_nothing


@pytest.mark.parametrize(
    ("expected", "chance", "price"),
    [
        (3.2, None, ""),  # an estimate, which would look better than the best move's 3.27
        (3.28, 1.0, " It looks almost as good."),
        (3.6, 1.0, " Winning may then take longer."),
        (3.1, 0.998, " Your chance of winning is about 99%."),
    ],
)
def test_no_alternative_looks_better_than_the_best_move(expected, chance, price):
    everyday = replace(BEST, word="toner", expected=expected, win_chance=chance)
    hint = best_hint(replace(BEST, everyday=everyday), after("there", "qajaq"), ENGLISH)
    assert hint.paragraphs[-1] == f"For a more common word, play TONER.{price}"


def test_a_sure_win_is_never_called_unproven():
    text = " ".join(best_hint(BEST, after("there", "qajaq"), ENGLISH).paragraphs)
    assert "sure to win" in text and "even better move" in text and "proven" not in text.lower()


@pytest.mark.parametrize(("expected", "guess"), [(1.5, 3), (2.0, 3), (2.4, 3), (2.8, 4)])
def test_the_finish_is_counted_as_the_board_counts(expected, guess):
    text = best_hint(replace(BEST, expected=expected), after("there", "qajaq"), ENGLISH).paragraphs[1]
    assert f"Expect to finish around guess {guess}." in text


@pytest.mark.parametrize("chance", [0.0, None])
def test_an_unfinished_search_never_rules_out_a_win(chance):
    hint = best_hint(replace(BEST, expected=None, win_chance=chance), after("there", "qajaq"), ENGLISH)
    assert hint.paragraphs[1] == "No sure win was found. There may be an even better move."


def test_only_a_word_that_breaks_a_clue_cannot_be_the_answer():
    assert "can't be the answer" in best_hint(BEST, after("there", "qajaq"), ENGLISH).paragraphs[0]
    assert "unlikely to be the answer" in best_hint(BEST, after("there", "fuzzy"), ENGLISH).paragraphs[0]
