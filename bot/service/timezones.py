"""Time zones by name, as an admin types them."""

import unicodedata
from functools import cache
from importlib.resources import files

from bot.errors import Refusal

_POPULAR = (
    "UTC", "America/Los_Angeles", "America/Denver", "America/Chicago", "America/New_York", "America/Sao_Paulo",
    "Europe/London", "Europe/Berlin", "Africa/Johannesburg", "Asia/Kolkata", "Asia/Singapore", "Asia/Tokyo",
    "Australia/Sydney", "Pacific/Auckland",
)  # fmt: skip
# Several countries have these, on different clocks.
_REGIONS = ("pacific", "mountain", "central", "eastern", "atlantic", "north", "south", "east", "west")


def matching(typed: str) -> list[str]:
    """The likeliest first."""
    wanted = _plain(typed)
    return [zone for zone in _zones() if wanted in _plain(zone)]


def find(typed: str) -> str:
    """A zone's full name, or its city, in any case."""
    for part in (_plain, _city):
        if found := [zone for zone in _zones() if part(zone) == _plain(typed)]:
            return found[0]
    raise Refusal(
        "I don't know that time zone. Start typing a big city near you, such as London, and pick from the list."
    )


def _city(zone: str) -> str | None:
    last = _plain(zone).rpartition("/")[2]
    return None if last in _REGIONS else last


def _plain(name: str) -> str:
    unaccented = (char for char in unicodedata.normalize("NFKD", name) if not unicodedata.combining(char))
    return " ".join("".join(unaccented).lower().replace("_", " ").split())


@cache
def _zones() -> tuple[str, ...]:
    # Only names of places: EST keeps no summer time, and Etc/GMT+5 lies five hours west.
    known = files("tzdata").joinpath("zones").read_text(encoding="utf-8").split()
    places = sorted(zone for zone in known if "/" in zone and not zone.startswith("Etc/"))
    return tuple(dict.fromkeys((*_POPULAR, *places)))
