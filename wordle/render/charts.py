"""Bar charts as PNGs. Every bar has its number or a scale, so nothing depends on colour."""

from collections.abc import Mapping, Sequence

from PIL import Image, ImageDraw

from wordle.advice import TurnReview
from wordle.catalogue import ENGLISH, Catalogue
from wordle.language import LANGUAGES, is_right_to_left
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

_WIDTH = 720
_MARGIN = 28
_LINE = 48  # from one bar to the next
_BAR = 36
_SKILLS_HEIGHT = 236
_TITLE, _TEXT, _NOTE = 32, 27, 24  # font sizes; the smallest is 10 px on a phone


def draw_distribution(
    series: Mapping[str, Sequence[int]], say: Catalogue = ENGLISH, *, contrast: bool = False, skills: Sequence[int] = ()
) -> bytes:
    """Up to three titled panels, where item i of each is the number of games won in i + 1 guesses.

    Above them go any `skills`: those of up to 30 dailies, the oldest first.
    """
    top = _SKILLS_HEIGHT if skills else 0
    first_bar = top + 132
    image = _chart(first_bar, max(map(len, series.values())), say("Wins by number of guesses."))
    if skills:
        _skill_columns(image, skills, say, ORANGE if contrast else LEAF)
    step = (_WIDTH - _MARGIN) // len(series)
    for index, (title, wins) in enumerate(series.items()):
        left, width = _MARGIN + index * step, step - _MARGIN
        _write(image, title, left, top + 42, size=_TITLE, within=width)
        summary = say.plural("{count} win", "{count} wins", sum(wins)) if any(wins) else say("No wins yet")
        _write(image, summary, left, top + 82, SILVER, size=_NOTE, within=width)
        for line, games in enumerate(wins):
            middle = first_bar + line * _LINE
            _write(image, str(line + 1), left, middle, SILVER)
            colour = (ORANGE if contrast else LEAF) if games == max(wins) else SLATE
            _counted_bar(image, say.number(games), games / (max(wins) or 1), left + 32, middle, width - 32, colour)
    return png(image)


def draw_review(
    turns: Sequence[TurnReview], say: Catalogue = ENGLISH, *, contrast: bool = False, language: str = "en"
) -> bytes:
    """The skill and luck of each turn, out of 100."""
    first_bar = 98
    image = _chart(first_bar, len(turns))
    words = [LANGUAGES[language].capitals(turn.word) for turn in turns]
    words = [word[::-1] if is_right_to_left(word) else word for word in words]  # Pillow draws from left to right
    word_width = min(200, max(round(font(_TEXT).getlength(word)) for word in words))
    width = (_WIDTH - 4 * _MARGIN - word_width) // 2
    skill_left = 2 * _MARGIN + word_width
    luck_left = skill_left + width + _MARGIN
    _write(image, say("Skill"), skill_left, 44, size=_TITLE, within=width)
    _write(image, say("Luck"), luck_left, 44, size=_TITLE, within=width)
    for line, (word, turn) in enumerate(zip(words, turns, strict=True)):
        middle = first_bar + line * _LINE
        _write(image, word, _MARGIN, middle, within=word_width)
        _gauge(image, turn.skill, skill_left, middle, width, ORANGE if contrast else LEAF)
        if turn.luck is None:
            # Translators: a short label on a chart, for a guess in which chance had no part.
            _write(image, say("no luck involved"), luck_left, middle, SILVER, size=_NOTE, within=width)
        else:
            _gauge(image, turn.luck, luck_left, middle, width, BLUE if contrast else GOLD)
    return png(image)


def _chart(first_bar: int, bars: int, caption: str = "") -> Image.Image:
    """An empty chart with room for some bars, above any caption."""
    middle = first_bar + (bars if caption else bars - 1) * _LINE + 4
    image = Image.new("RGB", (_WIDTH, middle + _NOTE // 2 + _MARGIN), BACKGROUND)
    _write(image, caption, _MARGIN, middle, SILVER, size=_NOTE)
    return image


def _skill_columns(image: Image.Image, skills: Sequence[int], say: Catalogue, colour: Colour) -> None:
    """Columns on a scale of 0 to 100. The last is followed by its number."""
    left, right, floor, height = _MARGIN + 56, _WIDTH - _MARGIN - 56, _SKILLS_HEIGHT - 16, 130
    _write(image, say("Skill in each daily, oldest first"), _MARGIN, 42, size=_TITLE)
    for mark in (0, 50, 100):
        level = floor - height * mark // 100
        _write(image, str(mark), _MARGIN, level, SILVER, size=_NOTE)
        image.paste(CHARCOAL, (left, level - 1, right, level + 1))
    step = min((right - left) // len(skills), _LINE)
    for index, skill in enumerate(skills):
        size = step - 4, max(3, height * skill // 100)
        image.paste(colour, (left + index * step, floor - size[1]), rounded(size, min(3, size[1] // 2)))
    _write(image, str(skills[-1]), left + len(skills) * step + 4, floor - height * skills[-1] // 100)


def _counted_bar(
    image: Image.Image, label: str, share: float, left: int, middle: int, width: int, colour: Colour
) -> None:
    """A bar that fills a share of the width, with its label inside, or after it where it is too short."""
    padding = 10
    length = max(6, round(width * share)) if share else 3  # one win among thousands must still show
    _bar(image, left, middle, length, colour if share else CHARCOAL)
    label_width = round(font(_TEXT).getlength(label)) + padding
    label_left = left + length - label_width if label_width + padding <= length else left + length + padding
    _write(image, label, label_left, middle, WHITE if share else SILVER)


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
    within: int = _WIDTH - 2 * _MARGIN,
) -> None:
    """Write a line of text, made smaller if it would be wider than `within`."""
    while size > 8 and round(font(size).getlength(text)) > within:
        size -= 1
    ImageDraw.Draw(image).text((left, middle), text, colour, font(size), anchor="lm")
