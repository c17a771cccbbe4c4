"""Rows as columns, whether they came from text or a workbook."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from wordle._user_text import shown
from wordle._wordformats.cells import HEADING, NUMBER, WORD_HEADING, Cells, bare, is_phrase, most

MOST_TITLES = 5
SAMPLE = 50  # rows that show a file's layout

_TOTAL = re.compile(r"(?i)totals? \d[\W\d]*+")
_NO_VALUE = {"", "-", "?", "na", "n/a", "#n/a", "nan", "null"}

Row = dict[int, str]  # the cells that are not empty, by their place


def from_rows(lines: Sequence[Sequence[object]], *, is_sheet: bool = True, is_spaced: bool = False) -> list[Cells]:
    """A blank line has no cells. `is_spaced` says that spaces divided them, so that a row may be a sentence."""
    filled = ({place: text for place, cell in enumerate(line) if (text := str(cell).strip())} for line in lines)
    numbered = [(number, row) for number, row in enumerate(filled) if row]
    titles: list[str] = []
    while len(titles) < MOST_TITLES and len(numbered) > 1 and _is_title(*(row for _, row in numbered[:SAMPLE])):
        titles.append(shown(", ".join(numbered.pop(0)[1].values())))
    rows = [row for _, row in numbered]
    if not rows:
        return []
    sample = [{place: bare(cell) for place, cell in row.items()} for row in rows[:SAMPLE]]
    cells = [(at, cell) for at, row in enumerate(rows) for cell in row.values()]
    whole = Cells("", cells, tuple(titles), shown(", ".join(rows[0].values())))
    is_set_off = len(rows) > 2 and numbered[0][0] + 1 < numbered[1][0] == numbered[2][0] - 1
    if _is_one_list(sample, is_spaced, is_ragged=len(lines[numbered[-1][0]]) < len(lines[numbered[0][0]])):
        heads = len(rows[0]) == 1 and _heads_list([bare(cell) for _, cell in cells[:SAMPLE]], is_sheet, is_set_off)
        return [replace(whole, name=whole.first_line or "", has_heading=heads)]
    is_prose = is_spaced and not any(map(NUMBER.fullmatch, sample[-1].values()))
    is_markdown = is_set_off and 0 not in rows[0]  # it starts with a bar, and has a rule below its headings
    whole.has_heading = is_markdown or (not is_prose and _heads_table(*sample))
    if whole.has_heading and len(rows[-1]) < len(rows[0]) and _TOTAL.fullmatch(total := " ".join(rows[-1].values())):
        rows[-1] = dict.fromkeys(rows[-1], total)  # so that it is skipped, and named
    places = defaultdict[int, list[tuple[int, str]]](list)
    for at, row in enumerate(rows):
        for place, cell in ({0: row.pop(0), 1: " ".join(row.values())} if is_prose else row).items():
            places[place].append((at, cell))
    columns = [replace(whole, name=sample[0].get(place, ""), cells=places[place]) for place in sorted(places)]
    may_be_one = not whole.has_heading and (is_prose or _share_of_words(sample) >= 0.75)
    return [*columns, replace(whole, name="all", is_all=True)] if may_be_one else columns


def _is_title(row: Row, *below: Row) -> bool:
    """A line above wider headings, or a phrase that is alone on its line and unlike the rest."""
    wider = next((other for other in below[:MOST_TITLES] if len(other) > len(row)), {})
    is_above = _headings(wider) > 0 and (wider is below[0] or any(map(is_phrase, row.values())))
    if len(row) > 1:
        return is_above and not _headings(row)
    is_usual = most(below, lambda other: len(other) == 1 and is_phrase(*other.values()))
    return is_above or any(text.endswith(":") or (is_phrase(text) and not is_usual) for text in row.values())


def _headings(row: Row) -> int:
    cells = row.values()
    return 0 if any(map(NUMBER.fullmatch, cells)) else sum(bool(HEADING.fullmatch(bare(cell))) for cell in cells)


def _share_of_words(rows: list[Row]) -> float:
    """Of cells that are words and, unlike a table's categories, not repeated in their column."""
    return len({cell for row in rows for cell in row.items() if cell[1].isalpha()}) / sum(map(len, rows))


def _is_one_list(rows: list[Row], is_spaced: bool, is_ragged: bool) -> bool:
    """Whether there is one column, or plainly one list with several words to a line."""
    is_headed = len(rows[0]) < 8 and (_headings(rows[0]) > 1 or "word" in map(str.lower, rows[0].values()))
    is_wordy = _share_of_words(rows) > 0.5 or (len(rows[0]) > 4 and not is_spaced)
    if len(set().union(*rows)) == 1 or (len(rows) == 1 and not is_headed and is_wordy):
        return True
    words = [cell for row in rows for cell in row.values()]
    is_even = sum(len(word) == len(words[0]) for word in words) >= 0.9 * len(words)
    is_sorted = len(words) >= 6 and words == sorted(words, key=str.casefold)  # fewer are often in order by chance
    runs_on = is_even and is_ragged if len(rows[0]) < 3 else is_even or is_sorted or is_ragged or len(rows[0]) >= 8
    return not is_headed and _share_of_words(rows) >= 0.9 and (is_even or is_sorted if is_spaced else runs_on)


def _heads_list(words: list[str], is_sheet: bool, is_set_off: bool) -> bool:
    """A plain list is never in doubt. Its first word is kept unless it plainly stands apart."""
    first, *rest = words
    if WORD_HEADING.fullmatch(first):
        is_alike = most(rest, lambda word: len(word) == len(first) and word.islower() == first.islower())
        return is_sheet or first.lower().startswith("word") or not is_alike
    if (is_sheet and HEADING.fullmatch(first)) or first in ("Name", "Names", "Term", "Terms"):
        return True
    return first[:1].isupper() and (is_set_off or (len(rest) > 1 and all(map(str.islower, rest))))


def _heads_table(first: Row, *rest: Row) -> bool | None:
    """None if the first row is only unlike the rest."""
    pairs = [(cell, [row[place] for row in rest if place in row]) for place, cell in first.items()]
    if _headings(first) or any(NUMBER.fullmatch(cell) for cell, _ in pairs):
        return bool(_headings(first))
    if any(most(below, NUMBER.fullmatch) and cell.lower() not in _NO_VALUE for cell, below in pairs):
        return True
    is_unlike = most(rest, lambda row: len(row) > len(first)) or any(
        not is_phrase(cell) and (most(below, is_phrase) or (cell.istitle() and most(below, str.islower)))
        for cell, below in pairs
    )
    return None if is_unlike and not any(cell in below for cell, below in pairs) else False
