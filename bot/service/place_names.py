"""What cities and countries are called in other languages.

Babel keeps each language that it has read, at a megabyte each, so a child process reads them and hands over the names.
"""

import json
import subprocess
import sys
from collections.abc import Iterable

from babel import Locale

_READING_SECONDS = 30


def read(languages: Iterable[str]) -> dict[str, list[str]]:
    """The names of each country, by its ISO code, and of each zone's city, by the zone's name in CLDR."""
    command = [sys.executable, "-P", __file__, *languages]  # without -P, our calendar.py would hide Python's
    done = subprocess.run(command, capture_output=True, check=True, timeout=_READING_SECONDS)
    names: dict[str, list[str]] = json.loads(done.stdout)
    return names


def _from_babel(languages: Iterable[str]) -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    for locale in map(Locale, languages):
        cities = {zone: about["city"] for zone, about in locale.time_zones.items() if "city" in about}
        for place, name in {**locale.territories, **cities}.items():
            names.setdefault(place, []).append(name)
    return names


if __name__ == "__main__":
    json.dump(_from_babel(sys.argv[1:]), sys.stdout)
