"""Writes each language's folder of lists."""

import inspect
import json
import zlib
from collections.abc import Iterable
from pathlib import Path

from wordle.language import LANGUAGES

from . import dictionaries, hunspell, packages
from .choose import ChosenWords, Labels, choose
from .dictionaries import LENGTH, READERS, Dictionary, check_libraries
from .packages import Packages

CACHE = Path.home() / ".cache" / "wordle-build-words"


def build(data: Path, codes: Iterable[str] = READERS, cache: Path = CACHE) -> None:
    """Write `data`/<code>/ for each language. Downloads and expanded dictionaries are kept in `cache`."""
    check_libraries()
    import wordfreq

    for code in codes:
        frequencies = wordfreq.get_frequency_dict(code)
        words = choose(LANGUAGES[code], _dictionary(code, cache), frequencies, Labels.read(code))
        _write(data / code, words)
        print(f"{code}: {len(words.answers):,} answers, {len(words.guesses):,} guesses")


def _dictionary(code: str, cache: Path) -> Dictionary:
    """Expanding a dictionary can take a minute, so the result is kept until the code that made it changes."""
    readers = "".join(inspect.getsource(module) for module in (dictionaries, hunspell, packages))
    path = cache / f"{code}-{zlib.crc32(readers.encode()):08x}.json"
    if not path.exists():
        dictionary = READERS[code](Packages(cache))
        path.write_text(json.dumps([sorted(words) for words in dictionary]), encoding="utf-8")
    return Dictionary(*map(set, json.loads(path.read_text(encoding="utf-8"))))


def _write(folder: Path, words: ChosenWords) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    files = {
        f"answers-{LENGTH}.txt": words.answers,
        f"guesses-{LENGTH}.txt": words.guesses,
        f"everyday-{LENGTH}.txt": words.everyday,
        "unsuitable.txt": words.unsuitable,
        "offensive.txt": words.offensive,
        f"spellings-{LENGTH}.tsv": [f"{word}\t{spelling}" for word, spelling in words.spellings.items()],
    }
    for name, lines in files.items():
        if lines:
            (folder / name).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8", newline="\n")
        else:
            (folder / name).unlink(missing_ok=True)
