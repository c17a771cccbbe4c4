"""What the rows say about each letter, in a few short lines."""

from collections.abc import Sequence

from wordle.feedback import GREY, Row
from wordle.game import Position
from wordle.knowledge import gather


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
    clues = gather(rows)
    letter_at = {place: letter for letter, clue in clues.items() for place in clue.at}
    placed = [letter_at.get(place, "_") for place in range(1, length + 1)]
    elsewhere = sorted(letter for letter, clue in clues.items() for _ in range(clue.copies - len(clue.at)))
    absent = sorted(letter for letter, clue in clues.items() if not clue.copies)
    return " ".join(placed).upper(), " ".join(elsewhere).upper(), " ".join(absent).upper()
