"""Read what people type or paste of a game played elsewhere, such as `crane:bbybg moist:bbbyy`."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from itertools import count

from wordle.catalogue import ENGLISH, catalogue_for, translatable
from wordle.errors import ApostropheOrHyphen, BadRow, NotLetters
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
_LIST_NUMBER = re.compile(rf"(?<!\S)\d[.)](?=\s*(?:[^\W\d_]{{3}}|[|{_SQUARES}]))")
_BETWEEN = re.compile(r"[,;/|\"`“”‘()→]|(?<![^\W\d_])['’]|['’](?![^\W\d_])|-?>|\s[-–—]\s(?=\S{4})")
_BEFORE_HYPHEN = re.compile(r"(?P<letters>[^\W\d_]{4,})[-–—]")
_AFTER_HYPHEN = re.compile(r"[-–—](?P<letters>[^\W\d_]{4,})")
_PIECE = re.compile(rf"(?P<before>[:=]\s*)?(?P<text>[{_SQUARES}]+|[^\s:={_SQUARES}]+)(?=(?P<after>\s*[:=])?)")
# As in "crane, moist and light". The Spanish "y" is also a colour, and is dropped as a stray mark.
_JOINING_WORDS = {"and", "then", "&", "+", "e", "en", "et", "i", "och", "und", "ve", "и", "і", "й", "та"}

# Translators: a very common answer of your language, with the colours that another answer would give it.
_EXAMPLE_ROW = translatable("crane:bbybg")


class Fault(Enum):
    """What can be wrong, each with its sentence for the catalogue. None echoes what was typed."""

    TOO_LONG = translatable("That is too long for one game. Give only its words or rows.")
    NO_COLOURS = translatable("Row {number} needs a word and then its colours, such as {example}.")
    NOT_LETTERS = translatable("Word {number} must be in letters only.")
    APOSTROPHE_OR_HYPHEN = translatable("Word {number} has an apostrophe or a hyphen, and such words are not played.")
    WORD_TOO_SHORT = translatable("Word {number} is too short to be a guess.")
    WORD_TOO_LONG = translatable("Word {number} is too long to be a guess.")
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
    NO_ANSWER = translatable("The last row is not all green, so the answer is missing. Give it in the `answer` option.")
    WRONG_COLOURS = translatable("The colours of row {number} do not match the answer. Check them and the answer.")


@dataclass(eq=False)
class UnusableInput(BadRow):
    """A row or word that cannot be used. `values` fill in the fault's sentence, and `cause` is that in English."""

    fault: Fault
    values: Mapping[str, int | str]


def unusable(typed: str, fault: Fault, **values: int | str) -> UnusableInput:
    return UnusableInput(typed, ENGLISH(fault.value, **values), fault, values)


def read_rows(typed: str, keep: str = "", language: str = "en") -> tuple[Row, ...]:
    """One row or more, or a `BadRow`. Each word stands beside its colours, or all the words beside all the colours."""
    words, colours, layout = _sorted_out(typed)
    # A colon ties a word to the colours after it, so then the words cannot all come first.
    allowed = "(wc)+|(cw)+" if re.search(r"\w[:=]\S", _tidied(typed)) else "(wc)+|(cw)+|w+c+|c+w+"
    if len(words) == len(colours) and re.fullmatch(allowed, layout):
        return _rows(words, colours, keep, language)
    paired = next(index for index in count() if layout[2 * index : 2 * index + 2] != "wc")
    _rows(words[:paired], colours[:paired], keep, language)  # a mistyped colour comes first: it upsets the layout
    if re.match("ww(?!c)", layout[2 * paired :]) and _are_other_marks(words[paired + 1]):
        raise unusable(typed, Fault.NOT_A_COLOUR, number=paired + 1)
    raise unusable(typed, Fault.NO_COLOURS, number=paired + 1, example=catalogue_for(language)(_EXAMPLE_ROW))


def read_guesses(typed: str, keep: str = "", language: str = "en") -> tuple[Row, ...]:
    """The rows of a game, or a `BadRow`. Colours may be left off the last word or off them all, and are then empty."""
    words, colours, layout = _sorted_out(typed)
    if not words:
        raise unusable(typed, Fault.NO_WORDS)
    if not re.fullmatch("w+|(wc)+w", layout):
        return read_rows(typed, keep, language)
    rows = _rows(words[: len(colours)], colours, keep, language)
    bare = enumerate(words[len(rows) :], start=len(rows) + 1)
    return (*rows, *(Row(_word(word, number, keep, language), "") for number, word in bare))


def _sorted_out(typed: str) -> tuple[list[str], list[str], str]:
    """The words, the rows' colours, and the order in which they came, such as wcwc."""
    pieces = _words_and_colours(typed)
    words = [text for is_word, text in pieces if is_word]
    colours = [text for is_word, text in pieces if not is_word]
    return words, colours, "".join("w" if is_word else "c" for is_word, _ in pieces)


def _tidied(typed: str) -> str:
    if len(typed) > _LONGEST_TEXT:
        raise unusable(typed, Fault.TOO_LONG)
    text = _NAMED_SQUARE.sub(lambda name: _SQUARE_NAMES[name[1]], unicodedata.normalize("NFKC", typed))
    return _INVISIBLE.sub("", text)


def _spaced(typed: str) -> str:
    """With a space in place of whatever stands between words and colours, apart from a colon."""

    def without_hyphen(found: re.Match[str]) -> str:
        """A hyphen is a grey mark only among other marks."""
        return found[0] if _are_marks(found["letters"]) else re.sub("[-–—]", " ", found[0])

    text = _LIST_NUMBER.sub(" ", _SHARE_TITLE.sub(" ", _tidied(typed)))
    return _AFTER_HYPHEN.sub(without_hyphen, _BEFORE_HYPHEN.sub(without_hyphen, _BETWEEN.sub(" ", text)))


def _are_marks(text: str) -> bool:
    return _COLOUR_OF.keys() >= set(text.lower())


def _are_other_marks(text: str) -> bool:
    """Such as wwywg: there are no more kinds of letter than there are colours."""
    return len(set(text.lower())) <= len(_MARKS) and not _are_marks(text)


def _words_and_colours(typed: str) -> list[tuple[bool, str]]:
    """Each word and each row's colours in the order typed, with True for a word."""
    pieces: list[tuple[bool, str]] = []
    for piece in _PIECE.finditer(_spaced(typed)):
        text = piece["text"]
        if piece["after"] and text.isalpha():
            is_word = True
        elif piece["before"] and pieces and pieces[-1][0]:
            is_word = False
        else:
            is_word = not _are_marks(text)
        pieces.append((is_word, text))
    length = next((sum(map(str.isalpha, text)) for is_word, text in pieces if is_word), 0)

    def is_filler(index: int) -> bool:
        is_word, text = pieces[index]
        if is_word:
            return text.lower() in _JOINING_WORDS and len(text) != length
        beside = pieces[max(index - 1, 0) : index] + pieces[index + 1 : index + 2]
        return len(text) == 1 and all(is_word for is_word, _ in beside)

    return _whole_rows([piece for index, piece in enumerate(pieces) if not is_filler(index)], length)


def _whole_rows(pieces: list[tuple[bool, str]], length: int) -> list[tuple[bool, str]]:
    """Colours may be typed one by one, and a grid of squares may have lost its line breaks."""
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
    except ApostropheOrHyphen:
        raise unusable(typed, Fault.APOSTROPHE_OR_HYPHEN, number=number) from None
    except NotLetters:
        raise unusable(typed, Fault.NOT_LETTERS, number=number) from None
    if len(word) not in LENGTHS:
        raise unusable(typed, Fault.WORD_TOO_SHORT if len(word) < LENGTHS[0] else Fault.WORD_TOO_LONG, number=number)
    return word


def _rows(words: list[str], colours: list[str], keep: str, language: str) -> tuple[Row, ...]:
    pairs = enumerate(zip(words, colours, strict=True), start=1)
    return tuple(_row(word, marks, number, keep, language) for number, (word, marks) in pairs)


def _row(typed_word: str, typed_colours: str, number: int, keep: str, language: str) -> Row:
    typed = f"{typed_word}:{typed_colours}"
    word = _word(typed_word, number, keep, language)
    marks = typed_colours.lower()
    if not _are_marks(marks):
        raise unusable(typed, Fault.NOT_A_COLOUR, number=number)
    if len(marks) != len(word):
        raise unusable(typed, Fault.COLOUR_COUNT, number=number, needed=len(word), found=len(marks))
    return Row(word, "".join(_COLOUR_OF[mark] for mark in marks))
