import pytest

from wordle.figures import figures_of
from wordle.game import Game, Rules
from wordle.lessons import Ending, Mistake, teach
from wordle.lexicon import Lexicon
from wordle.solver import review

OUND = ["bound", "found", "mound", "pound", "round", "sound", "hound", "wound"]
LEXICON = Lexicon.load(5, [*OUND, "count", "mount", "young", "abide"])


def figures(guesses, lexicon=LEXICON, stopped=Ending.UNFINISHED):
    """The last word is the secret. In brackets, it was not played."""
    *played, secret = guesses.split()
    game = Game(Rules(), (secret.strip("()"),), (*played, *[secret] * secret.isalpha()))
    return figures_of(teach(game, lexicon, review(game, lexicon, deadline=600), stopped))


@pytest.mark.parametrize(
    ("guesses", "mistake"),
    [
        ("reast lymph snarl", None),
        ("fuzzy crony hound", Mistake.WEAK_OPENER),
        ("slate crony blush dough hound", Mistake.MISSED_LAST_WORD),
        ("slate tales crony hound", Mistake.WASTED_GUESS),
        ("slate sassy crony hound", Mistake.IGNORED_CLUE),
        ("slate round bound found mound hound", Mistake.TRAP),
        ("slate crony hound", Mistake.WEAK_GUESS),
    ],
)
def test_the_chief_mistake_is_that_of_the_weakest_guess(guesses, mistake):
    assert figures(guesses, Lexicon.load()).mistake == mistake


@pytest.mark.parametrize("guesses", ["whomp (hound)", "whomp bound (hound)", "hound"])
def test_a_game_that_was_left_or_won_at_once_has_no_figures(guesses):
    assert figures(guesses, stopped=Ending.OUT_OF_TIME)[:3] == (None, None, None)


def test_neither_a_wasted_guess_nor_the_last_word_left_is_a_best_move():
    assert figures("jazzy vivid whomp hound").best_turns == (2, 0, 1)
    assert figures("whomp vivid hound").best_turns == (0,)


def test_a_sound_later_move_is_better_than_a_stronger_opener():
    assert figures("reast doily hound", Lexicon.load()).best_turns[:2] == (1, 0)
    assert figures("reast jiffy hound", Lexicon.load()).best_turns[0] == 0
