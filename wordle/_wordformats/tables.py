"""Rows as columns, whether they came from text or a workbook."""

from collections import defaultdict
from itertools import count

from wordle._wordformats.cells import HEADINGS, NUMBER, WORD_HEADINGS, Cells, Top, bare, is_phrase, most, shown

MOST_TITLES = 5
SAMPLE = 50  # rows that show a file's layout

Row = list[str]


def from_rows(rows: list[Row], *, is_sheet: bool = True, is_spaced: bool = False, start: int = 0) -> list[Cells]:
    """A blank line is an empty row. `is_spaced` says that spaces divided the cells, so a row may be a sentence."""
    filled = [(at, row) for at, row in zip(count(start), rows) if any(row)]
    titles = []
    while len(titles) < MOST_TITLES and len(filled) > 1 and _is_title(*(row for _, row in filled[:SAMPLE])):
        titles.append(_line(filled.pop(0)[1]))
    if not filled:
        return []
    sample = [[bare(cell) for cell in row] for _, row in filled[:SAMPLE]]
    first, row = filled[0]
    everything = ((at, cell) for at, row in filled for cell in row if cell)
    if _is_one_list(sample, is_spaced):
        is_set_off = len(filled) > 2 and filled[1][0] > first + 1 and filled[2][0] == filled[1][0] + 1
        is_heading = _width(row) == 1 and _heads_list(["".join(row) for row in sample], is_sheet, is_set_off)
        return [Cells("".join(row), list(everything), Top(tuple(titles), _line(row), first, is_heading, False))]
    top = Top(tuple(titles), _line(row), first, *_heads_table(sample, is_spaced))
    places = defaultdict[int, list[tuple[int, str]]](list)
    for at, cells in filled:
        if is_spaced and len(cells) > 1 and not any(map(NUMBER.fullmatch, sample[-1])):
            cells = [cells[0], " ".join(cells[1:])]
        for place, cell in enumerate(cells):
            if cell:
                places[place].append((at, cell))
    columns = [Cells(cells[0][1] if cells[0][0] == first else "", cells, top) for _, cells in sorted(places.items())]
    if not top.is_heading and (is_spaced or _share_of_words(sample) >= 0.75):
        columns.append(Cells("", list(everything), top, is_all=True))
    return columns


def _line(row: Row) -> str:
    return shown(", ".join(filter(None, row)))


def _width(row: Row) -> int:
    return sum(map(bool, row))


def _headings(row: Row) -> int:
    return 0 if any(map(NUMBER.fullmatch, row)) else sum(bare(cell).lower() in HEADINGS for cell in row)


def _is_title(row: Row, *below: Row) -> bool:
    """A line above the headings, or one that is narrower than the table and no word."""
    if not _headings(row) or _width(row) == 1:
        wider = (other for other in below[:MOST_TITLES] if _width(other) > _width(row))
        if _headings(next(wider, [])) and (any(map(is_phrase, row)) or _width(below[0]) > _width(row)):
            return True
    text = "".join(row)
    return _width(row) == 1 and (text.endswith(":") or (is_phrase(text) and not most(below, _is_lone_phrase)))


def _is_lone_phrase(row: Row) -> bool:
    return _width(row) == 1 and is_phrase("".join(row))


def _share_of_words(rows: list[Row]) -> float:
    """Of cells that are words and, unlike a table's categories, not repeated in their column."""
    cells = [(place, cell) for row in dict.fromkeys(map(tuple, rows)) for place, cell in enumerate(row) if cell]
    return len({(place, cell) for place, cell in cells if cell.isalpha()}) / max(len(cells), 1)


def _is_one_list(rows: list[Row], is_spaced: bool) -> bool:
    """Whether there is one column, or plainly one list with several words to a line."""
    width = _width(rows[0])
    if len({place for row in rows for place, cell in enumerate(row) if cell}) <= 1:
        return True
    if _headings(rows[0]) > 1 or "word" in map(str.lower, rows[0]):
        return False
    if len(rows) == 1:
        return True
    words = [cell for row in rows for cell in row if cell]
    is_even = sum(len(word) == len(words[0]) for word in words) >= 0.9 * len(words)
    is_sorted = len(words) >= 6 and words == sorted(words, key=str.casefold)  # fewer are often in order by chance
    if is_spaced:
        return _share_of_words(rows) >= 0.9 and (is_even or is_sorted)
    is_ragged = _width(rows[-1]) < width
    runs_on = (
        (is_even or is_sorted or is_ragged or width >= 8) if width > 2 else is_even and (is_ragged or not rows[0][-1])
    )
    return _share_of_words(rows) >= 0.9 and runs_on


def _heads_list(words: list[str], is_sheet: bool, is_set_off: bool) -> bool:
    """A plain list is never in doubt. Its first word is kept unless it plainly stands apart."""
    first, *rest = words
    label = first.lower()
    if label in ("word", "words", "wordle", "wordlist") or (label in HEADINGS and is_sheet):
        return True
    if label in WORD_HEADINGS and rest:
        return not most(rest, lambda word: len(word) == len(first) and word.islower() == first.islower())
    is_alone = len(rest) > 1 and all(map(str.islower, rest))
    return first[:1].isupper() and (is_set_off or is_alone or (label in HEADINGS and first.istitle()))


def _heads_table(rows: list[Row], is_spaced: bool) -> tuple[bool, bool]:
    """Whether the first row is a heading, and whether that is in doubt."""
    first = rows[0]
    if is_spaced and not any(map(NUMBER.fullmatch, rows[-1])):
        return False, False
    if _headings(first):
        return True, False
    filled = [
        (cell, [row[at] for row in rows[1:] if row[at : at + 1] and row[at]])
        for at, cell in enumerate(first[:SAMPLE])
        if cell
    ]
    if any(NUMBER.fullmatch(cell) or cell in below or cell.count(" ") > 2 for cell, below in filled):
        return False, False
    if any(
        most(below, NUMBER.fullmatch) and cell.lower() not in ("n/a", "#n/a", "na", "nan", "null", "-", "?")
        for cell, below in filled
    ):
        return True, False
    stands_out = len(filled) == 1 and all(_width(row) > 1 for row in rows[1:])
    for cell, below in filled:
        stands_out |= not is_phrase(cell) and most(below, is_phrase)
    stands_out |= all(cell[0].isupper() for cell, _ in filled) and any(
        most(below, str.islower) and not is_phrase(cell) for cell, below in filled
    )
    return stands_out, stands_out
