from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.service.timezones import find, label, matching

MEANT = {
    "Asia/Kolkata": ["Mumbai", "Delhi", "India", "IST", "Calcutta", "India Standard Time", "UTC+5:30", "gmt +5.5"],
    "Asia/Shanghai": ["Beijing", "China"],
    "America/Los_Angeles": ["Seattle", "San Francisco", "PST", "pdt", "PT", "Pacific Time", "L.A."],
    "America/New_York": ["EST", "ET", "New  York", "america/new york", "Washington, D.C.", "Eastern Standard Time"],
    "America/Chicago": ["CST", "St. Louis"],
    "America/Sao_Paulo": ["São Paulo"],
    "America/St_Johns": ["St. John's", "UTC-3:30"],
    "Europe/Berlin": ["CET", "CEST", "Germany", "Central European Time"],
    "Europe/London": [" europe/LONDON ", "UK", "United Kingdom", "BST"],
    "Europe/Madrid": ["Spain"],
    "Europe/Kyiv": ["Ukraine", "Kiev"],
    "Europe/Istanbul": ["Turkey", "Türkiye"],
    "Europe/Zurich": ["Zürich"],
    "Asia/Kathmandu": ["Nepal", "+0545"],
    "Australia/Darwin": ["UTC+9:30"],
    "Pacific/Auckland": ["New Zealand", "NZST"],
    "US/Pacific": ["us/pacific"],
    "UTC": ["utc", "GMT", "UTC+0", "GMT-00:00"],
}


@pytest.mark.parametrize("zone", MEANT)
def test_a_zone_is_found_as_people_type_it(zone):
    for typed in MEANT[zone]:
        assert (typed, find(typed), matching(typed)[0]) == (typed, zone, zone)


def test_an_offset_gives_that_time_all_year_under_the_name_that_was_typed():
    for hours in range(-12, 15):
        zone = find(f"UTC{hours:+}")
        for month in (1, 7):
            assert datetime(2026, month, 1, tzinfo=ZoneInfo(zone)).utcoffset() == timedelta(hours=hours)
        assert label(zone) == (f"UTC{hours:+}" if hours else "UTC")
    assert find("GMT − 5") == find("-05:00") == find("UTC-5")
    assert {"Africa/Johannesburg", "Europe/Athens"} <= set(matching("UTC+2")[:25])


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("USA", "America/New_York"),
        ("Australia", "Australia/Sydney"),
        ("Brazil", "America/Sao_Paulo"),
        ("Pacific", "America/Los_Angeles"),
        ("central", "America/Chicago"),
        ("new y", "America/New_York"),
        ("mumb", "Asia/Kolkata"),
        ("", "UTC"),
    ],
)
def test_what_could_be_several_zones_is_only_suggested(typed, first):
    assert find(typed) is None and matching(typed)[0] == first


@pytest.mark.parametrize("typed", ["xyzzy", "UTC+15", "UTC+2:17", "UTC+99", "Europe/Nowhere", "\0x" * 50])
def test_what_is_no_zone_finds_none(typed):
    assert find(typed) is None and matching(typed) == []


def test_every_suggestion_can_be_chosen():
    for zone in matching("") + matching("UTC+2"):
        assert find(zone) == find(label(zone)) == zone
        assert datetime.now(UTC).astimezone(ZoneInfo(zone)).tzname()
