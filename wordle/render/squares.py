"""Rows of emoji squares."""

from wordle.feedback import GREEN, GREY, YELLOW, Row
from wordle.language import is_right_to_left

_STANDARD = str.maketrans({GREEN: "🟩", YELLOW: "🟨", GREY: "⬛"})
_CONTRAST = str.maketrans({GREEN: "🟧", YELLOW: "🟦", GREY: "⬛"})
_LEFT_TO_RIGHT = "\N{LEFT-TO-RIGHT MARK}"

UNPLAYED = "🔳"  # none of the squares above, so a row to come cannot be read as a miss


def squares(colours: str, *, contrast: bool = False) -> str:
    return colours.translate(_CONTRAST if contrast else _STANDARD)


def row_squares(row: Row, *, contrast: bool = False) -> str:
    """The squares to show beside a row's word. For a word that is read from the right, they start at the right too."""
    if not is_right_to_left(row.word):
        return squares(row.colours, contrast=contrast)
    # Without the left-to-right marks, some apps would reverse the squares a second time.
    return f"{_LEFT_TO_RIGHT}{squares(row.colours[::-1], contrast=contrast)}{_LEFT_TO_RIGHT}"
