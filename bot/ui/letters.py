"""What the rows say about each letter, in a few short lines. Each starts with its square, and so explains it."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.store.records import Style
from bot.ui.text import small
from wordle.catalogue import Catalogue
from wordle.feedback import GREEN, GREY, YELLOW, Row
from wordle.game import Position, Rules
from wordle.knowledge import gather
from wordle.language import is_right_to_left, language_for
from wordle.render.squares import squares

_LONGEST_BESIDE_LABEL = 8  # letters of a pattern, on a phone


class _Found(NamedTuple):
    """Each is in capitals, or empty."""

    placed: str  # such as "_ _ A _ E"
    elsewhere: str


def found_letters(position: Position, board: int, style: Style, say: Catalogue) -> list[str]:
    placed, elsewhere = _found(position.boards[board], position.rules)
    return [
        # Translators: {letters} is a pattern such as _ _ A _ E. This and the next two must fit one line of a phone.
        _marked(GREEN, style, say("In place: {letters}", letters=f"`{placed}`")) if placed else "",
        _marked(YELLOW, style, say("Elsewhere: {letters}", letters=elsewhere)) if elsewhere else "",
    ]


def absent_letters(position: Position, style: Style, say: Catalogue) -> str:
    absent = _spelt([letter for letter, colour in position.keyboard().items() if colour == GREY], position.rules)
    return _marked(GREY, style, say("Ruled out: {letters}", letters=absent)) if absent else ""


def untried_letters(position: Position, alphabet: str, say: Catalogue) -> str:
    tried = position.keyboard()
    untried = _spelt([letter for letter in alphabet if letter not in tried], position.rules)
    return small(say("Not tried: {letters}", letters=untried)) if untried else ""


def _found(rows: Sequence[Row], rules: Rules) -> _Found:
    clues = gather(rows)
    letter_at = {place: letter for letter, clue in clues.items() for place in clue.at}
    pattern = rules.capitals(" ".join(letter_at.get(place, "_") for place in range(1, rules.length + 1)))
    if rules.length > _LONGEST_BESIDE_LABEL:
        pattern = pattern.replace(" ", "\N{NO-BREAK SPACE}")  # so that it moves to the next line whole
    if is_right_to_left(pattern):
        pattern = f"\N{RIGHT-TO-LEFT ISOLATE}{pattern}\N{POP DIRECTIONAL ISOLATE}"
    unplaced = [letter for letter, clue in clues.items() for _ in range(clue.copies - len(clue.at))]
    return _Found(pattern if letter_at else "", _spelt(unplaced, rules))


def _spelt(letters: Sequence[str], rules: Rules) -> str:
    return rules.capitals(" ".join(language_for(rules.language).sorted(letters)))


def _marked(colour: str, style: Style, text: str) -> str:
    return text if style == Style.TEXT else f"{squares(colour, contrast=style == Style.CONTRAST)} {text}"
