"""What hard and ultra demand of a guess."""

from collections import Counter
from collections.abc import Sequence

from wordle.errors import GreenMoved, LetterMissing, LetterRuledOut, PlaceRuledOut
from wordle.feedback import GREEN, GREY, Row, score


def check_hard(word: str, rows: Sequence[Row], *, ultra: bool = False) -> None:
    """Greens stay in place, and every revealed letter is used again, counting copies."""
    for row in rows:
        for place, (letter, colour) in enumerate(zip(*row, strict=True)):
            if colour == GREEN and word[place] != letter:
                raise GreenMoved(letter, place, ultra)
    needed: Counter[str] = Counter()
    for row in rows:
        needed |= _revealed(row)
    for letter, copies in needed.items():
        if word.count(letter) < copies:
            raise LetterMissing(letter, copies, ultra)


def check_ultra(word: str, rows: Sequence[Row]) -> None:
    """The word must fit all rows. If it does not, the error names a clue that it breaks."""
    check_hard(word, rows, ultra=True)
    for row in rows:
        if score(row.word, word) == row.colours:
            continue
        revealed = _revealed(row)
        for letter, colour in zip(*row, strict=True):
            if colour == GREY and word.count(letter) > revealed[letter]:
                raise LetterRuledOut(letter, revealed[letter])
        for place, (letter, colour) in enumerate(zip(*row, strict=True)):
            if colour != GREEN and word[place] == letter:
                raise PlaceRuledOut(letter, place)


def _revealed(row: Row) -> Counter[str]:
    return Counter(letter for letter, colour in zip(*row, strict=True) if colour != GREY)
