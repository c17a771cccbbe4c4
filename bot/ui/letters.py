"""What the rows say about each letter, in a few short lines."""

from collections.abc import Sequence

from wordle.catalogue import Catalogue
from wordle.feedback import GREY, Row
from wordle.game import Position, Rules
from wordle.knowledge import gather


def known_line(position: Position, board: int, say: Catalogue) -> str:
    pattern, elsewhere, _ = _clues(position.boards[board], position.rules)
    placed = f"`{pattern}`" if pattern.strip("_ ") else ""
    return say("**Known** {letters}", letters=" + ".join(filter(None, [placed, elsewhere])) or say("none yet"))


def absent_and_untried(position: Position, alphabet: str, say: Catalogue) -> str:
    """With several boards, a letter is absent if no open board has it."""
    keyboard, capitals = position.keyboard(), position.rules.capitals
    absent = capitals(" ".join(letter for letter in alphabet if keyboard.get(letter) == GREY)) or say("none yet")
    untried = capitals(" ".join(letter for letter in alphabet if letter not in keyboard)) or say("none")
    return f"{say('**Absent** {letters}', letters=absent)}\n{say('**Untried** {letters}', letters=untried)}"


def reminder(position: Position, say: Catalogue) -> str:
    """Plain text for the form, which hides the board on a phone."""
    if position.rules.boards > 1:
        clues = (_clues(position.boards[board], position.rules) for board in position.unsolved)
        return " · ".join(pattern.replace(" ", "") + f" {elsewhere}".rstrip() for pattern, elsewhere, _ in clues)
    pattern, elsewhere, absent = _clues(position.boards[0], position.rules)
    has, lacks = elsewhere and say("has {letters}", letters=elsewhere), absent and say("no {letters}", letters=absent)
    return " · ".join(filter(None, [pattern, has, lacks]))


def _clues(rows: Sequence[Row], rules: Rules) -> tuple[str, str, str]:
    """The greens in their places, the found letters that still need a place, and the absent ones."""
    clues = gather(rows)
    letter_at = {place: letter for letter, clue in clues.items() for place in clue.at}
    placed = [letter_at.get(place, "_") for place in range(1, rules.length + 1)]
    elsewhere = sorted(letter for letter, clue in clues.items() for _ in range(clue.copies - len(clue.at)))
    absent = sorted(letter for letter, clue in clues.items() if not clue.copies)
    return rules.capitals(" ".join(placed)), rules.capitals(" ".join(elsewhere)), rules.capitals(" ".join(absent))
