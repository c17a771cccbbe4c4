"""The languages of the word lists: their letters, ignored accents, capitals, order and keyboards."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from string import ascii_lowercase

from wordle.errors import UnknownLanguage

_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_LIGATURES = {"ß": "ss", "œ": "oe", "æ": "ae"}
_PLAIN = {"ı": "i", "ł": "l", "ø": "o", "đ": "d"}  # Unicode does not count these as accented
# Greek and Hebrew write some letters differently at the end of a word.
_WITHOUT_FINALS = str.maketrans("ςךםןףץ", "σכמנפצ")
_HEBREW_FINALS = dict(zip("כמנפצ", "ךםןףץ", strict=True))
_HEBREW_ENDING = re.compile(r"(?<=[א-ת])[כמנפצ](?![א-ת])")


@dataclass(frozen=True)
class Language:
    code: str
    name: str  # in the language itself
    letters: str = ascii_lowercase  # in alphabetical order
    keyboard: tuple[str, ...] = _QWERTY
    lengths: tuple[int, ...] = (5,)  # of the shipped lists
    folds_accents: bool = True

    def lower(self, text: str) -> str:
        """Lower case, with each accent joined to its letter."""
        text = unicodedata.normalize("NFKC", text)
        if "ı" in self.letters:
            text = text.replace("I", "ı")
        return text.replace("İ", "i").lower()

    def fold(self, text: str) -> str:
        """A word as it is played: in lower case, a letter to a tile, without the accents that clues ignore."""
        text = without_finals(self.lower(text))
        return self.unaccented(text) if self.folds_accents else text

    def unaccented(self, text: str) -> str:
        """Lower-case text without accents, apart from those that make a letter of this alphabet."""
        if text.isascii():
            return text
        ligatures = _LIGATURES if self.folds_accents else {}
        return "".join(char if char in self.letters else ligatures.get(char) or _base(char) for char in text)

    def capitals(self, text: str) -> str:
        """A word as it is shown, with as many letters as it had. Hebrew has no capitals, and gets its final forms."""
        if "ı" in self.letters:
            text = text.replace("i", "İ")
        if text.isascii():
            return text.upper()
        text = _HEBREW_ENDING.sub(lambda ending: _HEBREW_FINALS[ending[0]], text.replace("ß", "ẞ"))
        return "".join(char.upper() if len(char.upper()) == 1 else char for char in text)

    def sorted(self, words: Iterable[str]) -> list[str]:
        """Folded words or letters in alphabetical order. Letters of other alphabets come last."""
        if self.letters == ascii_lowercase:
            return sorted(words)
        return sorted(words, key=lambda word: word.translate(self._ranks))

    @cached_property
    def _ranks(self) -> dict[int, int]:
        return {ord(letter): rank for rank, letter in enumerate(self.letters)}


LANGUAGES = {
    language.code: language
    for language in (
        # A list of no stated language counts as English, and its accented letters may be letters in their own right.
        Language("en", "English", lengths=(4, 5, 6, 7, 8), folds_accents=False),
        Language("es", "Español", "abcdefghijklmnñopqrstuvwxyz", ("qwertyuiop", "asdfghjklñ", "zxcvbnm")),
        Language("fr", "Français", keyboard=("azertyuiop", "qsdfghjklm", "wxcvbn")),
        Language("de", "Deutsch", "aäbcdefghijklmnoöpqrstuüvwxyz", ("qwertzuiopü", "asdfghjklöä", "yxcvbnm")),
        Language("pt", "Português"),
        Language("it", "Italiano"),
        Language("nl", "Nederlands"),
        Language("pl", "Polski", "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż", (*_QWERTY, "ąćęłńóśźż")),
        Language("ru", "Русский", "абвгдежзийклмнопрстуфхцчшщъыьэюя", ("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю")),
        Language("sv", "Svenska", "abcdefghijklmnopqrstuvwxyzåäö", ("qwertyuiopå", "asdfghjklöä", "zxcvbnm")),
        Language("tr", "Türkçe", "abcçdefgğhıijklmnoöprsştuüvyz", ("ertyuıopğü", "asdfghjklşi", "zcvbnmöç")),
        Language(
            "uk", "Українська", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", ("йцукенгшщзхї", "фівапролджє", "ячсмитьбюґ")
        ),
    )
}


def language_for(code: str) -> Language:
    """The language with this code, or an `UnknownLanguage` error."""
    if code not in LANGUAGES:
        raise UnknownLanguage(tuple(LANGUAGES))
    return LANGUAGES[code]


def without_finals(word: str) -> str:
    """The word with the ordinary form of each letter, so that a final sigma matches any other sigma."""
    return word if word.isascii() else word.translate(_WITHOUT_FINALS)


def is_right_to_left(word: str) -> bool:
    return not word.isascii() and any(unicodedata.bidirectional(char) in ("R", "AL") for char in word)


def _base(char: str) -> str:
    if char in _PLAIN:
        return _PLAIN[char]
    parts = (part for part in unicodedata.normalize("NFD", char) if not unicodedata.combining(part))
    return unicodedata.normalize("NFC", "".join(parts))  # rejoin Korean syllables, which NFD also splits
