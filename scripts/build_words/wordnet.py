"""Reads WordNet 3.0's database files, whose format is in the manual page wndb(5WN)."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

PARTS = ("noun", "verb", "adj", "adv")
_PART_OF_KEY = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}


@dataclass(frozen=True)
class Sense:
    part: str
    uses: int  # times seen in WordNet's tagged corpus
    is_name: bool
    gloss: str


class WordNet:
    """`senses` lists a word's senses by part of speech, commonest first within each."""

    def __init__(self, folder: Path) -> None:
        self.senses: dict[str, list[Sense]] = defaultdict(list)
        self.lemmas: dict[str, set[str]] = {part: set() for part in PARTS}
        self.irregular = {part: _irregular(folder / f"{part}.exc") for part in PARTS}
        uses = _uses(folder / "cntlist.rev")
        for part in PARTS:
            synsets = {line[:8]: line for line in _entries(folder / f"data.{part}")}
            for line in _entries(folder / f"index.{part}"):
                word, _, count, *rest = line.split()
                if not word.isalpha():
                    continue
                for number, offset in enumerate(rest[-int(count) :], 1):
                    head, gloss = synsets[offset].split(" | ", 1)
                    is_name = word not in _spellings(head) or " @i " in head
                    self.senses[word].append(Sense(part, uses.get((word, part, number), 0), is_name, gloss))
                    if not is_name:
                        self.lemmas[part].add(word)


def _entries(path: Path) -> Iterator[str]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return (line.rstrip() for line in lines if not line.startswith(" "))  # the licence is indented


def _spellings(head: str) -> list[str]:
    fields = head.split()
    words = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
    return [re.sub(r"\(\w+\)$", "", word) for word in words]  # adjectives may carry a marker, as in "alive(p)"


def _irregular(path: Path) -> dict[str, str]:
    pairs = (line.split()[:2] for line in _entries(path))
    return {form: base for form, base in pairs if form != base}


def _uses(path: Path) -> dict[tuple[str, str, int], int]:
    uses = {}
    for line in _entries(path):
        key, number, count = line.split()
        word, kind = key.split("%")
        uses[word, _PART_OF_KEY[kind[0]], int(number)] = int(count)
    return uses
