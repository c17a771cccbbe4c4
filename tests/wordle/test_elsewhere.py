import pytest

from wordle.catalogue import ENGLISH
from wordle.elsewhere import fitting_words, read_game, read_position
from wordle.errors import BadRow, NothingFits, UnknownWord
from wordle.lexicon import Lexicon
from wordle.pasted import Fault
from wordle.render.elsewhere import elsewhere_hint
from wordle.solver import best_move

ANSWERS = ["crane", "moist", "woven", "garden"]
GUESSES = ["wheen", "women", "fuzzy", "waxen", "dizzy"]


def lists(length):
    return Lexicon.load(length, ANSWERS, GUESSES)


def help_with(typed):
    position, lexicon = read_position(typed, lists)
    fitting = fitting_words(position, lexicon)
    return elsewhere_hint(fitting, best_move(position, fitting.lexicon), ENGLISH, "[{}]".format).paragraphs


def test_other_accepted_words_are_named_and_so_is_the_assumption():
    words, others, move = help_with("waxen:gbbgg")
    assert (words, others) == ("1 likely answer fits: [WOVEN]", "Other accepted words that fit: [WOMEN] [WHEEN]")
    assert move == "Best move: [WOVEN].\nThis assumes that the answer is in our list of 3 words."


def test_accepted_words_are_still_named_when_no_answer_fits():
    dead_end, others = help_with("dizzy:bbggg")  # and not "the only word in the list", which it is not in
    assert "after row 1" in dead_end and others.endswith(": [FUZZY]")


def test_rows_that_no_word_fits_are_refused():
    with pytest.raises(NothingFits):
        help_with("crane:bbbbb crane:gbbbb")


def test_a_game_gets_lists_that_hold_its_answer():
    game, lexicon = read_game("tarze crane crane women", None, lists)
    assert game.position.won and game.guesses == ("tarze", "crane", "crane", "women")
    assert lexicon.answers == ("crane", "moist", "women", "woven")
    assert read_game("orange", "Garden", lists)[0].secrets == ("garden",)


def test_words_are_read_in_their_language():
    turkish = Lexicon.load(5, ["kadın", "kitap"], [], "tr")
    game, _ = read_game("KİTAP KADIN", None, lambda length: turkish, language="tr")
    assert game.guesses == ("kitap", "kadın")
    position, _ = read_position("KADIN:gybbb", lambda length: turkish, language="tr")
    assert (position.guesses, position.rules.language) == (("kadın",), "tr")


@pytest.mark.parametrize(
    ("typed", "answer", "fault"),
    [
        (" ", None, Fault.NO_WORDS),
        ("at", None, Fault.WORD_TOO_SHORT),
        ("cranemoistabide", None, Fault.WORD_TOO_LONG),
        ("cr4ne moist", None, Fault.NOT_LETTERS),
        ("crane garden", None, Fault.UNLIKE_FIRST),
        ("crane " * 6 + "moist", None, Fault.TOO_MANY),
        ("crane moist", "crane", Fault.AFTER_THE_WIN),
        ("crane", "garden", Fault.BAD_ANSWER),
        ("crane fuzzy woven", None, Fault.BREAKS_RULES),
        ("crane:bbbbb moist:bybbb", None, Fault.NO_ANSWER),
        ("crane:ggggg moist", None, Fault.AFTER_THE_WIN),
        ("crane:bbbby moist", None, Fault.WRONG_COLOURS),
        ("crane moist ⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩", "woven", Fault.WRONG_COLOURS),
        ("crane wwwww moist ggggg", None, Fault.NOT_A_COLOUR),
    ],
)
def test_a_game_that_cannot_have_been_played(typed, answer, fault):
    with pytest.raises(BadRow) as caught:
        read_game(typed, answer, lists, "hard")
    assert caught.value.fault == fault


def test_a_mistyped_answer_is_not_reviewed():
    with pytest.raises(UnknownWord):
        read_game("crane mosit", None, lists)
