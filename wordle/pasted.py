"""Read a row from a game played elsewhere, such as `crane:bbybg`."""

import re
import unicodedata

from wordle.errors import BadRow, NotLetters
from wordle.feedback import GREEN, GREY, YELLOW, Row
from wordle.lexicon import LENGTHS, letters_of

_MARKS = {GREEN: "g2🟩🟧", YELLOW: "y1🟨🟦", GREY: "b0.-_x⬛⬜"}  # orange and blue are the high-contrast squares
_COLOUR_OF = {mark: colour for colour, marks in _MARKS.items() for mark in marks}
_FILLER = re.compile(r"[\s,\"'`\u200b\ufe0e\ufe0f]")  # phones add an invisible selector after some squares


def read_row(typed: str, keep: str = "") -> Row:
    """The row that someone meant, or a `BadRow`. Accents fold, except on the letters in `keep`."""
    parts = re.split("[:=]", unicodedata.normalize("NFKC", typed))
    if len(parts) != 2:
        raise BadRow(typed, "a row is a word, a colon and its colours, such as crane:bbybg")
    try:
        word = letters_of(parts[0], keep)
    except NotLetters:
        raise BadRow(typed, "the word goes before the colon, in letters only, such as crane:bbybg") from None
    if len(word) not in LENGTHS:
        raise BadRow(typed, f"the word must have {LENGTHS[0]} to {LENGTHS[-1]} letters")
    marks = _FILLER.sub("", parts[1]).lower()
    for mark in marks:
        if mark not in _COLOUR_OF:
            raise BadRow(typed, f"{mark!r} is not a colour. Use g for green, y for yellow and b for grey")
    if len(marks) != len(word):
        raise BadRow(typed, f"{len(word)} letters need {len(word)} colours, not {len(marks)}")
    return Row(word, "".join(_COLOUR_OF[mark] for mark in marks))
