from datetime import date

import pytest

from wordle import catalogue
from wordle.catalogue import ENGLISH, catalogue_for

RUSSIAN = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Language: ru\n"
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "{count} turn"
msgid_plural "{count} turns"
msgstr[0] "{count} ход"
msgstr[1] "{count} хода"
msgstr[2] "{count} ходов"

msgid "Not yet translated."
msgstr ""

msgid "{count} hint"
msgid_plural "{count} hints"
msgstr[0] ""
msgstr[1] ""
msgstr[2] ""
"""


@pytest.fixture
def only_russian(tmp_path, monkeypatch):
    (tmp_path / "ru.po").write_text(RUSSIAN, encoding="utf-8")
    monkeypatch.setattr(catalogue, "_LOCALES", tmp_path)
    for name in ("translated", "_load"):  # without their caches, which other tests share
        monkeypatch.setattr(catalogue, name, getattr(catalogue, name).__wrapped__)


def test_english_formats():
    assert ENGLISH.plural("{count} word", "{count} words", 2318) == "2,318 words"
    assert (ENGLISH.all_of("ABC"), ENGLISH.one_of("AB"), ENGLISH.all_of([])) == ("A, B and C", "A or B", "")
    assert (ENGLISH.number(3.426, 2), ENGLISH.percent(0.5)) == ("3.43", "50%")
    assert ENGLISH.day(date(2026, 3, 4)).replace(",", "") == "Wed 4 Mar"


def test_a_value_is_never_read_as_a_placeholder():
    assert ENGLISH("Hello, {name}.", name="{name.__class__}") == "Hello, {name.__class__}."


@pytest.mark.parametrize("locale", ["ru", "ru-RU", "ru_RU.UTF-8"])
def test_a_translation_has_its_own_plurals(only_russian, locale):
    say = catalogue_for(locale)
    assert [say.plural("{count} turn", "{count} turns", n) for n in (21, 3, 11)] == ["21 ход", "3 хода", "11 ходов"]


def test_what_is_missing_falls_back_to_english(only_russian):
    say = catalogue_for("ru")
    assert (say("Not yet translated."), say("Not even listed.")) == ("Not yet translated.", "Not even listed.")
    assert [say.plural("{count} hint", "{count} hints", n) for n in (1, 5, 21)] == ["1 hint", "5 hints", "21 hints"]
    assert catalogue_for("ja") is catalogue_for("") is ENGLISH
