"""Chooses one short definition for a word."""

import re

from .sources import labelled_lines
from .wordnet import Sense, WordNet

LONGEST = 110

_UNFIT = re.compile(
    r"\b((?<!either )sex(ual\w*|y)?|homosexual\w*|intercourse|copulat\w+|genital\w*|penis|vagina|testic\w+|erotic\w*"
    r"|orgasm|prostitut\w+|promiscuous|masturbat\w+|pornograph\w+|slurs?|obscene|vulgar|derogatory|disparaging|eskimos?"
    r"|offensive (term|name)s?|street names?|slang|negro\w*|retarded|subnormal|suicide|rape|gypsy|gypsies)\b",
    re.IGNORECASE,
)
_EXAMPLES = re.compile(r'(e\.g\.,? )?".*')
_NOTES = re.compile(r"^\([^()]*\)|\([^()]*`[^()]*\)")  # such as "(botany)" and "(followed by `to')"
_ASIDES = re.compile(r"\([^()]*\)")
_CLAUSE = re.compile("[;:] ")
# What follows one of these only adds detail, so a long gloss still reads whole without it.
_DETAIL = re.compile(r",? (?:especially|usually|typically|often|such as|as in|as by|but|so as to|in order to) ")
_DANGLING = re.compile(r"\b(a|an|the|and|or|of|to|in|is|are|by|with|for|that|which|as|used|made|having)$")


def definitions(words: set[str], wordnet: WordNet) -> dict[str, str]:
    chosen = dict(line.split(maxsplit=1) for line in labelled_lines("senses.txt"))
    glosses = {}
    for word in sorted(words):
        senses = [sense for sense in wordnet.senses[word] if _is_fit(sense)]
        sense = _labelled(word, senses, chosen[word]) if word in chosen else _commonest(senses)
        # No gloss is better than a rare sense's, so there is no second choice when this one is too long.
        if sense and (gloss := _shorten(sense.gloss)):
            glosses[word] = gloss
    return glosses


def _is_fit(sense: Sense) -> bool:
    return not sense.is_name and not _UNFIT.search(_EXAMPLES.sub("", sense.gloss))


def _labelled(word: str, senses: list[Sense], phrase: str) -> Sense | None:
    if phrase == "-":
        return None
    for sense in senses:
        if phrase in _EXAMPLES.sub("", sense.gloss):
            return sense
    raise LookupError(f"senses.txt: no fit sense of {word!r} says {phrase!r}")


def _commonest(senses: list[Sense]) -> Sense | None:
    """The first sense of the part of speech that is used most. Nouns win a tie."""
    return max(senses, key=lambda first: sum(sense.uses for sense in senses if sense.part == first.part), default=None)


def _shorten(gloss: str) -> str | None:
    """The most of the gloss that fits: all of it, then its first clauses, then less the asides and details."""
    whole = _tidy(_NOTES.sub("", _EXAMPLES.sub("", gloss)))
    bare = _tidy(_ASIDES.sub("", whole))
    cuts = [whole, *_cuts(whole, _CLAUSE), bare, *_cuts(bare, _CLAUSE)]
    cuts += [cut for cut in _cuts(bare, _DETAIL) if len(cut.split()) >= 5 and not _DANGLING.search(cut)]
    return next((cut for cut in cuts if len(cut) <= LONGEST and cut.count("(") == cut.count(")")), None)


def _cuts(text: str, before: re.Pattern[str]) -> list[str]:
    return [_tidy(text[: match.start()]) for match in before.finditer(text)][::-1]


def _tidy(text: str) -> str:
    text = " ".join(text.replace("`", "'").replace("--", ", ").replace("_", " ").split())
    text = re.sub("^informal terms for", "an informal term for", text)  # WordNet glosses a whole set of synonyms
    return re.sub(" ([,;:])", r"\1", text).strip(" ,.;:")
