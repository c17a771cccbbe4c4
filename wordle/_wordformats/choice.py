"""Which columns hold the words and their meanings."""

from wordle._wordformats.cells import ARTICLE, MEANING_HEADING, NUMBER, WORD_HEADING, Cells, bare, headword, most
from wordle.lexicon import LENGTHS


def find(columns: list[Cells], asked: str) -> list[int]:
    """The places of the columns with these names or numbers. Empty if one is missing. A name counts on every sheet."""
    named: dict[str, dict[str, int]] = {}
    for at, column in enumerate(columns):
        if column.name:
            named.setdefault(bare(column.name).casefold(), {}).setdefault(column.sheet, at)
    places = {name: list(found.values()) for name, found in named.items()}
    places |= {str(at + 1): [at] for at in range(len(columns))}
    names = [bare(name).casefold() for name in ([asked] if bare(asked).casefold() in places else asked.split(","))]
    return list(dict.fromkeys(at for name in names for at in places[name])) if set(names) <= set(places) else []


def word_column(columns: list[Cells], *, ask_if_several: bool) -> tuple[list[int], bool]:
    """The likeliest column, and whether another could be meant."""
    samples = list(map(_sample, columns))
    words = [{word for word in sample if word.isalpha() and len(word) in LENGTHS} for sample in samples]
    worded = [at for at, found in enumerate(words) if found and found not in words[:at]]
    main = [at for at in worded if not columns[at].is_spare and (len(words[at]) > 1 or len(samples[at]) < 4)]
    likely = [at for at in main if not MEANING_HEADING.fullmatch(columns[at].heading)] or worded
    # Phrases to the right of words are their meanings, even if a few are single words.
    likely = [at for at in likely if at == likely[0] or not most(samples[at], lambda cell: " " in cell)]
    likely.sort(key=lambda at: (_repeats(samples[at]), 2 * len(words[at]) <= len(samples[at])))
    headed = [at for at, column in enumerate(columns) if WORD_HEADING.fullmatch(column.heading)]
    headed = [at for at in headed if not most(samples[at], NUMBER.fullmatch)]
    likely = headed + [at for at in likely if all(columns[at].sheet != columns[other].sheet for other in headed)]
    return likely[:1] or [0], len(likely) > 1 or (ask_if_several and len(main) > 1)


def meanings_of(own: Cells, columns: list[Cells]) -> list[int]:
    """The one that is headed so, or else the only other column of text, unless that repeats as a category does."""
    rows, texts = dict(own.cells), {}
    for at, other in enumerate(columns):
        if other is not own and other.sheet == own.sheet and not (own.is_all or other.is_all):
            if MEANING_HEADING.fullmatch(other.heading):
                return [at]
            sample, is_beside = _sample(other), most(other.cells, lambda cell: cell[0] in rows)
            if is_beside and most(sample, lambda cell: len(cell) > 2 and not NUMBER.fullmatch(cell)):
                texts[at] = not _repeats(sample)
    return list(texts) if list(texts.values()) == [True] else []


def _repeats(sample: list[str]) -> bool:
    return len(set(sample)) < 0.8 * len(sample)


def _sample(column: Cells) -> list[str]:
    """From the whole column, since the top of a sorted one may hold only short words."""
    return [ARTICLE.sub("", headword(cell)) for _, cell in column.body()[:: len(column.cells) // 2000 + 1]]
