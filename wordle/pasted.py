"""Read what people type or paste of a game played elsewhere, such as `crane:bbybg moist:bbbbg`."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

from wordle.catalogue import ENGLISH, translatable
from wordle.errors import BadRow, NotLetters
from wordle.feedback import GREEN, GREY, YELLOW, Row
from wordle.lexicon import LENGTHS, letters_of

_LONGEST_TEXT = 1000

_MARKS = {GREEN: "g2🟩🟧", YELLOW: "y1🟨🟦", GREY: "b0.-_x⬛⬜"}  # orange and blue are the high-contrast squares
_COLOUR_OF = {mark: colour for colour, marks in _MARKS.items() for mark in marks}
_SQUARES = "🟩🟧🟨🟦⬛⬜"
# Copying a Discord message gives each square's name.
_SQUARE_NAMES = {"green": "🟩", "orange": "🟧", "yellow": "🟨", "blue": "🟦", "black_large": "⬛", "white_large": "⬜"}
_NAMED_SQUARE = re.compile(f":({'|'.join(_SQUARE_NAMES)})_square:")
_INVISIBLE = re.compile("[\u200b\ufe0e\ufe0f]")  # phones add a selector after some squares
_SHARE_TITLE = re.compile(r"\bwordle\s+#?\d[\d,.\s]*[\dx]/6\*?", re.IGNORECASE)
_BETWEEN = re.compile(r"[,;/|\"'`“”‘’]|\s[-–—]\s(?=\S{4})")
_PIECE = re.compile(rf"(?P<before>[:=]\s*)?(?P<text>[{_SQUARES}]+|[^\s:={_SQUARES}]+)(?=(?P<after>\s*[:=])?)")


class Fault(Enum):
    """What can be wrong, each with its sentence for the catalogue. None echoes what was typed."""

    TOO_LONG = translatable("That is too long for one game. Give only its words or rows.")
    NO_COLOURS = translatable("Row {number} needs a word and then its colours, such as crane:bbybg.")
    NOT_LETTERS = translatable("Word {number} must be in letters only.")
    BAD_LENGTH = translatable("Word {number} must have 4 to 8 letters.")
    UNLIKE_FIRST = translatable("Word {number} must have as many letters as the first.")
    NOT_A_COLOUR = translatable(
        "Row {number} has a mark that is not a colour. Use g for green, y for yellow and b for grey."
    )
    COLOUR_COUNT = translatable("Row {number} needs one colour for each letter: {needed}, not {found}.")
    AFTER_THE_WIN = translatable("Word {number} comes after the word that won the game. Leave it out.")
    TOO_MANY = translatable("A game has at most 6 guesses.")
    NO_WORDS = translatable("Give the words that were played, in order, with spaces between them.")
    BAD_ANSWER = translatable("The answer must be one word, with as many letters as the guesses.")
    BREAKS_RULES = translatable("Word {number} ignores a clue, which this difficulty forbids. Check it and the answer.")


@dataclass(eq=False)
class UnusableInput(BadRow):
    """A row or word that cannot be used. `values` fill in the fault's sentence, and `cause` is that in English."""

    fault: Fault
    values: Mapping[str, int]


def unusable(typed: str, fault: Fault, **values: int) -> UnusableInput:
    return UnusableInput(typed, ENGLISH(fault.value, **values), fault, values)


def read_rows(typed: str, keep: str = "", language: str = "en") -> tuple[Row, ...]:
    """Several rows, or a `BadRow`. Each word stands beside its colours, or all the words beside all the colours."""
    pieces = _words_and_colours(typed)
    words = [text for is_word, text in pieces if is_word]
    colours = [text for is_word, text in pieces if not is_word]
    layout = "".join("w" if is_word else "c" for is_word, _ in pieces)
    # A colon ties a word to the colours after it, so then the words cannot all come first.
    allowed = "(wc)*|(cw)*" if re.search(r"\w[:=]\S", _tidied(typed)) else "(wc)*|(cw)*|w*c*|c*w*"
    if len(words) != len(colours) or not re.fullmatch(allowed, layout):
        paired = next(index for index in range(len(layout)) if layout[2 * index : 2 * index + 2] != "wc")
        for number in range(paired):  # report a mistyped colour first, since it also upsets the layout
            _row(words[number], colours[number], number + 1, keep, language)
        raise unusable(typed, Fault.NO_COLOURS, number=paired + 1)
    pairs = enumerate(zip(words, colours, strict=True), start=1)
    return tuple(_row(word, marks, number, keep, language) for number, (word, marks) in pairs)


def read_guesses(typed: str, keep: str = "", language: str = "en") -> tuple[str, ...]:
    """The words of a game, or a `BadRow`. Colours beside them, and the numbers of a list, are ignored."""
    pieces = _words_and_colours(re.sub(r"(?<!\S)\d[.)]|-?>|→", " ", typed))
    words = (text for is_word, text in pieces if is_word)
    return tuple(_word(word, number, keep, language) for number, word in enumerate(words, start=1))


def _tidied(typed: str) -> str:
    if len(typed) > _LONGEST_TEXT:
        raise unusable(typed, Fault.TOO_LONG)
    text = _NAMED_SQUARE.sub(lambda name: _SQUARE_NAMES[name[1]], unicodedata.normalize("NFKC", typed))
    return _INVISIBLE.sub("", text)


def _words_and_colours(typed: str) -> list[tuple[bool, str]]:
    """Each word and each row's colours in the order typed, with True for a word."""
    pieces: list[tuple[bool, str]] = []
    for piece in _PIECE.finditer(_BETWEEN.sub(" ", _SHARE_TITLE.sub(" ", _tidied(typed)))):
        text = piece["text"]
        if piece["after"] and text.isalpha():
            is_word = True
        elif piece["before"] and pieces and pieces[-1][0]:
            is_word = False
        else:
            is_word = not _COLOUR_OF.keys() >= set(text.lower())
        pieces.append((is_word, text))

    # Colours may be typed one by one, and a grid of squares may have lost its line breaks.
    length = next((sum(map(str.isalpha, text)) for is_word, text in pieces if is_word), 0)
    joined: list[tuple[bool, str]] = []
    for is_word, text in pieces:
        if not is_word and joined and not joined[-1][0] and len(joined[-1][1] + text) <= length:
            joined[-1] = (False, joined[-1][1] + text)
        elif length and text[0] in _SQUARES and len(text) % length == 0:
            joined.extend((False, text[start : start + length]) for start in range(0, len(text), length))
        else:
            joined.append((is_word, text))
    return joined


def _word(typed: str, number: int, keep: str, language: str) -> str:
    try:
        word = letters_of(typed, keep, language)
    except NotLetters:
        raise unusable(typed, Fault.NOT_LETTERS, number=number) from None
    if len(word) not in LENGTHS:
        raise unusable(typed, Fault.BAD_LENGTH, number=number)
    return word


def _row(typed_word: str, typed_colours: str, number: int, keep: str, language: str) -> Row:
    typed = f"{typed_word}:{typed_colours}"
    word = _word(typed_word, number, keep, language)
    marks = typed_colours.lower()
    if not _COLOUR_OF.keys() >= set(marks):
        raise unusable(typed, Fault.NOT_A_COLOUR, number=number)
    if len(marks) != len(word):
        raise unusable(typed, Fault.COLOUR_COUNT, number=number, needed=len(word), found=len(marks))
    return Row(word, "".join(_COLOUR_OF[mark] for mark in marks))
