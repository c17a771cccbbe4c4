"""Rebuilds the word lists and definitions: python -m scripts.build_words"""

import argparse
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from . import choose, glosses, sources
from .wordnet import WordNet

DATA = Path(__file__).parents[2] / "wordle" / "data" / "en"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.build_words", description="Rebuild the word lists.")
    parser.add_argument("--scowl", type=Path, default="/usr/share/dict/scowl", help="default: %(default)s")
    parser.add_argument("--wordnet", type=Path, default="/usr/share/wordnet", help="default: %(default)s")
    parser.add_argument("--word-list", type=Path, help=f"the tarball of {sources.WORD_LIST}; default: npm fetches it")
    parser.add_argument("--out", type=Path, default=DATA, help="default: wordle/data")
    args = parser.parse_args()
    try:
        build(args.scowl, args.wordnet, args.word_list, args.out)
    except (OSError, LookupError, subprocess.CalledProcessError) as error:
        sys.exit(f"Cannot build the word lists: {error}")


def build(scowl: Path, wordnet_folder: Path, tarball: Path | None, out: Path) -> None:
    any_spelling = sources.scowl_levels(scowl, "*")
    american = sources.scowl_levels(scowl, "english", "american")
    mainstream = sources.scowl_levels(scowl, "english", "american", "british")
    wordnet = WordNet(wordnet_folder)

    guesses = choose.accepted(sources.word_list(tarball), any_spelling)
    offensive = choose.offensive(guesses)
    answers = choose.answers(guesses - offensive, american, wordnet)
    everyday = choose.everyday(guesses - offensive, answers, mainstream)
    likely = choose.likely(guesses - offensive, answers, any_spelling)
    lists = {"guesses": sorted(guesses), "answers": sorted(answers), "everyday": everyday, "likely": likely}
    definitions = glosses.definitions(answers, wordnet)

    out.mkdir(parents=True, exist_ok=True)
    _write(out / "offensive.txt", sorted(offensive))
    for length in choose.LENGTHS:
        for name, words in lists.items():
            _write(out / f"{name}-{length}.txt", (word for word in words if len(word) == length))
        rows = (f"{word}\t{gloss}" for word, gloss in definitions.items() if len(word) == length)
        _write(out / f"definitions-{length}.tsv", rows)


def _write(path: Path, lines: Iterable[str]) -> None:
    text = "".join(f"{line}\n" for line in lines)
    path.write_text(text, encoding="utf-8", newline="\n")
    print(f"{len(text.splitlines()):>7,} {path.name}")


if __name__ == "__main__":
    main()
