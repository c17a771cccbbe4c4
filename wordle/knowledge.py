"""What some rows reveal, gathered by letter."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from wordle.feedback import GREEN, GREY, Row


@dataclass
class Clue:
    """What is known of one letter. Places count from 1."""

    at: set[int] = field(default_factory=set)
    not_at: set[int] = field(default_factory=set)
    copies: int = 0  # the word has at least this many
    exact: bool = False  # and no more

    @property
    def unplaced(self) -> bool:
        return self.copies > len(self.at)


def gather(rows: Iterable[Row]) -> dict[str, Clue]:
    """The clue for each tried letter, in the order that they were first played."""
    clues: defaultdict[str, Clue] = defaultdict(Clue)
    for row in rows:
        tiles = list(zip(*row, strict=True))
        found = [letter for letter, colour in tiles if colour != GREY]
        for place, (letter, colour) in enumerate(tiles, start=1):
            clue = clues[letter]
            (clue.at if colour == GREEN else clue.not_at).add(place)
            clue.copies = max(clue.copies, found.count(letter), len(clue.at))
            clue.exact |= colour == GREY
    filled = {place for clue in clues.values() for place in clue.at}
    for clue in clues.values():
        clue.not_at -= filled  # no need to rule out a place that a green letter fills
    return dict(clues)
