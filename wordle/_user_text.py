"""Text that a user wrote, made safe to show on one line."""

import unicodedata

LONGEST_MEANING = 200  # characters

_JOINERS = "\u200c\u200d"  # invisible, but some scripts and emoji need them


def shown(text: str, limit: int = 100) -> str:
    """Cut short, and without control characters, which could take over a terminal or reverse a message."""
    line = " ".join(text.split())
    if not line.isprintable():
        line = "".join(c for c in line if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs")).strip()
    # It is cut first, since normalising a long run of accents takes quadratic time.
    return unicodedata.normalize("NFC", line if len(line) <= limit else f"{line[: limit - 1]}…")
