import pytest

from wordle.errors import BadRow
from wordle.feedback import Row
from wordle.pasted import read_row


@pytest.mark.parametrize(
    "typed",
    [
        *("crane:bbybg", "CRANE:BBYBG", "crane=bbybg", " crane : b b y b g ", "crane：bbybg", "crane:bbybg,"),
        *("crane:..y.g", "crane:--y-g"),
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
    assert read_row(typed) == Row("crane", "bbybg")


def test_a_letter_of_the_list_is_kept():
    assert read_row("SEÑOR:bbbbb", keep="ñ").word == "señor"
    assert read_row("SEÑOR:bbbbb").word == "senor"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("crane", "a colon"),
        ("crane:bbybg:", "a colon"),
        ("cr4ne:bbybg", "letters only"),
        ("⬛⬛🟨⬛🟩:crane", "before the colon"),
        ("cat:bbb", "4 to 8 letters"),
        ("crane:bbyb", "5 colours, not 4"),
        ("crane:bbyrg", "'r' is not a colour"),
    ],
)
def test_a_bad_row_names_its_cause(typed, cause):
    with pytest.raises(BadRow, match=cause):
        read_row(typed)
