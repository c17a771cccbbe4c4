import subprocess
import sys
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.service.timezones import choices_for, find, label, matching

MEANT = {
    "Asia/Kolkata": [
        "Mumbai",
        "Delhi",
        "India",
        "Индия",
        "Калькутта",
        "IST",
        "Calcutta",
        "India Standard Time",
        "UTC+5:30",
        "gmt +5.5",
    ],
    "Asia/Shanghai": ["Beijing", "China"],
    "America/Los_Angeles": ["Seattle", "San Francisco", "PST", "pdt", "PT", "Pacific Time", "L.A."],
    "America/New_York": ["EST", "ET", "New  York", "america/new york", "Washington, D.C.", "Eastern Standard Time"],
    "America/Chicago": ["CST", "St. Louis"],
    "America/Sao_Paulo": ["São Paulo"],
    "America/St_Johns": ["America/St Johns", "UTC-3:30"],
    "America/Bogota": ["Colombia"],
    "Europe/Berlin": ["CET", "CEST", "Germany", "Deutschland", "Allemagne", "Central European Time"],
    "Europe/London": [" europe/LONDON ", "UK", "United Kingdom", "BST"],
    "Europe/Madrid": ["Spain", "España", "Granada"],
    "Europe/Kyiv": ["Ukraine", "Kiev", "Київ", "Україна"],
    "Europe/Istanbul": ["Turkey", "Türkiye"],
    "Europe/Moscow": ["Москва", "москва", "Moskau", "Moscou", "Moskova", "Санкт-Петербург", "Питер"],
    "Europe/Rome": ["Roma", "Rzym", "Italia"],
    "Europe/Warsaw": ["Warszawa", "Polska"],
    "Europe/Lisbon": ["Lisboa"],
    "Europe/Stockholm": ["Sverige"],
    "Europe/Brussels": ["Brussel", "België"],
    "America/Mexico_City": ["Ciudad de México", "ciudad de mexico"],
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
        ("Россия", "Europe/Moscow"),
        ("Моск", "Europe/Moscow"),
        ("Brasil", "America/Sao_Paulo"),
        ("México", "America/Mexico_City"),  # in French, the city
        ("", "UTC"),
    ],
)
def test_what_could_be_several_zones_is_only_suggested(typed, first):
    assert find(typed) is None and matching(typed)[0] == first


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("Georgia", ["America/New_York", "Asia/Tbilisi"]),
        ("Birmingham", ["Europe/London", "America/Chicago"]),
        ("San José", ["America/Los_Angeles", "America/Costa_Rica"]),
        ("Guadalupe", ["America/Monterrey", "America/Guadeloupe"]),
        ("San Martin", ["America/Marigot"]),
        ("Victoria", ["Australia/Melbourne"]),
        ("St. John's", ["America/St_Johns"]),
        ("Petersburg", ["America/Indiana/Petersburg", "Europe/Moscow"]),
    ],
)
def test_a_place_that_may_have_namesakes_is_only_offered(typed, offered):
    assert find(typed) is None and choices_for(typed) == offered and matching(typed)[0] == offered[0]


@pytest.mark.parametrize("typed", ["xyzzy", "Leeds", "UTC+15", "UTC+2:17", "UTC+99", "Europe/Nowhere", "\0x" * 50])
def test_what_is_no_zone_finds_none(typed):
    assert find(typed) is None and matching(typed) == []


def test_every_suggestion_can_be_chosen():
    for zone in matching("") + matching("UTC+2"):
        assert find(zone) == find(label(zone)) == zone
        assert datetime.now(UTC).astimezone(ZoneInfo(zone)).tzname()


def test_a_large_country_offers_each_of_its_clocks_once():
    offered = choices_for("Estados Unidos")
    assert offered[:4] == ["America/New_York", "America/Los_Angeles", "America/Chicago", "America/Denver"]
    assert "America/Detroit" not in offered and "Pacific/Honolulu" in offered


@pytest.mark.slow
def test_other_languages_do_not_stay_in_memory():
    program = "from bot.service.timezones import find; import babel.localedata as d; print(find('Roma'), *d._cache)"
    printed = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert set(printed.split()) == {"Europe/Rome", "root", "en"}
