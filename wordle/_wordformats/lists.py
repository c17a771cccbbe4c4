"""Words in a plain list, below any titles."""

from wordle._wordformats.entries import (
    ALWAYS_HEADINGS,
    COMMENT,
    HEADINGS,
    MOST_TITLE_LINES,
    SAMPLE,
    SEPARATOR,
    Entries,
    cell_text,
    has_count,
    most,
    words_in,
)
from wordle.lexicon import LENGTHS

_LONGEST_TITLE = 120


def read_list(lines: list[str], column: str | None) -> Entries:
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
    return Entries(found, in_titles)


def _spaces_separate(cells: list[str]) -> bool:
    """Spaces make a phrase, unless the file is written from its start with several words to a line."""
    if len(cells) <= 1:
        return True
    if " " in cells[0] and len({len(word) for cell in cells for word in cell.split()}) == 1:
        return True
    lines = [cell.split() for cell in cells[:SAMPLE]]
    words = [word for line in lines for word in line]
    # A definition has short words and repeats them. A list's words are long enough to play, or all differ.
    is_prose = min(map(len, words), default=0) < LENGTHS[0] and len(set(words)) < len(words)
    return not is_prose and most(lines[:-1], lambda line: len(line) > 2)


def _is_title(line: str, below: list[str]) -> bool:
    """A title names what follows, or is laid out unlike it."""
    if len(line) > _LONGEST_TITLE:
        return False
    tokens = words_in(line)
    names_the_words = any(token.lower() in HEADINGS for token in tokens)
    if not tokens or line.endswith(":"):
        return True
    if len(tokens) == 1:
        return names_the_words and not has_count(line) and not _is_like_the_rest(tokens[0], below)
    if most(below, has_count) and not has_count(line):
        return True
    if _is_even(line) and (line.islower() or line.isupper()) and (len(tokens) > 2 or not names_the_words):
        return False
    return names_the_words or most(below, _is_even)


def _is_like_the_rest(heading: str, below: list[str]) -> bool:
    """ANSWER above six-letter words, written as they are, is one of them."""

    def is_alike(line: str) -> bool:
        return any(len(word) == len(heading) and word.islower() == heading.islower() for word in words_in(line)[:1])

    return heading.lower() not in ALWAYS_HEADINGS and most(below, is_alike)


def _is_even(line: str) -> bool:
    """Whether its words are all of one length."""
    return len(set(map(len, words_in(line)))) == 1
