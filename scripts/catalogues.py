"""Bring the translations in wordle/locales up to date with the sentences in the code.

python -m scripts.catalogues        updates every language, and says how many sentences each lacks
python -m scripts.catalogues da     starts a new one
"""

import argparse
import ast
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parent.parent
LOCALES = ROOT / "wordle" / "locales"
_SENTENCES_IN = {"say": 1, "translatable": 1, "plural": 2}  # how many of a call's first arguments are sentences
_NOTE = "# Translators:"
_HEADER = "# Made by a language model, and not checked by a native speaker. docs/languages.md says how to correct it."


def template() -> Catalog:
    """Every sentence for players. Babel's own extractor misses calls inside f-strings on Python 3.11."""
    found = Catalog()
    for package in ("cogs", "bot", "wordle"):
        for file in sorted((ROOT / package).rglob("*.py")):
            for sentence, notes in _sentences(file.read_text(encoding="utf-8")):
                found.add(sentence, locations=[(file.relative_to(ROOT).as_posix(), None)], auto_comments=notes)
    return found


def read(language: str) -> Catalog:
    with (LOCALES / f"{language}.po").open("rb") as file:
        return read_po(file, locale=language, abort_invalid=True)


def write(catalog: Catalog) -> None:
    catalog.header_comment = _HEADER
    for message in catalog:
        message.flags.discard("python-format")  # Babel takes any % for a placeholder
    LOCALES.mkdir(exist_ok=True)
    with (LOCALES / f"{catalog.locale_identifier}.po").open("wb") as file:
        write_po(file, catalog, width=120, ignore_obsolete=True, include_lineno=False)


def updated(language: str, sentences: Catalog) -> Catalog:
    exists = (LOCALES / f"{language}.po").exists()
    catalog = read(language) if exists else Catalog(language, project="discord-wordle-bot", version="", fuzzy=False)
    catalog.update(sentences, no_fuzzy_matching=True, update_creation_date=False)
    return catalog


def _sentences(source: str) -> Iterator[tuple[str | tuple[str, ...], list[str]]]:
    lines = source.splitlines()
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        texts = [
            argument.value for argument in call.args[: _SENTENCES_IN.get(name, 0)] if isinstance(argument, ast.Constant)
        ]
        if texts:
            yield tuple(texts) if len(texts) > 1 else texts[0], _notes(lines[: call.args[0].lineno - 1])


def _notes(lines_above: list[str]) -> list[str]:
    """The comment for translators that stands above a sentence, or above the line that opens its call."""
    above = [line.strip() for line in lines_above]
    while above and above[-1].endswith(("(", "[")):
        above.pop()
    comment = " ".join(reversed(list(takewhile(lambda line: line.startswith("#"), reversed(above)))))
    return [comment.partition(_NOTE)[2].replace(" # ", " ").strip()] if _NOTE in comment else []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("languages", nargs="*", metavar="CODE")
    sentences = template()
    for language in parser.parse_args().languages or sorted(file.stem for file in LOCALES.glob("*.po")):
        catalog = updated(language, sentences)
        write(catalog)
        missing = sum(not (all(m.string) if m.pluralizable else m.string) for m in catalog if m.id)
        print(f"{language}: {missing} of {len(catalog)} sentences are not translated.")


if __name__ == "__main__":
    main()
