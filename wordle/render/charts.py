"""Bar charts as PNGs. Every bar carries its number, so nothing depends on colour."""

from collections.abc import Mapping, Sequence

from PIL import Image, ImageDraw

from wordle.advice import TurnReview
from wordle.render._drawing import (
    BACKGROUND,
    BLUE,
    CHARCOAL,
    GOLD,
    LEAF,
    ORANGE,
    SILVER,
    SLATE,
    WHITE,
    Colour,
    font,
    png,
    rounded,
)
from wordle.render._letters import capitals
from wordle.render._phrases import count

_WIDTH = 720
_MARGIN = 28
_LINE = 48  # from one bar to the next
_BAR = 36
_TITLE, _TEXT, _NOTE = 32, 27, 24  # font sizes; the smallest is 10 px on a phone


def draw_distribution(series: Mapping[str, Sequence[int]], *, contrast: bool = False) -> bytes:
    """One or two titled panels, where item i of each is the number of games won in i + 1 guesses."""
    first_bar = 132
    image = _chart(first_bar, max(map(len, series.values())), "Wins by number of guesses.")
    step = (_WIDTH - _MARGIN) // len(series)
    for index, (title, wins) in enumerate(series.items()):
        left, width = _MARGIN + index * step, step - _MARGIN
        _write(image, title, left, 42, size=_TITLE, within=width)
        summary = count(sum(wins), "win") if any(wins) else "No wins yet"
        _write(image, summary, left, 82, SILVER, size=_NOTE, within=width)
        for line, games in enumerate(wins):
            middle = first_bar + line * _LINE
            _write(image, str(line + 1), left, middle, SILVER)
            colour = (ORANGE if contrast else LEAF) if games == max(wins) else SLATE
            _counted_bar(image, games, max(wins), left + 32, middle, width - 32, colour)
    return png(image)


def draw_review(turns: Sequence[TurnReview], *, contrast: bool = False) -> bytes:
    """The skill and luck of each turn, out of 100."""
    first_bar = 98
    image = _chart(first_bar, len(turns), "Out of 100. Average luck is 50.")
    words = [capitals(turn.word) for turn in turns]
    word_width = min(200, max(round(font(_TEXT).getlength(word)) for word in words))
    width = (_WIDTH - 4 * _MARGIN - word_width) // 2
    skill_left = 2 * _MARGIN + word_width
    luck_left = skill_left + width + _MARGIN
    _write(image, "Skill", skill_left, 44, size=_TITLE)
    _write(image, "Luck", luck_left, 44, size=_TITLE)
    for line, (word, turn) in enumerate(zip(words, turns, strict=True)):
        middle = first_bar + line * _LINE
        _write(image, word, _MARGIN, middle, within=word_width)
        _gauge(image, turn.skill, skill_left, middle, width, ORANGE if contrast else LEAF)
        if turn.luck is None:
            _write(image, "no luck involved", luck_left, middle, SILVER, size=_NOTE, within=width)
        else:
            _gauge(image, turn.luck, luck_left, middle, width, BLUE if contrast else GOLD)
    return png(image)


def _chart(first_bar: int, bars: int, caption: str) -> Image.Image:
    """Room for some bars, above a caption."""
    middle = first_bar + bars * _LINE + 4
    image = Image.new("RGB", (_WIDTH, middle + _NOTE // 2 + _MARGIN), BACKGROUND)
    _write(image, caption, _MARGIN, middle, SILVER, size=_NOTE)
    return image


def _counted_bar(image: Image.Image, games: int, most: int, left: int, middle: int, width: int, colour: Colour) -> None:
    """A bar with its count inside, or after it where it is too short."""
    padding = 10
    length = max(6, round(width * games / most)) if games else 3  # one win among thousands must still show
    _bar(image, left, middle, length, colour if games else CHARCOAL)
    label = f"{games:,}"
    label_width = round(font(_TEXT).getlength(label)) + padding
    label_left = left + length - label_width if label_width + padding <= length else left + length + padding
    _write(image, label, label_left, middle, WHITE if games else SILVER)


def _gauge(image: Image.Image, percent: int, left: int, middle: int, width: int, colour: Colour) -> None:
    """A track filled to a percentage, followed by the number."""
    track = width - round(font(_TEXT).getlength("100")) - 8
    _bar(image, left, middle, track, CHARCOAL)
    if percent:
        _bar(image, left, middle, max(3, round(track * percent / 100)), colour)
    _write(image, str(percent), left + track + 8, middle)


def _bar(image: Image.Image, left: int, middle: int, length: int, colour: Colour) -> None:
    image.paste(colour, (left, middle - _BAR // 2), rounded((length, _BAR), min(5, length // 2)))


def _write(
    image: Image.Image,
    text: str,
    left: int,
    middle: int,
    colour: Colour = WHITE,
    *,
    size: int = _TEXT,
    within: int = _WIDTH,
) -> None:
    """Write a line of text, made smaller if it would be wider than `within`."""
    while size > 8 and round(font(size).getlength(text)) > within:
        size -= 1
    ImageDraw.Draw(image).text((left, middle), text, colour, font(size), anchor="lm")
