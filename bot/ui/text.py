"""Names, dates and lines, as markdown."""

import re
import unicodedata
from datetime import date

_LONGEST_NAME = 24
_MARKUP = re.compile(r"[\\*_~`|<>#\[\]:/-]")
_JOINER = "\u200d"  # holds emoji together


def storable(name: str) -> str:
    """Without control characters, which could reverse or break a row."""
    if name.isprintable():
        return name
    spaced = " ".join(name.split())
    return "".join(char for char in spaced if char == _JOINER or unicodedata.category(char) not in ("Cc", "Cf", "Cs"))


def shown(name: str | None) -> str:
    """A name that stays text: no markdown, link or mention."""
    if not name:
        return "Someone"
    short = name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"
    return _MARKUP.sub(r"\\\g<0>", short).replace("@", "@\u200b")


def short_date(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b}"


def lines(*parts: str) -> str:
    """One block of the parts that are not empty."""
    return "\n".join(filter(None, parts))
