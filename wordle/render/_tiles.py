"""Smooth tiles for a palette image, which encodes several times quicker than full colour.

Each kind of tile has a range of the palette, which fades from its background to its fill and then to its text colour.
An index between two others is then a colour between theirs, so a tile is drawn like a greyscale image.
"""

from enum import Enum
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from wordle.render._drawing import BACKGROUND, CHARCOAL, GOLD, LEAF, SILVER, WHITE, Colour, Size, font, rounded

_SHADES = 10  # steps in each fade
_RUN = 2 * _SHADES + 1


class _Paint(NamedTuple):
    fill: Colour
    ink: Colour = WHITE
    ground: Colour = BACKGROUND
    round: bool = False
    hollow: int = 0  # for a tile that is only an outline, the outline's width
    framed: bool = False


class TileLook(Enum):
    PLACED = _Paint(LEAF, framed=True)
    ELSEWHERE = _Paint(GOLD, ink=BACKGROUND, round=True)
    ABSENT = _Paint(CHARCOAL, ink=SILVER)
    NEXT_ROW = _Paint((122, 130, 147), hollow=3)
    LATER_ROW = _Paint(CHARCOAL, hollow=2)
    UNTRIED_KEY = _Paint((70, 76, 90))
    SPENT = _Paint((29, 32, 38), ink=(104, 111, 126))  # a key that is ruled out, or a row that was not needed
    # With several boards a key holds a mark for each.
    MARKED_KEY = _Paint(CHARCOAL)
    PLACED_MARK = _Paint((58, 186, 108), ground=CHARCOAL)  # brighter, because it is small
    ELSEWHERE_MARK = _Paint(GOLD, ground=CHARCOAL, round=True)
    ABSENT_MARK = _Paint(BACKGROUND, ground=CHARCOAL)


def blank(size: Size) -> Image.Image:
    """An image of the background, ready for tiles."""
    image = Image.new("P", size)
    image.putpalette(_palette())
    return image


@lru_cache(maxsize=1024)  # under 7 kB each
def tile(look: TileLook, size: Size, capital: str = "", room: Size | None = None) -> Image.Image:
    """A tile with its letter centred, or centred in an area `room` at the top left. Cached, so never draw on it."""
    ground = list(TileLook).index(look) * _RUN
    radius = min(size) // 2 if look.value.round else min(size) // 8
    image = Image.new("P", size, ground)
    image.paste(ground + _SHADES, mask=rounded(size, radius, look.value.hollow))
    if look.value.framed:
        pale = ground + _SHADES + _SHADES * 6 // 10
        image.paste(pale, mask=rounded(size, radius, max(2, min(size) // 17)))
    if capital:
        image.paste(ground + 2 * _SHADES, (0, 0), _glyph(capital, room or size))
    return image


@lru_cache(maxsize=512)
def _glyph(capital: str, room: Size) -> Image.Image:
    """The mask of a capital. A wide one such as W is squeezed, so that the others can be larger."""
    width, height = room
    # On a small tile the letter fills more of the space, to stay legible on a phone.
    face = font(min(round(height * 0.8), height // 3 + 18, round(width * 0.9)))
    natural_width = max(width, round(face.getlength(capital) / 0.86))
    baseline = round((height + face.size * 0.73) / 2)  # a capital is 0.73 of the font's size
    mask = Image.new("L", (natural_width, height))
    ImageDraw.Draw(mask).text((natural_width / 2, baseline), capital, 255, face, anchor="ms")
    return mask.resize(room)


@cache
def _palette() -> bytes:
    colours: list[Colour] = []
    for look in TileLook:
        paint = look.value
        colours += [*_fade(paint.ground, paint.fill), *_fade(paint.fill, paint.ink), paint.ink]
    return bytes(channel for colour in colours for channel in colour)


def _fade(start: Colour, end: Colour) -> list[Colour]:
    def shade(step: int) -> Colour:
        red, green, blue = (a + (b - a) * step // _SHADES for a, b in zip(start, end, strict=True))
        return red, green, blue

    return [shade(step) for step in range(_SHADES)]
