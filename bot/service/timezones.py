"""Time zones as people type them: a zone's name, a city, a country, an abbreviation or an offset from UTC.

Cities and countries are known in every language of the game. No table is built until someone types a zone.
"""

import re
import threading
import unicodedata
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import cache
from importlib.resources import files
from typing import NamedTuple
from zoneinfo import ZoneInfo

from babel import Locale
from babel.core import get_global
from cachetools import cached

from bot.service import place_names
from wordle.language import LANGUAGES

# The likeliest zones, which win a name that several share, such as CST. Beside each: the big cities and everyday
# names that neither tzdata nor CLDR has.
_POPULAR = {
    "UTC": "GMT, Greenwich Mean Time, Coordinated Universal Time, Zulu",
    "America/New_York": "NYC, Washington DC, Boston, Philadelphia, Atlanta, Miami, Orlando, Charlotte, Florida",
    "America/Los_Angeles": "LA, San Francisco, San Diego, Seattle, Las Vegas, California",
    "America/Chicago": "Houston, Dallas, Austin, San Antonio, Minneapolis, St Louis, Nashville, New Orleans, Texas",
    "America/Denver": "Salt Lake City, Albuquerque, Colorado, Utah",
    "Europe/London": "UK, Britain, Great Britain, England, Scotland, Wales, Manchester, Edinburgh, Glasgow, Cardiff",
    "Europe/Berlin": "Munich, Hamburg, Frankfurt, Cologne",
    "Europe/Paris": "Lyon, Marseille",
    "Asia/Kolkata": "Mumbai, Bombay, Delhi, New Delhi, Bengaluru, Bangalore, Chennai, Hyderabad, Pune, Ahmedabad",
    "Asia/Shanghai": "China, Beijing, Guangzhou, Shenzhen, Chengdu, Wuhan, Tianjin",
    "Asia/Tokyo": "Osaka, Kyoto, Yokohama, Nagoya",
    "Australia/Sydney": "AET",
    "America/Toronto": "Ottawa, Quebec, Ontario",
    "America/Sao_Paulo": "BRT, Brasilia, Rio de Janeiro, Belo Horizonte",
    "America/Mexico_City": "Guadalajara",
    "Europe/Moscow": "St Petersburg, Saint Petersburg, Sankt Petersburg, Санкт-Петербург, Петербург, Питер, СПб",
    "Europe/Athens": "",
    "Europe/Madrid": "Barcelona, Seville, Granada",
    "Europe/Rome": "Milan, Naples, Turin",
    "Europe/Amsterdam": "Holland, Rotterdam",
    "Europe/Warsaw": "Krakow",
    "Europe/Kyiv": "Kharkiv, Lviv, Odesa",
    "Europe/Istanbul": "Ankara, Izmir",
    "Europe/Lisbon": "Porto",
    "Europe/Zurich": "Geneva, Bern",
    "Africa/Johannesburg": "Cape Town, Durban, Pretoria",
    "Africa/Lagos": "Abuja",
    "Africa/Nairobi": "",
    "Asia/Dubai": "UAE, GST, Abu Dhabi",
    "Asia/Riyadh": "Jeddah, Mecca",
    "Asia/Karachi": "Lahore, Islamabad",
    "Asia/Jakarta": "Surabaya, Bandung",
    "Asia/Ho_Chi_Minh": "Hanoi",
    "Asia/Singapore": "SGT",
    "Asia/Manila": "PHT",
    "Asia/Seoul": "Korea, Busan",
    "America/Argentina/Buenos_Aires": "ART",
    "America/Halifax": "",
    "America/Edmonton": "Calgary, Alberta",
    "America/Anchorage": "Alaska",
    "Australia/Adelaide": "",
    "Australia/Perth": "",
    "Pacific/Honolulu": "Hawaii",
    "Pacific/Auckland": "NZ, Wellington, Christchurch",
}
# Well-known places of one name, on different clocks.
_NAMESAKES = {
    "georgia": ["America/New_York", "Asia/Tbilisi"],
    "birmingham": ["Europe/London", "America/Chicago"],
    "san jose": ["America/Los_Angeles", "America/Costa_Rica"],
    "washington": ["America/New_York", "America/Los_Angeles"],
    "portland": ["America/Los_Angeles", "America/New_York"],
    "jersey": ["America/New_York", "Europe/Jersey"],
    "valencia": ["Europe/Madrid", "America/Caracas"],
    "cordoba": ["America/Argentina/Cordoba", "Europe/Madrid"],
    "guadalupe": ["America/Monterrey", "America/Guadeloupe"],
    "congo": ["Africa/Kinshasa", "Africa/Lubumbashi"],
}
# Many places here share their names with others, and tzdata names some zones after villages and islets.
_LANDS_OF_NAMESAKES = ("America/", "Antarctica/", "Atlantic/", "Australia/")
_COUNTRY_NICKNAMES = {"US": ("US", "USA", "America"), "TR": ("Turkey",), "CI": ("Ivory Coast",), "MM": ("Myanmar",)}
# Several countries have these, on different clocks.
_REGIONS = ("pacific", "mountain", "central", "eastern", "atlantic", "north", "south", "east", "west")
_PLAIN_LETTERS = str.maketrans("ıłø", "ilo")
_OFFSET = re.compile(r"(?:utc|gmt)?([+-])([0-9]{1,2})(?::?([0-5][0-9]))?")


class _Place(NamedTuple):
    zone: str
    country: str  # its ISO code
    comment: str  # which part of the country, if it has several zones


def matching(typed: str) -> list[str]:
    """The zones that the text may mean, or may be the start of. The likeliest is first."""
    if (offset := _offset(typed)) is not None:
        return _zones_at(offset)
    wanted = _plain(typed)
    zones = [meant] if (meant := find(typed)) else [*_NAMESAKES.get(wanted, [])]
    # A whole name, then the start of a name, then the start of a word in one.
    for pattern in (f"|{wanted}|", f"|{wanted}", f" {wanted}"):
        zones += [zone for zone, names in _search_text().items() if pattern in names]
    return list(dict.fromkeys(zones))


def find(typed: str) -> str | None:
    """The zone that is meant. None if there is none, or if there is doubt, as with "Australia" and "Victoria"."""
    if (offset := _offset(typed)) is not None:
        return next(iter(_zones_at(offset)), None)
    if (wanted := _plain(typed)) in _NAMESAKES:
        return None
    if zone := _full_names().get(typed.strip().lower()) or _meanings().get(wanted):
        return zone
    zones = _one_for_each_clock(_translated().get(wanted, []))
    return zones[0] if len(zones) == 1 and not _may_have_namesakes(zones[0]) else None


def choices_for(typed: str) -> list[str]:
    """The few zones to offer for a text that `find` cannot settle."""
    wanted = _plain(typed)
    return _NAMESAKES.get(wanted) or _one_for_each_clock(_translated().get(wanted) or matching(typed))


def country_of(zone: str) -> str | None:
    """Its ISO code. An offset from UTC has none."""
    return next((place.country for place in _places() if place.zone == zone), None)


def label(zone: str) -> str:
    """A zone's name for people to read. tzdata's name for UTC+2 is Etc/GMT-2, with the sign reversed."""
    if fixed := re.fullmatch(r"Etc/GMT([+-]\d+)", zone):
        return f"UTC{-int(fixed[1]):+}"
    return zone


def _may_have_namesakes(zone: str) -> bool:
    return zone.startswith(_LANDS_OF_NAMESAKES) and zone not in _POPULAR


def _one_for_each_clock(zones: list[str]) -> list[str]:
    """Of those that keep the same time all year, the first."""
    by_clock: dict[object, str] = {}
    for zone in zones:
        by_clock.setdefault(_offsets().get(zone), zone)
    return list(by_clock.values())


def _offset(typed: str) -> timedelta | None:
    text = "".join(typed.lower().replace("−", "-").replace("–", "-").split())
    found = _OFFSET.fullmatch(re.sub(r"[.,]5$", ":30", text).replace(".75", ":45").replace(".", ":"))
    if not found:
        return None
    sign, hours, minutes = found.groups("0")
    return timedelta(hours=int(sign + hours), minutes=int(sign + minutes))


def _zones_at(offset: timedelta) -> list[str]:
    """First the zones that keep this offset all year, then those that have it for a season."""
    hours = offset / timedelta(hours=1)
    fixed = _full_names().get(f"etc/gmt{-hours:+g}") if hours else "UTC"
    zones = sorted((zone for zone, kept in _offsets().items() if offset in kept), key=lambda z: len(set(_offsets()[z])))
    return list(dict.fromkeys([fixed, *zones] if fixed else zones))


def _plain(name: str) -> str:
    """Without case, accents or punctuation."""
    letters = (char for char in unicodedata.normalize("NFKD", name) if not unicodedata.combining(char))
    text = re.sub("[.'’]", "", "".join(letters).casefold().translate(_PLAIN_LETTERS)).replace("&", " and ")
    return " ".join(re.findall(r"[^\W_]+", text))


@cache
def _meanings() -> dict[str, str]:
    meanings: dict[str, str] = {}
    for name, zone in _names():
        meanings.setdefault(_plain(name), zone)
    return {name: zone for name, zone in meanings.items() if name and name not in _REGIONS}


def _names() -> Iterator[tuple[str, str]]:
    """Each name that needs no question, with its zone. Where a name comes twice, the first is what people mean."""
    for zone, names in _POPULAR.items():
        yield from ((name, zone) for name in names.split(", "))
    for country in dict.fromkeys(place.country for place in _places()):
        if main := _main_zone(country):
            yield from ((name, main) for name in _country_names(country))
    for place in _places():
        yield from ((name, place.zone) for name in (place.zone, *_clock_names(place.zone)))
    yield from ((city, zone) for city, zone in _cities() if not _may_have_namesakes(zone))


def _cities() -> Iterator[tuple[str, str]]:
    """The city in each zone's name, and in its older names."""
    yield from ((_city(place.zone), place.zone) for place in _places())
    for _, zone, older in (line.split() for line in _lines("tzdata.zi") if line.startswith("L ")):
        if "/" in older and not zone.startswith("Etc/"):
            yield _city(older), zone


@cached({}, condition=threading.Condition())  # so that several keystrokes start only one process
def _translated() -> dict[str, list[str]]:
    """The zones that each name of a city or country may mean, in any language, likeliest first."""
    names, zones = place_names.read(LANGUAGES), dict[str, list[str]]()
    main_zones = {country: _main_zone(country) for country in _countries()}
    for place in _places():
        of_country = names.get(place.country, []) if main_zones[place.country] in (None, place.zone) else []
        for name in {*map(_plain, [*names.get(_in_cldr(place.zone), []), *of_country])}:
            zones.setdefault(name, []).append(place.zone)
    return zones


@cache
def _search_text() -> dict[str, str]:
    """For each zone, likeliest first, all that it is found by: "|asia kolkata|mumbai|india|"."""
    names = {"UTC": ["UTC"]} | {
        place.zone: [*_country_names(place.country), *_clock_names(place.zone), place.comment] for place in _places()
    }
    for name, zone in (*_meanings().items(), *_cities()):
        names.get(zone, []).append(name)
    for name, zones in _translated().items():
        for zone in zones:
            names[zone].append(name)
    return {zone: f"|{'|'.join(dict.fromkeys(map(_plain, filter(None, found))))}|" for zone, found in names.items()}


def _main_zone(country: str) -> str | None:
    """The zone of nearly all of a country's people, if there is one."""
    places = [place for place in _places() if place.country == country]
    if len({_offsets()[place.zone] for place in places}) == 1:
        return places[0].zone
    return next((place.zone for place in places if re.search("^most of|mainland", place.comment)), None)


def _city(zone: str) -> str:
    return zone.rpartition("/")[2]


def _country_names(country: str) -> list[str]:
    return [_countries()[country], Locale("en").territories.get(country, ""), *_COUNTRY_NICKNAMES.get(country, ())]


def _clock_names(zone: str) -> list[str]:
    """Such as PST, PDT, PT and Pacific Time."""
    names = [name for moment in _seasons(zone) if (name := moment.tzname() or "").isalpha()]
    long_and_short = Locale("en").meta_zones.get(get_global("meta_zones").get(_in_cldr(zone)), {})
    return names + [name for by_season in long_and_short.values() for name in by_season.values()]


def _in_cldr(zone: str) -> str:
    """CLDR keeps a zone's first name, such as Asia/Calcutta."""
    return str(get_global("zone_aliases").get(zone, zone))


def _seasons(zone: str) -> list[datetime]:
    """A moment in the coming January, and one in July."""
    return [datetime(datetime.now(UTC).year + 1, month, 15, tzinfo=ZoneInfo(zone)) for month in (1, 7)]


@cache
def _offsets() -> dict[str, tuple[timedelta | None, ...]]:
    return {place.zone: tuple(moment.utcoffset() for moment in _seasons(place.zone)) for place in _places()}


@cache
def _places() -> list[_Place]:
    """The zones in use today, likeliest first."""
    rows = (line.split("\t") for line in _lines("zone.tab"))
    places = {zone: _Place(zone, country, "".join(comment)) for country, _, zone, *comment in rows}
    return [places[zone] for zone in dict.fromkeys((*_POPULAR, *places)) if zone in places]


@cache
def _countries() -> dict[str, str]:
    return dict(line.split("\t") for line in _lines("iso3166.tab"))


@cache
def _full_names() -> dict[str, str]:
    # Not the names without a slash: tzdata's EST keeps no summer time, and people who type it do.
    zones = files("tzdata").joinpath("zones").read_text(encoding="utf-8").split()
    return {zone.lower(): zone for zone in zones if "/" in zone or zone == "UTC"}


def _lines(table: str) -> list[str]:
    text = files("tzdata.zoneinfo").joinpath(table).read_text(encoding="utf-8")
    return [line for line in text.splitlines() if not line.startswith("#")]
