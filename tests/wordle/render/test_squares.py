from wordle.feedback import Row
from wordle.render.squares import row_squares


def test_squares_follow_the_direction_of_the_word():
    assert row_squares(Row("crane", "gybbb")) == "🟩🟨⬛⬛⬛"
    assert row_squares(Row("מלכימ", "gybbb"), contrast=True) == "\u200e⬛⬛⬛🟦🟧\u200e"
