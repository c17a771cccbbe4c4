"""Reads parts of speech and irregular plurals from WordNet 3.0, whose format is in the manual page wndb(5WN)."""

import re
from collections.abc import Iterator
from pathlib import Path


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.nouns = _words(folder / "data.noun")
        self.verbs = _words(folder / "data.verb")
        self.adjectives = _words(folder / "data.adj")
        pairs = (fields[:2] for fields in _entries(folder / "noun.exc"))
        self.irregular_plurals = {plural for plural, singular in pairs if plural != singular}


def _words(path: Path) -> set[str]:
    words: set[str] = set()
    for fields in _entries(path):
        if "@i" not in fields:  # which marks the name of one person or thing
            spellings = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
            words.update(re.sub(r"\(\w+\)$", "", word) for word in spellings)  # "alive(p)" carries a marker
    return {word for word in words if word.isalpha() and word.islower()}


def _entries(path: Path) -> Iterator[list[str]]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return (line.split() for line in lines if not line.startswith(" "))  # the licence is indented
