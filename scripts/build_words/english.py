"""Writes the English lists. choose.py has the rules."""

from collections.abc import Iterable
from pathlib import Path

from . import choose, sources
from .wordnet import WordNet


def build(folder: Path, scowl: Path, wordnet: Path, tarball: Path | None) -> None:
    any_spelling = sources.scowl_levels(scowl, "*")
    american = sources.scowl_levels(scowl, "english", "american")
    mainstream = sources.scowl_levels(scowl, "english", "american", "british")

    guesses = choose.accepted(sources.word_list(tarball), any_spelling)
    offensive = choose.offensive(guesses)
    unsuitable = sources.labelled("unsuitable.txt") & (guesses - offensive)
    clean = guesses - offensive - unsuitable
    answers = choose.answers(clean, american, WordNet(wordnet))
    meanings = _meanings(answers)
    lists = {
        "guesses": sorted(guesses),
        "answers": sorted(answers),
        "everyday": choose.everyday(clean, answers, mainstream),
        "likely": choose.likely(clean, answers, any_spelling),
    }

    folder.mkdir(parents=True, exist_ok=True)
    _write(folder / "offensive.txt", sorted(offensive))
    _write(folder / "unsuitable.txt", sorted(unsuitable))
    for length in choose.LENGTHS:
        for name, words in lists.items():
            _write(folder / f"{name}-{length}.txt", (word for word in words if len(word) == length))
        rows = (f"{word}\t{meanings[word]}" for word in lists["answers"] if len(word) == length)
        _write(folder / f"definitions-{length}.tsv", rows)


def _meanings(answers: set[str]) -> dict[str, str]:
    meanings = {}
    for length in choose.LENGTHS:
        for line in sources.labelled_lines(f"meanings-{length}.txt"):
            word, _, meaning = " ".join(line.split()).partition(" ")
            meanings[word] = meaning
    if missing := sorted(word for word in answers if not meanings.get(word)):
        raise LookupError(f"add a meaning to {sources.LABELS / 'meanings-N.txt'} for: {', '.join(missing)}")
    return meanings


def _write(path: Path, lines: Iterable[str]) -> None:
    text = "".join(f"{line}\n" for line in lines)
    path.write_text(text, encoding="utf-8", newline="\n")
    print(f"{len(text.splitlines()):>7,} {path.name}")
