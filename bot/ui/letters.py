"""What the rows say about each letter, in a few short lines."""

from collections import Counter
from collections.abc import Sequence

from wordle.feedback import GREEN, GREY, Row
from wordle.game import Position


def known_line(position: Position, board: int) -> str:
    pattern, elsewhere, _ = _clues(position.boards[board], position.rules.length)
    placed = f"`{pattern}`" if pattern.strip("_ ") else ""
    return f"**Known** {' + '.join(filter(None, [placed, elsewhere])) or 'none yet'}"


def absent_and_untried(position: Position, alphabet: str) -> str:
    """With several boards, a letter is absent if no open board has it."""
    keyboard = position.keyboard()
    absent = " ".join(letter for letter in alphabet if keyboard.get(letter) == GREY)
    untried = " ".join(letter for letter in alphabet if letter not in keyboard)
    return f"**Absent** {absent.upper() or 'none yet'}\n**Untried** {untried.upper() or 'none'}"


def reminder(position: Position) -> str:
    """Plain text for the modal, which hides the board on a phone."""
    if position.rules.boards > 1:
        clues = (_clues(position.boards[board], position.rules.length) for board in position.unsolved)
        return " · ".join(pattern.replace(" ", "") + f" {elsewhere}".rstrip() for pattern, elsewhere, _ in clues)
    pattern, elsewhere, absent = _clues(position.boards[0], position.rules.length)
    return " · ".join(filter(None, [pattern, elsewhere and f"has {elsewhere}", absent and f"no {absent}"]))


def _clues(rows: Sequence[Row], length: int) -> tuple[str, str, str]:
    """The greens in their places, the found letters that still need a place, and the absent ones."""
    placed = ["_"] * length
    found: Counter[str] = Counter()
    for word, colours in rows:
        hits = [letter for letter, colour in zip(word, colours, strict=True) if colour != GREY]
        for place, letter in enumerate(word):
            found[letter] = max(found[letter], hits.count(letter))
            if colours[place] == GREEN:
                placed[place] = letter
    elsewhere = sorted(letter for letter, copies in found.items() for _ in range(copies - placed.count(letter)))
    absent = sorted(letter for letter, copies in found.items() if not copies)
    return " ".join(placed).upper(), " ".join(elsewhere).upper(), " ".join(absent).upper()
