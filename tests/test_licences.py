"""The table in wordle/data/licenses/README.txt agrees with the files, the notices, the manual and the metadata."""

import re
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from wordle.language import LANGUAGES

PROJECT = Path(__file__).parents[1]
DATA = PROJECT / "wordle" / "data"
NOTICES = DATA / "licenses"


def read(path):
    return path.read_text(encoding="utf-8")


TABLE = [line.split() for line in read(NOTICES / "README.txt").split("---\n")[1].split("\n\n")[0].splitlines()]


def test_each_data_file_is_under_exactly_one_licence():
    covered = [path for pattern, *_ in TABLE for path in DATA.glob(pattern)]
    assert sorted(covered) == sorted(path for path in DATA.rglob("*") if path.is_file() and path.parent != NOTICES)


def test_the_metadata_names_every_licence_and_carries_every_notice():
    metadata = WheelBuilder(str(PROJECT)).metadata.core
    assert set(metadata.license_expression.split(" AND ")) == {licence for _, licence, *_ in TABLE}
    named = {name for _, _, *names in TABLE for name in names}
    named |= {name for path in NOTICES.glob("words-*.txt") for name in re.findall(r"[a-z-]+-\d\.\d\.txt", read(path))}
    wanted = {PROJECT / "LICENSE", *NOTICES.iterdir(), *((NOTICES / name).resolve() for name in named)}
    assert {(PROJECT / name).resolve() for name in metadata.license_files} == {path.resolve() for path in wanted}


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_manual_and_the_notice_give_the_guesses_the_same_licence(code):
    (licence,) = (licence for pattern, licence, *_ in TABLE if pattern.startswith(f"{code}/guesses"))
    assert f"| `{code}` | {licence} |" in read(PROJECT / "docs" / "languages.md")
    if code != "en":
        assert f"{code}/guesses-5.txt is under {licence} " in read(NOTICES / f"words-{code}.txt")
