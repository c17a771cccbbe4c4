import pickle
import re
from dataclasses import replace

import pytest

from wordle.advice import TurnReview
from wordle.catalogue import ENGLISH
from wordle.game import Game, Rules
from wordle.lessons import Ending, teach
from wordle.lexicon import Lexicon
from wordle.render.lessons import review_text
from wordle.solver import review

OUND = ("bound", "found", "mound", "pound", "round", "sound")
LEXICON = Lexicon.load(5, [*OUND, "hound", "wound", "crane", "abide", "geese"], ["bumph", "fresh", "sharp", "eerie"])


def told(game, stopped=Ending.UNFINISHED, ratings=None, lexicon=LEXICON):
    lessons = teach(game, lexicon, ratings or review(game, lexicon, None), stopped)
    return review_text(pickle.loads(pickle.dumps(lessons)), ENGLISH)  # it may come from another process


def rated(*turns, proven=True):
    return [TurnReview(word, 0, 0, skill, 50, better, proven) for word, skill, better in turns]


@pytest.mark.parametrize(
    ("stopped", "how"),
    [(Ending.GIVEN_UP, "Given up"), (Ending.OUT_OF_TIME, "Time ran out"), (Ending.UNFINISHED, "Not solved")],
)
def test_part_of_a_game_gets_no_verdict(stopped, how):
    text = told(Game(Rules(), ("hound",), ("sharp",)), stopped, rated(("sharp", 100, None)))
    assert text.summary == f"{how} after 1 guess. The word was HOUND."


def test_a_game_without_a_guess():
    text = told(Game(Rules(), ("hound",)), Ending.GIVEN_UP)
    assert (text.summary, text.turns, text.key) == ("Given up after 0 guesses. The word was HOUND.", (), "")


def test_a_win_without_chance_is_not_called_lucky():
    game = Game(Rules(), ("hound",), ("sharp", "hound"))
    text = told(game, lexicon=Lexicon.load(5, ["hound"], ["sharp"]))
    assert text.summary.startswith("Won in 2 guesses.") and "luck" not in text.summary.lower()


def test_the_answer_keeps_its_accent():
    game = Game(Rules(language="es"), ("razon",), ("perro", "razon"))
    text = told(game, lexicon=Lexicon.load(5, ["razón", "perro", "queso"], language="es"))
    assert text.turns[1].word == "RAZÓN" and "Left: RAZÓN." in text.turns[0].notes[0]


def test_a_trap_is_named_once_with_an_everyday_way_out():
    text = told(Game(Rules(), ("hound",), OUND))
    assert text.summary.startswith("Out of turns. The word was HOUND. The _OUND trap caught you. Skill")
    (trap,) = (note for turn in text.turns for note in turn.notes if "trap" in note)
    assert re.fullmatch(r"A trap: 8 words fitted _OUND\. (FRESH|SHARP) tests (., )+. and . at once\.", trap)
    assert text.turns[-1].notes[0] == "It cut 3 possible words to 2. Left: WOUND and HOUND."


def test_a_trap_in_hard_mode_suggests_no_forbidden_word():
    game = Game(Rules("hard"), ("hound",), ("bound", "found"))
    lesson = teach(game, Lexicon.load(), rated(("bound", 70, None), ("found", 100, None))).lessons[1]
    assert (lesson.trap.pattern, lesson.trap.tester) == ("_ound", None)


def test_a_win_is_credited_and_a_better_move_has_its_reason():
    text = told(
        Game(Rules(), ("hound",), ("bound", "hound")), ratings=rated(("bound", 99, None), ("hound", 60, "fresh"))
    )
    assert text.summary.startswith("Won in 2 guesses. Strong play.")
    assert text.turns[1].notes == (
        "Solved! You picked it out of 7 words.",
        "That paid off, though FRESH is better in the long run. It leaves at most 3 words, while HOUND could leave 6.",
    )


@pytest.mark.parametrize(
    ("secret", "first", "second", "clue"),
    [
        ("hound", "crane", "sharp", "the 4th letter is N."),
        ("abide", "sharp", "bound", "the word has the letter A."),
        ("hound", "sharp", "bumph", "the word has no P."),
        ("abide", "crane", "awake", "the 3rd letter is not A."),
        ("abide", "geese", "elide", "the word has no further E."),
        ("geese", "eerie", "hedge", "the word has another E."),
    ],
)
def test_the_ignored_clue_is_named(secret, first, second, clue):
    text = told(Game(Rules(), (secret,), (first, second)), ratings=rated((first, 100, None), (second, 10, None)))
    assert f"It ignored a clue: {clue}" in text.turns[1].notes


@pytest.mark.parametrize(
    ("skills", "verdict"),
    [
        ((95, 80, 100, 100), "Superb play."),
        ((100, 60, 100, 100), "Strong play."),
        ((100, 30, 100, 100), "Solid play."),
        ((100, 0, 100, 100), "There is room to improve."),
        ((60, 60, 60, 60), "There is room to improve."),
    ],
)
def test_praise_is_limited_by_the_weakest_guess(skills, verdict):
    game = Game(Rules(), ("hound",), ("crane", "geese", "bound", "hound"))
    ratings = rated(*((word, skill, None) for word, skill in zip(game.guesses, skills, strict=True)))
    assert told(game, ratings=ratings).summary.startswith(f"Won in 4 guesses. {verdict}")


def test_the_best_move_is_not_scolded_for_setting_clues_aside():
    text = told(Game(Rules(), ("hound",), ("bound", "sharp")), ratings=rated(("bound", 50, None), ("sharp", 100, None)))
    assert not any("ignored" in note for note in text.turns[1].notes)


@pytest.mark.parametrize(("stronger", "blamed"), [("wound", True), ("fresh", False)])
def test_a_clue_is_to_blame_only_if_the_stronger_word_keeps_the_clues(stronger, blamed):
    first, second = rated(("bound", 100, None), ("sharp", 50, stronger))
    for rating in (second, replace(second, better=None, obscure_better=stronger)):
        text = told(Game(Rules(), ("hound",), ("bound", "sharp")), ratings=[first, rating])
        assert any("ignored" in note for note in text.turns[1].notes) == blamed


@pytest.mark.parametrize(("skill", "advised"), [(94, True), (95, False), (99, False)])
def test_a_small_difference_gets_no_advice(skill, advised):
    text = told(Game(Rules(), ("hound",), ("bound",)), ratings=rated(("bound", skill, "fresh")))
    assert any("FRESH" in note or "stronger" in note for note in text.turns[0].notes) == advised


def test_an_unfinished_search_is_not_worded_as_a_fact():
    ratings = rated(("crane", 80, None), ("bound", 60, "fresh"), ("hound", 60, "sharp"), proven=False)
    text = told(Game(Rules(), ("hound",), ("crane", "bound", "hound")), ratings=ratings)
    assert "Skill about 67." in text.summary and "cut short" not in text.summary
    assert [turn.notes[-1].partition(".")[0] for turn in text.turns] == [
        "We found no common word that was stronger",
        "FRESH looks stronger",
        "That paid off, though SHARP looks stronger",
    ]


def test_missing_the_only_word_left():
    text = told(Game(Rules(), ("abide",), ("crane", "fresh")))
    assert text.turns[1].notes[-1] == "ABIDE was stronger. It was the only word left."


def test_counts_are_for_each_board_and_a_solved_board_is_named():
    text = told(Game(Rules(boards=4), ("hound", "crane", "abide", "geese"), ("crane", "abide")), Ending.GIVEN_UP)
    assert text.turns[0].notes[:3] == (
        "Board 1: From 11 words to 7.",
        "Board 2: Solved! You picked it out of 11 words.",
        "Board 3: From 11 words to 1. Left: ABIDE.",
    )
    assert not any(note.startswith("Board 2") for note in text.turns[1].notes)
    assert "The words were HOUND and GEESE." in text.summary


def test_a_secret_that_the_lists_dropped_is_still_reviewed():
    text = told(Game(Rules(), ("flute",), ("crane", "flute")))
    assert text.turns[1].notes[0].startswith("Solved!") and text.summary.startswith("Won in 2")


def test_a_loss_shows_the_true_spelling():
    spanish = Lexicon.load(5, ["razón", "árbol"], [], "es")
    assert "The word was RAZÓN." in told(Game(Rules(language="es"), ("razon",), ("arbol",)), lexicon=spanish).summary
