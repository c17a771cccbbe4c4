"""Chooses one short definition for a word."""

import re

from .sources import labelled_lines
from .wordnet import Sense, WordNet

LONGEST = 110

_UNFIT = re.compile(
    r"\b(sex(ual\w*|y)?|homosexual\w*|intercourse|copulat\w+|genital\w*|penis|vagina|testic\w+|erotic\w*|orgasm"
    r"|prostitut\w+|promiscuous|masturbat\w+|pornograph\w+|slurs?|obscene|vulgar|derogatory|disparaging"
    r"|offensive (term|name)s?|street names?|slang|negro\w*|retarded|subnormal|suicide|rape)\b",
    re.IGNORECASE,
)
# What follows one of these only adds detail, so a long gloss still reads whole without it.
_DETAIL = re.compile(r",? (?:especially|usually|typically|often|such as|as in|as by|but|so as to|in order to) ")
_DANGLING = re.compile(r"\b(a|an|the|and|or|of|to|in|is|are|by|with|for|that|which|as|used|made|and/or)$")


def definitions(words: set[str], wordnet: WordNet) -> dict[str, str]:
    chosen = {word: choice for word, *choice in map(str.split, labelled_lines("senses.txt"))}
    glosses = {word: _define(word, wordnet, chosen.get(word)) for word in sorted(words)}
    return {word: gloss for word, gloss in glosses.items() if gloss}


def _define(word: str, wordnet: WordNet, choice: list[str] | None) -> str | None:
    senses = wordnet.senses[word]
    if choice is not None:
        senses = [sense for sense in senses if [sense.part, str(sense.number)] == choice]
    senses = [sense for sense in senses if not sense.is_name and not _UNFIT.search(_without_examples(sense.gloss))]
    # No gloss is better than a rare sense's, so there is no second choice when this one is too long.
    return shorten(_commonest(senses).gloss) if senses else None


def _commonest(senses: list[Sense]) -> Sense:
    """The first sense of the part of speech that is used most. Nouns win a tie."""
    return max(senses, key=lambda first: sum(sense.uses for sense in senses if sense.part == first.part))


def shorten(gloss: str) -> str | None:
    text = re.sub(r"\s*\([^()]*\)", "", _without_examples(gloss))
    text = text.split(";")[0].split(": ")[0].replace("`", "'").replace("--", ", ").strip(" ,.:")
    text = " ".join(text.split()).replace(" ,", ",")
    cuts = [text, *(text[: match.start()] for match in reversed(list(_DETAIL.finditer(text))))]
    fitting = (cut for cut in cuts if len(cut) <= LONGEST and (cut == text or _stands_alone(cut)))
    return next(fitting, None)


def _stands_alone(cut: str) -> bool:
    return len(cut.split()) >= 5 and not _DANGLING.search(cut)


def _without_examples(gloss: str) -> str:
    return re.split(r'[;:,]?\s*(?:e\.g\.,? )?"', gloss)[0]
