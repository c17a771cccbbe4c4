"""Decides which English words are accepted, offensive, answers, everyday and likely.

SCOWL ranks words in levels from 10 (commonest) to 95. Frequencies are wordfreq's, on the Zipf scale. WordNet's parts of
speech and irregular plurals keep inflected words out of the answers. The files in `labels` correct the rules.
"""

from collections.abc import Collection

from .sources import labelled
from .wordnet import WordNet

# The least Zipf frequency of an answer, by length. 3 is once in a million words, and 2 once in ten million.
ANSWER_ZIPF = {4: 2.5, 5: 2.0, 6: 3.0, 7: 3.1, 8: 3.1}
LENGTHS = tuple(ANSWER_ZIPF)
LIKELY_ZIPF = 1.0
MOST_LIKELY_WORDS = (
    5000  # of each length. Both limits were chosen by how many of the original game's answers they cover
)

_ENDINGS = {
    "s": (("s", ""), ("es", ""), ("ies", "y")),
    "ed": (("ed", ""), ("ed", "e"), ("ied", "y")),
    "ing": (("ing", ""), ("ing", "e")),
    "er": (("er", ""), ("er", "e"), ("ier", "y"), ("est", ""), ("est", "e"), ("iest", "y")),
}


def zipf(word: str) -> float:
    from wordfreq import zipf_frequency  # only the build needs it, so it may not be installed

    return float(zipf_frequency(word, "en"))


def accepted(word_list: set[str], any_spelling: dict[str, int]) -> set[str]:
    words = word_list | {word for word, level in any_spelling.items() if level <= 70}
    words |= labelled("included.txt") | labelled("newer.txt")
    return {word for word in words if len(word) in LENGTHS}


def offensive(guesses: set[str]) -> set[str]:
    return labelled("offensive.txt") & guesses


def answers(clean: set[str], american: dict[str, int], wordnet: WordNet) -> set[str]:
    """Common words in American spelling, without inflections. Irregular verb forms such as "began" stay."""
    common = {word for word in clean if _is_common(word, american.get(word, 100))}
    plain = {word for word in common if not _is_inflected(word, american, wordnet)}
    return (plain | (labelled("included.txt") & clean)) - labelled("excluded.txt") - labelled("unfamiliar.txt")


def everyday(clean: set[str], answers: set[str], levels: dict[str, int]) -> list[str]:
    known = {word for word in clean if levels.get(word, 100) <= 40 and zipf(word) >= 2.3}
    return _commonest_first((known - labelled("unfamiliar.txt")) | answers)


def likely(clean: set[str], answers: set[str], levels: dict[str, int]) -> list[str]:
    """The words that another game might choose as its answer: ours, and the commonest others up to the limit."""
    newer = labelled("newer.txt")
    known = {word for word in clean if (levels.get(word, 100) <= 70 or word in newer) and zipf(word) >= LIKELY_ZIPF}
    others = _commonest_first({word for word in known - answers if not _is_regular_form(word, levels)})
    pool = set(answers)
    for length in LENGTHS:
        room = MOST_LIKELY_WORDS - sum(len(word) == length for word in answers)
        pool.update([word for word in others if len(word) == length][:room])
    return _commonest_first(pool)


def _commonest_first(words: set[str]) -> list[str]:
    return sorted(words, key=lambda word: (-zipf(word), word))


def _is_regular_form(word: str, bases: Collection[str]) -> bool:
    """Whether the word only adds -s or -ed to another. Other games do use "tried", whose stem changes."""
    if word.endswith(("ss", "us", "eed", "ied")):
        return False
    return _has_base(word, "s", bases) or _has_base(word, "ed", bases)


def _is_common(word: str, level: int) -> bool:
    least = ANSWER_ZIPF[len(word)]
    if level > 40:  # SCOWL doubts that everyone knows it, so ask for more evidence
        least = max(least, 2.6)
    return level <= 60 and zipf(word) >= least


def _is_inflected(word: str, words: Collection[str], wordnet: WordNet) -> bool:
    verbs = wordnet.verbs
    if _has_base(word, "s", words) and not word.endswith("ss"):
        return True
    if _has_base(word, "ed", words) and not word.endswith("eed"):
        return True
    if word in wordnet.irregular_plurals or (word.endswith("men") and word[:-3] + "man" in words):
        return True
    if len(word) <= 5:  # few enough to sort by label, and many are words of their own: "being", "later"
        return word.endswith("eed") and word[:-1] in verbs and word not in verbs
    is_comparative = _has_base(word, "er", wordnet.adjectives) and word not in wordnet.nouns
    return is_comparative or _has_base(word, "ing", verbs) or (word.endswith("eed") and word[:-1] in verbs)


def _has_base(word: str, kind: str, bases: Collection[str]) -> bool:
    stems = [word.removesuffix(ending) + tail for ending, tail in _ENDINGS[kind] if word.endswith(ending)]
    undoubled = [stem[:-1] for stem in stems if stem[-1:] == stem[-2:-1]]
    return any(stem in bases for stem in stems + undoubled if len(stem) > 1)
