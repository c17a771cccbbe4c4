"""The words of a column, whatever the format was."""

import re
import unicodedata

from wordle._user_text import shown
from wordle._wordformats.cells import ARTICLE, headword, most
from wordle.file_errors import Skip
from wordle.language import Language
from wordle.lexicon import LENGTHS

_DICTIONARY = 5_000  # entries
_NOT_LETTERS = {":$": Skip.TITLE, "['’\u02bc]": Skip.APOSTROPHE, " ": Skip.PHRASE}
_ROMAN_NUMERAL = re.compile(r"(?!(?:mix|dix|div)$)m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")


def take_words(cells: list[tuple[int, str]], language: Language) -> tuple[dict[str, int], list[tuple[str, Skip]]]:
    """Each word with its row, and each other entry with the reason for skipping it."""
    entries = [headword(cell) for _, cell in cells]
    # "Los Angeles" is a name, but German gives a capital to every noun.
    nouns = [entry if entry.istitle() and language.code != "de" else ARTICLE.sub("", entry) for entry in entries]
    # Among other words, "a lot" is a phrase. A vocabulary list has many articles.
    if sum(map(str.__ne__, nouns, entries)) >= max(2, len(entries) / 5):
        entries = nouns
    capitals_are_names = len(entries) >= _DICTIONARY and language.code != "de" and most(entries, str.islower)
    words, played, skipped = {}, set(), []
    for (row, cell), entry in zip(cells, entries, strict=True):
        word = language.lower(entry)
        if not word.isalpha() or "\u02bc" in word:  # Unicode counts the Ukrainian apostrophe as a letter
            has_marks = word and all(unicodedata.category(char)[0] in "LM" for char in word)
            reasons = (reason for sign, reason in _NOT_LETTERS.items() if re.search(sign, word))
            reason = next(reasons, Skip.MARKS if has_marks else Skip.NOT_LETTERS)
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
