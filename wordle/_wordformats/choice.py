"""Which columns hold the words and their meanings."""

from wordle._wordformats.cells import (
    MEANING_HEADINGS,
    NUMBER,
    WORD_HEADINGS,
    Cells,
    bare,
    is_phrase,
    most,
    shown,
    without_article,
)
from wordle.lexicon import LENGTHS


def has_heading(column: Cells, heading: bool | None) -> bool:
    return column.top is not None and (column.top.is_heading if heading is None else heading)


def heading_of(column: Cells, heading: bool | None) -> str:
    return bare(column.name).rstrip(":") if column.top is None or has_heading(column, heading) else ""


def body(column: Cells, heading: bool | None) -> list[tuple[int, str]]:
    skipped = column.top.row if column.top and has_heading(column, heading) else None
    return [cell for cell in column.cells if cell[0] != skipped]


def is_word(cell: str) -> bool:
    word = without_article(bare(cell))
    return word.isalpha() and len(word) in LENGTHS


def is_named(column: Cells, asked: str) -> bool:
    """Choosing a column by its first cell says that this is a heading."""
    return not asked.isdigit() and bare(column.name).casefold() in (
        shown(name).casefold() for name in (asked, *asked.split(","))
    )


def find(columns: list[Cells], asked: str) -> list[int]:
    """The places of the columns with these names or numbers. Empty if one is missing."""
    places = {
        shown(name).casefold(): at
        for at, column in reversed(list(enumerate(columns)))
        for name in (bare(column.name), column.sheet, "all" * column.is_all)
        if name
    }
    places |= {str(at + 1): at for at in range(len(columns))}
    for names in ([asked], asked.split(",")):
        if all(shown(name).casefold() in places for name in names):
            return list(dict.fromkeys(places[shown(name).casefold()] for name in names))
    return []


def word_columns(columns: list[Cells], heading: bool | None) -> tuple[list[int], list[int]]:
    """The columns that hold different words, and those of them that could be meant, with the likeliest first."""
    samples = [_sample(column, heading) for column in columns]
    words = [frozenset(filter(is_word, sample)) for sample in samples]
    names = [heading_of(column, heading).lower() for column in columns]
    worded = [at for at, found in enumerate(words) if found and found not in words[:at]]
    headed = [at for at, name in enumerate(names) if name in WORD_HEADINGS and not most(samples[at], NUMBER.fullmatch)]
    likely = [at for at in worded if not columns[at].is_spare and names[at] not in MEANING_HEADINGS] or worded
    # Phrases to the right of words are their meanings, even if a few are single words.
    likely = [at for at in likely if at == likely[0] or not most(samples[at], is_phrase)]
    if headed:  # a heading settles only its own sheet
        likely = headed + [at for at in likely if all(columns[at].top != columns[other].top for other in headed)]
    return worded, sorted(likely, key=lambda at: at not in headed and 2 * len(words[at]) <= len(samples[at])) or [0]


def meaning_column(columns: list[Cells], chosen: list[int], heading: bool | None) -> list[int]:
    """The one that is headed so, or else the only other column of text, unless that repeats as a category does."""
    rows = {row for row, _ in columns[chosen[0]].cells}
    others = [
        at
        for at, column in enumerate(columns)
        if at not in chosen and not column.is_all and most(column.cells[:50], lambda cell: cell[0] in rows)
    ]
    headed = [at for at in others if heading_of(columns[at], heading).lower() in MEANING_HEADINGS]
    texts = [
        (at, sample)
        for at in others
        if most(sample := _sample(columns[at], heading), lambda cell: len(cell) > 2 and not NUMBER.fullmatch(cell))
    ]
    if headed or len(texts) != 1 or len(chosen) > 1 or columns[chosen[0]].is_all:
        return headed[:1]
    at, sample = texts[0]
    return [at] if len(set(sample)) >= 0.8 * len(sample) else []


def _sample(column: Cells, heading: bool | None) -> list[str]:
    """From the whole column, since the top of a sorted one may hold only short words."""
    cells = body(column, heading)
    return [without_article(bare(cell)) for _, cell in cells[:: len(cells) // 2000 + 1]]
