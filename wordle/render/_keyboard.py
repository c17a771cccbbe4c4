"""The keyboard's layout, for the picture and the terminal."""

import unicodedata
from collections.abc import Container
from math import ceil

from wordle.language import LANGUAGES, is_right_to_left

_WIDEST_ROW = 11  # of the rows that are laid out here
_MOST_FURTHER_KEYS = 55  # a script with thousands of letters must not make an endless keyboard


def key_rows(alphabet: str, tried: Container[str], language: str = "en") -> list[str]:
    """The language's keyboard plus the alphabet's other letters. An alphabet in another script gets only its own."""
    lang = LANGUAGES[language]
    tried_first = sorted(set(alphabet) - set(lang.letters), key=lambda letter: (letter not in tried, letter))
    # In NFD form, an accented letter sorts beside its plain one.
    further = "".join(sorted(tried_first[:_MOST_FURTHER_KEYS], key=lambda letter: unicodedata.normalize("NFD", letter)))
    if not further:
        return list(lang.keyboard)
    if set(lang.letters).isdisjoint(alphabet):
        return _even_rows(further)
    *upper, bottom = lang.keyboard
    if len(bottom + further) <= _WIDEST_ROW:
        return [*upper, bottom + further]
    return [*lang.keyboard, *_even_rows(further)]


def _even_rows(letters: str) -> list[str]:
    width = ceil(len(letters) / ceil(len(letters) / _WIDEST_ROW))
    rows = [letters[start : start + width] for start in range(0, len(letters), width)]
    return [row[::-1] for row in rows] if is_right_to_left(letters) else rows
