"""What the pictures share: colours, the font, smooth shapes and PNG encoding."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

Colour = tuple[int, int, int]
Size = tuple[int, int]

# A picture brings its own background, so it looks the same on a dark theme and a light one.
BACKGROUND = (21, 23, 28)
CHARCOAL = (50, 54, 63)
SLATE = (84, 91, 106)
SILVER = (184, 190, 202)
WHITE = (255, 255, 255)
# Each pair differs in lightness as well as hue, to survive greyscale and colour blindness.
LEAF, GOLD = (40, 150, 82), (250, 208, 84)
ORANGE, BLUE = (226, 104, 36), (150, 204, 252)

_FONT = Path(__file__).parent.parent / "data" / "fonts" / "DejaVuSans-Bold.ttf"
_OVERSAMPLING = 4  # Pillow's shapes have jagged edges, so they are drawn large and shrunk


@lru_cache(maxsize=32)
def font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is the quicker one, and the only one that every build of Pillow has.
    return ImageFont.truetype(_FONT, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=128)
def rounded(size: Size, radius: int, outline: int = 0) -> Image.Image:
    """The mask of a rounded rectangle: solid, or only an outline of that width. Cached, so never draw on it."""
    large = Image.new("L", (size[0] * _OVERSAMPLING, size[1] * _OVERSAMPLING))
    ImageDraw.Draw(large).rounded_rectangle(
        (0, 0, large.width - 1, large.height - 1),
        radius * _OVERSAMPLING,
        fill=0 if outline else 255,
        outline=255,
        width=outline * _OVERSAMPLING,
    )
    return large.reduce(_OVERSAMPLING)


def png(image: Image.Image) -> bytes:
    encoded = BytesIO()
    image.save(encoded, "PNG", compress_level=2)  # harder compression costs more time than the upload saves
    return encoded.getvalue()
