"""Whether a list's words look like the language that it was read in."""

from collections.abc import Collection

from wordle import _shipped
from wordle.language import LANGUAGES, Language

_ENOUGH = 0.75
_MOST_JUDGED = 500  # a guess may be waiting, and judging 10,000 would double the time to load a list
_FEWEST_FOR_ENGLISH = 3  # most languages share a few words with English


def looks_like(words: Collection[str], language: Language) -> bool:
    """False if many words are not the language's, or if nearly all are English and the language is another."""
    words = sorted(words)[:: len(words) // _MOST_JUDGED + 1]
    verdicts = _verdicts(words, language)
    if sum(verdicts) < _ENOUGH * len(verdicts):
        return False
    if language.code == "en":
        return True
    # The other dictionaries have only one length, so they may have judged few of the words.
    english = _verdicts(words, LANGUAGES["en"])
    return sum(english) < max(_ENOUGH * len(english), _FEWEST_FOR_ENGLISH, sum(verdicts) + 1)


def _verdicts(words: Collection[str], language: Language) -> list[bool]:
    """Whether each word is the language's, for those that its alphabet or dictionary can judge."""
    letters = set(language.letters)
    return [
        word in _shipped.guesses(language, len(word))
        for word in map(language.fold, words)
        if len(word) in language.lengths or not letters.issuperset(word)
    ]
