"""Rows of emoji squares."""

from wordle.feedback import GREEN, GREY, YELLOW

_STANDARD = str.maketrans({GREEN: "🟩", YELLOW: "🟨", GREY: "⬛"})
_CONTRAST = str.maketrans({GREEN: "🟧", YELLOW: "🟦", GREY: "⬛"})

UNPLAYED = "🔳"  # none of the squares above, so a row to come cannot be read as a miss


def squares(colours: str, *, contrast: bool = False) -> str:
    return colours.translate(_CONTRAST if contrast else _STANDARD)
