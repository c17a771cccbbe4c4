"""Lettered tiles, as pictures to upload to Discord as emoji. Each must read on a dark theme and a light one."""

from enum import Enum
from typing import NamedTuple

from PIL import Image, ImageDraw

from wordle.render._drawing import BACKGROUND, BLUE, GOLD, LEAF, ORANGE, SLATE, WHITE, font, png, rounded

_SIDE, _MARGIN, _RADIUS = 128, 4, 18  # emoji touch each other, so the gap is part of the picture
_LETTER_SIZE, _WIDEST_LETTER = 92, 100
_MIDDLE_GREY = (128, 132, 142)


class _Paint(NamedTuple):
    fill: tuple[int, ...]
    ink: tuple[int, ...]
    outline: int = 0  # its width, for a tile that is not filled


class Tile(Enum):
    GREEN = _Paint(LEAF, WHITE)
    YELLOW = _Paint(GOLD, BACKGROUND)
    GREY = _Paint(SLATE, WHITE)
    ORANGE = _Paint(ORANGE, WHITE)
    BLUE = _Paint(BLUE, BACKGROUND)
    UNTRIED_KEY = _Paint((208, 211, 217), BACKGROUND)
    SPENT_KEY = _Paint((*_MIDDLE_GREY, 46), (*_MIDDLE_GREY, 215))  # it fades into either theme
    BLANK = _Paint(_MIDDLE_GREY, WHITE, outline=8)


def draw_tile(tile: Tile, capital: str = "") -> bytes:
    paint, inner = tile.value, _SIDE - 2 * _MARGIN
    image = Image.new("RGBA", (_SIDE, _SIDE), (*paint.fill[:3], 0))
    image.paste(paint.fill, (_MARGIN, _MARGIN), rounded((inner, inner), _RADIUS, paint.outline))
    if capital:
        image.paste(paint.ink, (0, 0), _letter(capital))
    return png(image)


def _letter(capital: str) -> Image.Image:
    """Its mask. One that is wide, or has a mark above or below, is squeezed to fit."""
    face, canvas = font(_LETTER_SIZE), Image.new("L", (2 * _SIDE, 2 * _SIDE))
    ImageDraw.Draw(canvas).text((_SIDE, _SIDE), capital, 255, face, anchor="mm")
    ink = canvas.crop(canvas.getbbox())
    ink = ink.resize((min(ink.width, _WIDEST_LETTER), min(ink.height, _WIDEST_LETTER)))
    mask = Image.new("L", (_SIDE, _SIDE))
    mask.paste(ink, ((_SIDE - ink.width) // 2, (_SIDE - ink.height) // 2))
    return mask
