"""The words of a column, whatever the format was."""

import re
import unicodedata

from wordle._wordformats.cells import ARTICLE, bare, most, shown, without_article
from wordle.file_errors import Skip
from wordle.language import Language
from wordle.lexicon import LENGTHS

_DICTIONARY = 5_000  # entries
_APOSTROPHE = re.compile("['’\u02bc]")  # Unicode counts the last, which Ukrainian uses, as a letter
_ROMAN_NUMERAL = re.compile(r"(?!(?:mix|dix|div)$)m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")


def take_words(cells: list[tuple[int, str]], language: Language) -> tuple[dict[str, int], list[tuple[str, Skip]]]:
    """Each word with its row, and each other entry with the reason for skipping it."""
    entries = [bare(cell) for _, cell in cells]
    # Among other words, "The Hague" is a phrase. A vocabulary list has many articles.
    if sum(bool(ARTICLE.match(entry)) for entry in entries) >= max(2, len(entries) / 5):
        entries = list(map(without_article, entries))
    # German gives a capital to every noun.
    capitals_are_names = len(entries) >= _DICTIONARY and language.code != "de" and most(entries, str.islower)
    words: dict[str, int] = {}
    played = set()
    skipped = []
    for (row, cell), entry in zip(cells, entries, strict=True):
        word = language.lower(entry)
        if not word.isalpha() or "\u02bc" in word:
            reason = _why_not_letters(word)
        elif capitals_are_names and entry != entry.lower():
            reason = Skip.NAME
        elif len(folded := language.fold(word)) not in LENGTHS:
            reason = Skip.LENGTH
        elif _ROMAN_NUMERAL.fullmatch(word):
            reason = Skip.NUMERAL
        elif folded in played:
            reason = Skip.REPEAT
        else:
            played.add(folded)
            words[word] = row
            continue
        skipped.append((shown(cell), reason))
    return words, skipped


def _why_not_letters(entry: str) -> Skip:
    if entry.endswith(":"):
        return Skip.TITLE
    if _APOSTROPHE.search(entry):
        return Skip.APOSTROPHE
    if " " in entry:
        return Skip.PHRASE
    if entry and all(unicodedata.category(char)[0] in "LM" for char in entry):
        return Skip.MARKS
    return Skip.NOT_LETTERS
