"""Chooses a language's lists from its dictionary, its word frequencies and its labels.

Guesses are the forms that fold to five of the language's letters, without the names and the words with a hyphen or an
apostrophe that the dictionary marks. Everyday words are the common guesses. A word's spelling is the commonest that
folds to it. Answers are the everyday words whose spelling is a base form.

Only the guesses take words from the dictionary. The other lists hold nothing that wordfreq or a label lacks, because
one file cannot be under both wordfreq's licence and a dictionary's MPL or LGPL.

Labels correct all four: wordfreq ignores case and counts foreign text, so a rare word can inherit the frequency of a
name or of an English word. A language model made them, by reading every answer and everyday word and the most frequent
words that the dictionaries lack, and by searching the guesses for offensive roots. A word is offensive if its main
sense is obscene or a slur, so an innocent word with a slang sense, such as Spanish "leche", is not.
"""

import tomllib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from wordle.language import Language

from .dictionaries import LENGTH, Dictionary

LABELS = Path(__file__).with_name("labels")
COMMON = 1e-6  # once in a million words, which is 3 on wordfreq's Zipf scale


@dataclass(frozen=True)
class Labels:
    """Corrections to the dictionaries. docs/languages.md says what each does."""

    added: set[str]
    included: set[str]
    excluded: set[str]
    unfamiliar: set[str]
    unsuitable: set[str]
    offensive: set[str]

    @classmethod
    def read(cls, code: str) -> "Labels":
        table = tomllib.loads((LABELS / f"{code}.toml").read_text(encoding="utf-8"))
        return cls(**{name: set(words.split()) for name, words in table.items()})


@dataclass(frozen=True)
class ChosenWords:
    """Folded words, in the order of their files."""

    answers: list[str]
    guesses: list[str]
    everyday: list[str]
    unsuitable: list[str]
    offensive: list[str]
    spellings: dict[str, str]


def choose(language: Language, dictionary: Dictionary, frequencies: Mapping[str, float], labels: Labels) -> ChosenWords:
    def frequency(spelling: str) -> float:
        return frequencies.get(spelling.casefold(), 0)  # wordfreq stores ß as ss

    # Later sources win: a label's spelling over a dictionary's, and that over a loose one.
    spellings: dict[str, list[str]] = {}
    for source in (dictionary.loose_forms, dictionary.forms, labels.added, labels.included):
        spellings |= _by_folded_word(source, language)
    spelling = {word: min(forms, key=lambda form: (-frequency(form), form)) for word, forms in spellings.items()}
    # People often leave accents out, so the folded spelling counts too.
    use = {word: max(frequency(word), *map(frequency, forms)) for word, forms in spellings.items()}

    def labelled(words: set[str]) -> set[str]:
        folded = {language.fold(word) for word in words}
        if unknown := folded - spelling.keys():
            raise LookupError(f"{language.code}.toml labels words that are not accepted: {' '.join(sorted(unknown))}")
        return folded

    offensive, included = labelled(labels.offensive), labelled(labels.included)
    barred = offensive | labelled(labels.unsuitable)
    common = {word for word in spelling if use[word] >= COMMON}
    everyday = ((common - labelled(labels.unfamiliar)) | included) - barred
    base_forms = {word for word in everyday if spelling[word] in dictionary.headwords}
    own_spellings = labels.added | labels.included
    attested = {word for word in everyday if frequency(spelling[word]) or spelling[word] in own_spellings}
    return ChosenWords(
        answers=sorted((base_forms | included) - labelled(labels.excluded) - barred),
        guesses=sorted(spelling),
        everyday=sorted(everyday, key=lambda word: (-use[word], word)),
        unsuitable=sorted(barred - offensive),
        offensive=sorted(offensive),
        spellings={word: spelling[word] for word in sorted(attested) if spelling[word] != word},
    )


def _by_folded_word(forms: Iterable[str], language: Language) -> dict[str, list[str]]:
    """The forms that fill a row with the language's own letters, grouped by how they are played."""
    letters = set(language.letters)
    groups = defaultdict(list)
    for form in forms:
        word = language.fold(form)
        if len(word) == LENGTH and letters.issuperset(word):
            groups[word].append(form)
    return groups
