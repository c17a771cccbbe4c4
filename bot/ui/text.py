"""Names, moments and lines, as markdown."""

import re
import unicodedata

from wordle.catalogue import Catalogue
from wordle.language import is_right_to_left

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}

_LONGEST_NAME = 24
_MARKUP = re.compile(r"[\\*_~`|<>#\[\]:/-]|(?<=[0-9])[.)](?=\s|$)|^\+")  # the last two would start a list
_JOINER = "\N{ZERO WIDTH JOINER}"  # holds emoji together


def storable(name: str) -> str:
    """Without control characters, which could reverse or break a row."""
    if name.isprintable():
        return name
    spaced = " ".join(name.split())
    return "".join(char for char in spaced if char == _JOINER or unicodedata.category(char) not in ("Cc", "Cf", "Cs"))


def escaped(text: str) -> str:
    """Someone's own text, kept as text: no markdown, link or mention."""
    plain = _MARKUP.sub(r"\\\g<0>", text).replace("@", "@\N{ZERO WIDTH SPACE}")
    # Without the isolate, right-to-left text would drag the numbers and marks beside it out of place.
    return f"\N{FIRST STRONG ISOLATE}{plain}\N{POP DIRECTIONAL ISOLATE}" if is_right_to_left(text) else plain


def player(name: str | None, say: Catalogue, longest: int = _LONGEST_NAME) -> str:
    if not name:
        # Translators: stands for the name of a player who has erased their data.
        return say("Someone")
    return escaped(shortened(name, longest))


def shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def relative(moment: int) -> str:
    """Discord shows this as "in 3 hours" or "2 minutes ago", in the reader's language."""
    return f"<t:{moment}:R>"


def lines(*parts: str) -> str:
    """One block of the parts that are not empty."""
    return "\n".join(filter(None, parts))


def small(*parts: str) -> str:
    """One line of small print, or nothing if all the parts are empty."""
    text = " · ".join(filter(None, parts))
    return f"-# {text}" if text else ""
