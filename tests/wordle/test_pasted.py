import pickle

import pytest

from wordle.errors import BadRow
from wordle.feedback import Row
from wordle.pasted import Fault, read_guesses, read_rows


@pytest.mark.parametrize(
    "typed",
    [
        *("crane:bbybg", "CRANE:BBYBG", "crane=bbybg", " crane : b b y b g ", "crane：bbybg", "crane:bbybg,"),
        *("crane:..y.g", "crane:--y-g", "crane-bbybg", "crane–00102", "crane---y-g", "crane->bbybg", "crane (bbybg)"),
        *(
            "crane:00102",
            "crane:⬛⬛🟨⬛🟩",
            "crane:⬜⬜🟨⬜🟩",
            "crane:⬛⬛🟦⬛🟧",
            "crane:⬛\ufe0f⬛\ufe0f🟨⬛\ufe0f🟩",
        ),
    ],
)
def test_every_form_is_the_same_row(typed):
    assert read_rows(typed) == (Row("crane", "bbybg"),)


def test_a_letter_of_the_list_is_kept():
    assert read_rows("SEÑOR:bbbbb", keep="ñ")[0].word == "señor"
    assert read_rows("SEÑOR:bbbbb")[0].word == "senor"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("crane", "such as crane:bbybg"),
        ("crane:bbybg:", "such as crane:bbybg"),
        ("cr4ne:bbybg", "letters only"),
        ("at:bb", "too short"),
        ("crane-bbyb", "5, not 4"),  # the hyphen must not pass for the missing colour
        ("crane wwywg", "not a colour"),
        ("crane moist", "such as crane:bbybg"),
        ("", "such as crane:bbybg"),
        ("crane:bbyb", "5, not 4"),
        ("crane:bbyrg", "not a colour"),
    ],
)
def test_a_bad_row_names_its_cause(typed, cause):
    with pytest.raises(BadRow, match=cause):
        read_rows(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "crane:bbybg moist:bbbbg",
        "crane bbybg moist bbbbg",
        "CRANE: BBYBG, MOIST: BBBBG",
        "crane,bbybg,moist,bbbbg",
        "crane-bbybg-moist-bbbbg",
        "1. crane bbybg 2. moist bbbbg",
        "crane bbybg and then moist bbbbg",
        "crane - bbybg; moist - bbbbg",
        "crane --y-g\nmoist ----g\n",
        "crane b b y b g moist 0 0 0 0 2",
        "crane ⬛⬛🟨⬛🟩 moist ⬛⬛⬛⬛🟩",
        "crane⬜\ufe0f⬜\ufe0f🟨⬜\ufe0f🟩moist⬜⬜⬜⬜🟩",
        "⬛⬛🟨⬛🟩 CRANE\n⬛⬛⬛⬛🟩 MOIST",
        "crane moist ⬛⬛🟨⬛🟩⬛⬛⬛⬛🟩",
        "crane moist Wordle 1,234 X/6* ⬛⬛🟨⬛🟩 ⬛⬛⬛⬛🟩",
        "crane :black_large_square::black_large_square::yellow_square::white_large_square::green_square: moist bbbbg",
    ],
)
def test_every_layout_is_the_same_rows(typed):
    assert read_rows(typed) == (Row("crane", "bbybg"), Row("moist", "bbbbg"))


@pytest.mark.parametrize(
    ("typed", "fault", "number"),
    [
        ("crane:bbybg moist", Fault.NO_COLOURS, 2),
        ("crane moist:bbbbg", Fault.NO_COLOURS, 1),
        ("crane moist:bbbbg bbybg", Fault.NO_COLOURS, 1),
        ("⬛⬛🟨⬛🟩 ⬛⬛⬛⬛🟩", Fault.NO_COLOURS, 1),
        ("crane:bbybg moist:bbbrg", Fault.NOT_A_COLOUR, 2),
        ("crane bbybg moist bbbrg", Fault.NOT_A_COLOUR, 2),
        ("crane mamma:bbbbg", Fault.NO_COLOURS, 1),
        ("crane b b y b g g moist bbbbg", Fault.NO_COLOURS, 2),
        ("crane:bbyb moist:bbbbg", Fault.COLOUR_COUNT, 1),
        ("crane ⬛⬛🟥⬛🟩 moist bbbbg", Fault.COLOUR_COUNT, 1),
        ("crane:bbybg @everyone:bbbbg", Fault.NOT_LETTERS, 2),
        ("crane:bbybg " * 100, Fault.TOO_LONG, None),
    ],
)
def test_bad_rows_are_refused_by_number_and_never_echoed(typed, fault, number):
    with pytest.raises(BadRow) as caught:
        read_rows(typed)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.fault, error.values.get("number")) == (fault, number)
    assert "@" not in str(error) and "moist" not in str(error)


@pytest.mark.parametrize(
    "typed",
    [
        *("Crane, MOIST.", "1. crane\n2. moist", "crane -> moist", "||crane|| ||moist||", "1. ||crane|| 2. ||moist||"),
        *("crane-moist", "crane and moist", "crane, then moist", "crane y moist", "crane и moist", "crane moist ."),
    ],
)
def test_the_words_of_a_game(typed):
    assert read_guesses(typed) == (Row("crane", ""), Row("moist", ""))


def test_a_games_colours_are_kept_and_the_last_may_be_left_off():
    assert read_guesses("crane:bbbbb moist:ggggg") == (Row("crane", "bbbbb"), Row("moist", "ggggg"))
    assert read_guesses("crane 0 0 0 0 0 moist") == (Row("crane", "bbbbb"), Row("moist", ""))


def test_then_is_a_guess_in_a_game_of_four_letters():
    assert [row.word for row in read_guesses("when then them")] == ["when", "then", "them"]


@pytest.mark.parametrize("typed", ["м'ясо книга", "quelqu’autre", "x-ray crane"])
def test_a_word_with_an_apostrophe_or_a_hyphen_is_named_as_such(typed):
    with pytest.raises(BadRow, match="Word 1 has an apostrophe or a hyphen"):
        read_guesses(typed)
