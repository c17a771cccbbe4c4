"""Letters as they are shown: in capitals, and laid out as a keyboard."""

from collections.abc import Container
from math import ceil

_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_WIDEST_ROW = 11
_MOST_FURTHER_KEYS = 55  # a script with thousands of letters must not make an endless keyboard


def capitals(text: str) -> str:
    """Upper case that keeps the length: ß would otherwise read as two letters."""
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in text)


def key_rows(alphabet: str, tried: Container[str]) -> list[str]:
    """QWERTY and any further letters, or only its own letters for an alphabet that is not Latin."""
    latin = set("".join(_QWERTY))
    tried_first = sorted(set(alphabet) - latin, key=lambda letter: (letter not in tried, letter))
    further = "".join(sorted(tried_first[:_MOST_FURTHER_KEYS]))
    if further and latin.isdisjoint(alphabet):
        return _even_rows(further)
    top, middle, bottom = _QWERTY
    if len(bottom + further) <= _WIDEST_ROW:
        return [top, middle, bottom + further]
    return [*_QWERTY, *_even_rows(further)]


def _even_rows(letters: str) -> list[str]:
    width = ceil(len(letters) / ceil(len(letters) / _WIDEST_ROW))
    return [letters[start : start + width] for start in range(0, len(letters), width)]
