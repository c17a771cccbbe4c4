"""Words in a plain list, below any titles."""

from pathlib import Path

from wordle._wordformats.entries import (
    ALWAYS_HEADINGS,
    COMMENT,
    HEADINGS,
    MOST_TITLE_LINES,
    SAMPLE,
    SEPARATOR,
    Entries,
    cell_text,
    choose_columns,
    has_count,
    is_alphabetical,
    most,
    words_in,
)
from wordle.lexicon import LENGTHS

_LONGEST_TITLE = 120
# "Word" and "words" in other languages, but for the Italian "parole", which is also English.
_FOREIGN_TITLES = {
    *("palabra", "palabras", "palavra", "palavras", "parola", "mots", "wort", "wörter", "woord", "woorden"),
    *("słowo", "słowa", "kelime", "kelimeler", "слово", "слова"),
}


def read_list(lines: list[str], path: Path, column: str | None) -> Entries:
    lines = [line if line.isalpha() else COMMENT.sub("", line).strip() for line in lines]
    lines = [line for line in lines if line.strip(',;\t"')]
    in_titles = 0
    for _ in range(min(MOST_TITLE_LINES, len(lines) - 1)):
        is_chosen = column is not None and cell_text(lines[0]).casefold() == column.casefold()
        if not is_chosen and not _is_title(lines[0], lines[1:SAMPLE]):
            break
        in_titles += len(words_in(lines.pop(0)))
    cells = (cell if cell.isalpha() else " ".join(words_in(cell)) for cell in SEPARATOR.split("\t".join(lines)))
    found = [cell for cell in cells if cell]
    if _spaces_separate(found):
        found = [word for cell in found for word in cell.split()]
    elif len(found) == len(lines) and all(" " in cell for cell in found):
        found = _chosen_words([cell.split() for cell in found], path, column)
    return Entries(found, in_titles)


def _chosen_words(rows: list[list[str]], path: Path, column: str | None) -> list[str]:
    """Every line has several words, so it may be a phrase, a word and its meaning, or a row of a list."""
    only_first = not any(len(word) >= LENGTHS[0] for row in rows for word in row[1:])
    chosen = choose_columns(rows[0], column, [0] if only_first else [], path)
    return [row[place] for row in rows for place in chosen if place < len(row)]


def _spaces_separate(cells: list[str]) -> bool:
    """Spaces make a phrase, unless the file is written from its start with several words to a line."""
    if len(cells) <= 1:
        return True
    if " " in cells[0] and len({len(word) for cell in cells for word in cell.split()}) == 1:
        return True
    lines = [cell.split() for cell in cells[:SAMPLE]]
    words = [word for line in lines for word in line]
    is_nearly_even = sum(len(word) == len(words[0]) for word in words) >= 0.9 * len(words)
    if most(lines[:-1], lambda line: len(line) > 1) and (is_nearly_even or is_alphabetical(words)):
        return True
    # Definitions have short words and repeat them, or follow words that are all of one length.
    is_prose = min(map(len, words)) < LENGTHS[0] and len(set(words)) < len(words)
    has_headwords = len({len(line[0]) for line in lines}) == 1
    return not is_prose and not has_headwords and most(lines[:-1], lambda line: len(line) > 2)


def _is_title(line: str, below: list[str]) -> bool:
    """A title names what follows, or is laid out unlike it."""
    if len(line) > _LONGEST_TITLE:
        return False
    tokens = words_in(line)
    names_the_words = any(token.lower() in HEADINGS for token in tokens)
    if not tokens or line.endswith(":"):
        return True
    if len(tokens) == 1:
        is_heading = names_the_words or tokens[0].lower() in _FOREIGN_TITLES
        return is_heading and not has_count(line) and not _is_like_the_rest(tokens[0], below)
    if most(below, has_count) and not has_count(line):
        return True
    if _is_even(line) and (line.islower() or line.isupper()) and (len(tokens) > 2 or not names_the_words):
        return False
    return names_the_words or most(below, _is_even)


def _is_like_the_rest(heading: str, below: list[str]) -> bool:
    """Whether a heading could be one of the words, as ANSWER could above other six-letter words in capitals."""

    def is_alike(line: str) -> bool:
        return any(len(word) == len(heading) and word.islower() == heading.islower() for word in words_in(line)[:1])

    return heading.lower() not in ALWAYS_HEADINGS and most(below, is_alike)


def _is_even(line: str) -> bool:
    """Whether its words are all of one length."""
    return len(set(map(len, words_in(line)))) == 1
